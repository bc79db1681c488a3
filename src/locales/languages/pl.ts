// Polish is built in. This file lets a page load it like any other language.
export {};
