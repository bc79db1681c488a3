// The choices that make a design. Most have the name of the attribute that they become.
import { LANGUAGES, SETS } from './catalogue.js';

/** The choices that are picked from a list. */
export const MENUS = {
  set: [...Object.keys(SETS), 'own'],
  theme: ['', 'classic', 'poster', 'neon', 'pond'],
  scheme: ['', 'light', 'dark'],
  walls: ['', 'middle', 'corners'],
  lang: ['', ...LANGUAGES.slice(1)],
  keyboard: ['', 'page', 'focus', 'page-arrows', 'none'],
  touch: ['', 'always', 'focus'],
  panels: ['', 'none'],
};

export type MenuName = keyof typeof MENUS;

/** What the empty text stands for in a menu. A link may spell it out. */
export const DEFAULTS: Choices = {
  set: 'numbers',
  theme: 'default',
  walls: 'none',
  lang: 'en',
  keyboard: 'auto',
  touch: 'auto',
  panels: 'all',
};

export const FLAGS = ['arrows', 'bare', 'disabled'] as const;

export const ADD_ONS = ['coach', 'history', 'share', 'sound'] as const;

/** The value of a switch that is on is `true`, as a text. */
export const SWITCHES = [...FLAGS, ...ADD_ONS, 'blend', 'unsaved'] as const;

/** Changing one of these changes the game. Each may depend on those before it. */
export const RULES = [
  'position',
  'size',
  'walls',
  'seed',
  'start-tiles',
  'four-chance',
  'spawn-tiles',
  'max-moves',
  'time-limit',
  'target',
] as const;

export const COLOURS = ['hue', 'hue-step', 'saturation'] as const;

/** The other attributes that are typed. */
export const OPTIONS = ['max-undos', 'stats', 'messages'] as const;

/** `address` is where on the web the maker puts the game. */
const OTHERS = ['storage-key', 'title', 'address'] as const;

export type Name =
  | MenuName
  | (typeof RULES | typeof COLOURS | typeof OPTIONS | typeof SWITCHES | typeof OTHERS)[number];

export const NAMES: Name[] = [
  ...new Set([
    ...RULES,
    ...COLOURS,
    ...OPTIONS,
    ...(Object.keys(MENUS) as MenuName[]),
    ...SWITCHES,
    ...OTHERS,
  ]),
];

/** Every value is a text. One that is missing or empty is the default. */
export type Choices = Readonly<Partial<Record<Name, string>>>;

export const isAmong = <Some extends Name>(names: readonly Some[], name: Name): name is Some =>
  names.includes(name as Some);

export const isMenu = (name: Name): name is MenuName => name in MENUS;

/** The choices of these names that are not at their default. */
export function pick(choices: Choices, names: readonly Name[] = NAMES): Choices {
  return Object.fromEntries(
    names.filter((name) => choices[name]).map((name) => [name, choices[name]]),
  );
}

/** The choices of these names, with those at their default too, so that they replace any others. */
export function spellOut(choices: Choices, names: readonly Name[] = NAMES): Choices {
  return Object.fromEntries(names.map((name) => [name, choices[name] ?? '']));
}

export const areSame = (one: Choices, other: Choices): boolean =>
  NAMES.every((name) => (one[name] ?? '') === (other[name] ?? ''));
