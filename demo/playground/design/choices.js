// The choices that make a design, and what each one accepts. Every value is a text, and the empty
// text is the default.
import { LANGUAGES, SETS } from './catalogue.js';
import { problemWith, propertyWith } from './probe.js';

/** The choices that are picked from a list. */
export const MENUS = {
  set: [...Object.keys(SETS), 'own'],
  theme: ['', 'classic', 'poster', 'neon', 'pond'],
  scheme: ['', 'light', 'dark'],
  walls: ['', 'middle', 'corners'],
  lang: ['', ...LANGUAGES.slice(1)],
  keyboard: ['', 'focus', 'page-arrows', 'none'],
  touch: ['', 'always', 'focus'],
  panels: ['', 'none'],
};

/** What the empty text stands for in a menu. A link may spell it out. */
export const DEFAULTS = {
  set: 'numbers',
  theme: 'default',
  walls: 'none',
  lang: 'en',
  keyboard: 'page',
  touch: 'auto',
  panels: 'all',
};

/** The value of a switch that is on is `true`, as a text. */
export const SWITCHES = ['arrows', 'bare', 'disabled', 'coach', 'blend', 'unsaved'];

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
];

export const COLOURS = ['hue', 'hue-step', 'saturation'];

/** The other attributes that are typed. */
export const OPTIONS = ['max-undos', 'stats', 'messages', 'storage-key'];

export const NAMES = [
  ...new Set([...RULES, ...COLOURS, ...OPTIONS, ...Object.keys(MENUS), ...SWITCHES, 'title']),
];

const MAX_TITLE_LENGTH = 60;

/** The choices of these names that are not at their default. */
export function pick(choices, names) {
  return Object.fromEntries(
    names.map((name) => [name, choices[name]]).filter(([, value]) => value),
  );
}

/** The attributes for the rules. Walls become a position, unless one was typed. */
export function rulesOf(choices) {
  const { walls, size, ...others } = pick(choices, RULES);
  if (others.position) return others;
  return { ...(walls ? { position: positionWith(walls, size) } : size && { size }), ...others };
}

function positionWith(walls, size = '') {
  const [columns, rows = columns] = propertyWith('size', size).toString().split('x').map(Number);
  const isWall = (column, row) =>
    walls === 'middle'
      ? column === Math.floor(columns / 2) && row === Math.floor(rows / 2)
      : [0, columns - 1].includes(column) && [0, rows - 1].includes(row);
  const rowAt = (row) =>
    Array.from({ length: columns }, (_, column) => (isWall(column, row) ? '#' : '0'));
  return Array.from({ length: rows }, (_, row) => rowAt(row).join(' ')).join(' / ');
}

/** Why a value cannot be used together with the good choices so far, if it cannot. */
export function problemOf(name, value, good) {
  if (!value) return undefined;
  const refusal = (accepted) => `${name} must be ${accepted}, not "${value.slice(0, 60)}".`;
  if (name in MENUS && !MENUS[name].includes(value)) {
    const values = MENUS[name].map((each) => each || DEFAULTS[name]).filter(Boolean);
    return refusal(`one of ${values.join(', ')}`);
  }
  if (SWITCHES.includes(name)) return value === 'true' ? undefined : refusal('true or false');
  if (RULES.includes(name)) return problemWith(rulesOf({ ...good, [name]: value }));
  if (name === 'title' && value.length > MAX_TITLE_LENGTH) {
    return `The name can have ${MAX_TITLE_LENGTH} letters at most.`;
  }
  return [...COLOURS, ...OPTIONS].includes(name) ? problemWith({ [name]: value }) : undefined;
}
