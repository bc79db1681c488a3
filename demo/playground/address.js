// The address holds the choices, so that a set-up can be shared.

let timer;

export function readAddress() {
  return Object.fromEntries(new URLSearchParams(location.search));
}

export function writeAddress(choices) {
  const address = new URL(location);
  address.search = new URLSearchParams(choices);
  // Browsers refuse a stream of these calls, and a slider makes one.
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, '', address), 100);
}
