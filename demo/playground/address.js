// The address holds the choices, so that a set-up can be shared.

let timer;

export function readAddress() {
  return Object.fromEntries(new URLSearchParams(location.search));
}

export function addressOf(choices) {
  const address = new URL(location);
  address.search = new URLSearchParams(choices);
  return address.href;
}

export function writeAddress(choices) {
  // Browsers refuse a stream of these calls, and a slider makes one.
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, '', addressOf(choices)), 100);
}
