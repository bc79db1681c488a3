// Turns a design into attributes and files. The game on show and every copy of it use these.
import { BUILT_IN_LANGUAGES, RIGHT_TO_LEFT } from './catalogue.js';
import { COLOURS, DEFAULTS, OPTIONS, pick, rulesOf } from './choices.js';
import { problemWith, targetWith } from './probe.js';
import { writeTiles } from './tiles.js';

const SMALLEST_TARGET = 8;
const FLAGS = ['arrows', 'bare', 'disabled'];

/** These themes look the same on a light page and on a dark one. */
const FIXED_THEMES = ['neon', 'poster'];

/** The default look has no background or font of its own. */
const CARD = { light: '#fff', dark: '#181a21' };

export const prefersDark = matchMedia('(prefers-color-scheme: dark)');

export const schemeOf = ({ scheme }) => scheme || (prefersDark.matches ? 'dark' : 'light');

export const titleOf = ({ title }) => title || 'My 2048';

/** The title in a form that suits a file and a storage key. */
export function slugOf(choices) {
  return (
    titleOf(choices)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'my-2048'
  );
}

/** `pictures` gives the `data:` address for an id. */
export function attributesOf({ good: choices, tiles }, pictures) {
  const { theme, lang, keyboard, unsaved } = choices;
  const rules = rulesOf(choices);
  const attributes = {
    class: theme,
    lang: lang || DEFAULTS.lang,
    dir: RIGHT_TO_LEFT.includes(lang) && 'rtl',
    ...rules,
    target: rules.target ?? targetFor(tiles, rules),
    // A theme paints the tiles itself.
    ...(!theme && pick(choices, COLOURS)),
    ...pick(choices, [...OPTIONS, 'touch', 'panels']),
    ...Object.fromEntries(FLAGS.map((name) => [name, !!choices[name]])),
    keyboard: keyboard || DEFAULTS.keyboard,
    'storage-key': !unsaved && (choices['storage-key'] || slugOf(choices)),
    style: styleOf(choices),
    tiles: writeTiles(tiles.map((tile) => ({ ...tile, image: pictures.get(tile.image) }))),
  };
  return pick(attributes, Object.keys(attributes));
}

/** The paths, in `dist`, of the files that the game needs. */
export function filesOf({ theme, lang, coach }) {
  return [
    theme && `themes/${theme}.css`,
    'game-2048.min.js',
    coach && 'game-2048-coach.min.js',
    lang && !BUILT_IN_LANGUAGES.includes(lang) && `locales/${lang}.js`,
  ].filter(Boolean);
}

/** In a list that stops before the usual target, the last tile wins. */
export function targetFor(tiles, rules) {
  const target = 2 ** tiles.length;
  const isEarlier = target >= SMALLEST_TARGET && target < targetWith(rules);
  return isEarlier && !problemWith({ ...rules, target: `${target}` }) && `${target}`;
}

/** Fixes what the game would otherwise take from the page around it. */
function styleOf(choices) {
  if (choices.blend || FIXED_THEMES.includes(choices.theme)) return '';
  const scheme = schemeOf(choices);
  const card = `; background: ${CARD[scheme]}; padding: 16px; border-radius: 20px; font-family: system-ui, sans-serif`;
  return `color-scheme: ${scheme}${choices.theme ? '' : card}`;
}
