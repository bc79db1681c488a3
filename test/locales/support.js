import { allOr } from '../support/level.js';

/** The languages that come as files. */
export const TAGS =
  'ar bg cs da de el es fa fi fr he hi hu id it ja ko nb nl pt ro ru sk sv th tr uk vi zh-Hant'.split(
    ' ',
  );

export const BUILT_IN = ['en', 'pl', 'zh'];

/** The languages that are drawn in every scene. The few have long words, or a script of their own. */
export const DRAWN_TAGS = allOr([...BUILT_IN, ...TAGS], ['en', 'de', 'ar', 'zh']);

/** Runs a language's file. It runs only once in a page. */
export const load = (tag) => import(`../../src/locales/languages/${tag}.ts`);
