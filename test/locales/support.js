/** The languages that come as files. */
export const TAGS =
  'ar bg cs da de el es fa fi fr he hi hu id it ja ko nb nl pt ro ru sk sv th tr uk vi zh-Hant'.split(
    ' ',
  );

export const BUILT_IN = ['en', 'pl', 'zh'];

/** Runs a language's file. It runs only once in a page. */
export const load = (tag) => import(`../../src/locales/languages/${tag}.ts`);
