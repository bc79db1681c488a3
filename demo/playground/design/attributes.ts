// Turns a design into attributes. The game on show and every copy of it use these.
import { RIGHT_TO_LEFT } from '../../../src/locales/tags.js';
import { askGame, writeTiles } from './ask-game.js';
import { BUILT_IN_LANGUAGES } from './catalogue.js';
import { ADD_ONS, type Choices, COLOURS, DEFAULTS, FLAGS, OPTIONS, pick } from './choices.js';
import { type Content, type Design, tilesInUse } from './design.js';
import { rulesInForce, targetOf } from './rules.js';

/** `true` stands for a boolean attribute. */
export type Attributes = Record<string, string | true>;

/** Gives the address of the picture with this id, if there is one. */
export type FindPicture = (id: string) => string | undefined;

export type Scheme = 'light' | 'dark';

/** These themes look the same on a light page and on a dark one. */
export const FIXED_THEMES = ['neon', 'poster'];

/** The default look has no background or font of its own. */
const CARD = { light: '#fff', dark: '#181a21' };

export const PREFERS_DARK = '(prefers-color-scheme: dark)';

export const schemeOf = ({ scheme }: Choices): Scheme =>
  (scheme as Scheme) || (matchMedia(PREFERS_DARK).matches ? 'dark' : 'light');

export const storageKeyOf = ({ choices, key }: Design): string => choices['storage-key'] || key;

export function withoutEmpty(all: Record<string, string | boolean | undefined>): Attributes {
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value)) as Attributes;
}

/** What the game shares with an add-on beside it. */
export function lookOf(choices: Choices): Attributes {
  const { theme, lang = DEFAULTS.lang } = choices;
  const dir = RIGHT_TO_LEFT.includes(`${lang}`) && 'rtl';
  return withoutEmpty({ class: theme, lang, dir, style: styleOf(choices) });
}

/** The design must be `usable`. */
export function attributesOf(design: Design, findPicture: FindPicture): Attributes {
  const { choices } = design;
  return withoutEmpty({
    ...lookOf(choices),
    ...rulesInForce(design),
    // A theme paints the tiles itself.
    ...(!choices.theme && pick(choices, COLOURS)),
    ...pick(choices, [...OPTIONS, 'touch', 'panels']),
    ...Object.fromEntries(FLAGS.map((name) => [name, !!choices[name]])),
    keyboard: choices.keyboard || 'page',
    'storage-key': !choices.unsaved && storageKeyOf(design),
    tiles: tilesAttribute(design, findPicture),
  });
}

/** In someone's page, the game leaves swipes and arrow keys to that page until it is tapped. */
export function inArticle(design: Design): Design {
  return { ...design, choices: { touch: 'focus', keyboard: 'focus', ...design.choices } };
}

/** A shared result names the game. */
export const shareAttributes = ({ title }: Choices): Attributes =>
  title ? { messages: JSON.stringify({ result: `${title}: {score}` }) } : {};

/** A small game that only shows the design's look, in this position. */
export function sampleOf(content: Content, findPicture: FindPicture, position: string): Attributes {
  const { choices } = content;
  // The colours depend on the target. With none, they are those of the 2048.
  const target = targetOf(content);
  return withoutEmpty({
    class: choices.theme,
    ...(!choices.theme && pick(choices, COLOURS)),
    position,
    target: askGame({ position, target }).isGood ? target : 'none',
    tiles: tilesAttribute(content, findPicture),
    keyboard: 'none',
    bare: true,
    disabled: true,
    inert: true,
  });
}

/** The paths, in `dist`, of the theme and the plain scripts that the game needs. */
export function filesOf(choices: Choices): string[] {
  const { theme, lang, history, share } = choices;
  const addOns = [
    ...ADD_ONS.filter((name) => choices[name]),
    ...(history || share ? ['replay', 'review'] : []),
  ];
  return [
    ...(theme ? [`themes/${theme}.css`] : []),
    'game-2048.min.js',
    ...addOns.map((name) => `game-2048-${name}.min.js`),
    ...(lang && !BUILT_IN_LANGUAGES.includes(lang) ? [`locales/${lang}.js`] : []),
  ];
}

function tilesAttribute(content: Content, findPicture: FindPicture): string {
  return writeTiles(
    tilesInUse(content).map((tile) => ({ ...tile, image: tile.image && findPicture(tile.image) })),
  );
}

/** Fixes what the game would otherwise take from the page around it. */
function styleOf(choices: Choices): string {
  if (choices.blend || FIXED_THEMES.includes(`${choices.theme}`)) return '';
  const scheme = schemeOf(choices);
  const card = `; background: ${CARD[scheme]}; padding: 16px; border-radius: 20px; font-family: system-ui, sans-serif`;
  return `color-scheme: ${scheme}${choices.theme ? '' : card}`;
}
