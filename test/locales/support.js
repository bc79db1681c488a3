/** The languages that come as files. */
export const TAGS =
  'ar bg cs da de el es fa fi fr he hi hu id it ja ko nb nl pt ro ru sk sv th tr uk vi zh-Hant'.split(
    ' ',
  );

export const BUILT_IN = ['en', 'pl', 'zh'];

/** Runs a language's file. It runs only once in a page. */
export const load = (tag) => import(`../../src/locales/languages/${tag}.ts`);

/** The score's caption and number, without the points that float over them. */
export function scoreOf({ shadowRoot }) {
  const nodes = shadowRoot.querySelectorAll('[part~="score"] > :not([aria-hidden])');
  return [...nodes].map((node) => node.textContent.replace(/\s+/g, ' ').trim()).join(' ');
}
