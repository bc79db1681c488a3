// Whether a choice can be used, and if not, why, in words for someone who does not program.
import { askGame } from './ask-game.js';
import {
  type Choices,
  DEFAULTS,
  isAmong,
  isMenu,
  MENUS,
  type Name,
  NAMES,
  RULES,
  SWITCHES,
} from './choices.js';
import type { Content } from './design.js';
import { rulesOf } from './rules.js';
import { webAddress } from './web-address.js';

const MAX_TITLE_LENGTH = 200;

export const MAX_NAME_LENGTH = 100;

/** For a value that is wrong in itself. */
const ADVICE: Choices = {
  position:
    'Write 2 to 32 rows of equal length, such as 2 0 / 0 4. A cell is 0, a tile such as 2 or 4, or # for a wall.',
  size: 'Use a number from 2 to 32, or columns by rows, such as 4x6.',
  seed: 'Use a shorter text.',
  'start-tiles': 'Use a whole number from 1, up to the number of free cells.',
  'four-chance': 'Use 0 to 1, or 0% to 100%.',
  'spawn-tiles': 'Use a whole number from 0, up to the number of cells.',
  'max-moves': 'Use a whole number from 1.',
  'time-limit': 'Use a time such as 90 or 1:30, up to a day.',
  target: 'Use a whole number from 8, or none.',
  hue: 'Use a number of degrees.',
  'hue-step': 'Use a number of degrees.',
  saturation: 'Use 0 to 100.',
  'max-undos': 'Use a whole number from 0.',
  stats: 'Use none, or any of score, best, moves, time and target.',
  messages: 'Write names that the game knows, and their texts, such as {"undo": "Oops"}.',
  'storage-key': 'Use a shorter text.',
};

/** For a good value that does not go with the rules before it. */
const CONFLICTS: Choices = {
  walls: 'This board is too small for those walls.',
  'start-tiles': 'This board has no room for that many tiles.',
  'spawn-tiles': 'This board has no room for that many tiles.',
  target: 'Nobody could win with that tile under these rules, so the automatic one is used.',
};

export type Problems = Partial<Record<Name, string>>;

/** Why a text is not a value for this choice in any design, if it is not. */
export function problemWith(name: Name, text: string): string | undefined {
  const value = text.trim();
  if (!value) return undefined;
  if (isMenu(name)) {
    const words = MENUS[name].map((each) => each || DEFAULTS[name]).filter(Boolean);
    return MENUS[name].includes(text) ? undefined : `Use one of ${words.join(', ')}.`;
  }
  if (isAmong(SWITCHES, name)) return text === 'true' ? undefined : 'Use true or false.';
  if (name === 'title') {
    return value.length > MAX_TITLE_LENGTH
      ? `A name can have ${MAX_TITLE_LENGTH} letters at most.`
      : undefined;
  }
  if (name === 'address') {
    return webAddress(value) ? undefined : 'Use a web address, such as https://example.com/game/.';
  }
  // On the largest board, only the value itself can be at fault.
  const { isGood } = askGame({ ...(name !== 'position' && { size: '32' }), [name]: text });
  return isGood ? undefined : ADVICE[name];
}

/**
 * The content without any rule that does not go with the others, and a problem for each. The design
 * keeps such a rule, so it applies again when the others allow.
 */
export function usable<Whole extends Content>(content: Whole): Whole & { problems: Problems } {
  const choices: Partial<Record<Name, string>> = {};
  const problems: Problems = {};
  for (const name of NAMES) {
    const value = content.choices[name];
    if (!value?.trim()) continue;
    const fits = !isAmong(RULES, name) || askGame(rulesOf({ ...choices, [name]: value })).isGood;
    if (fits) choices[name] = value.trim();
    else problems[name] = CONFLICTS[name] ?? ADVICE[name];
  }
  return { ...content, choices, problems };
}

/** Takes the good choices from a link or a file, and gives a sentence for each of the others. */
export function readChoices(given: Choices): { choices: Choices; leftOut: string[] } {
  const choices: Partial<Record<Name, string>> = {};
  const leftOut: string[] = [];
  for (const name of NAMES) {
    const value = given[name];
    if (!value || value === DEFAULTS[name]) continue;
    const problem = problemWith(name, value);
    if (problem) leftOut.push(`The ${name} “${value.slice(0, 60)}” was left out. ${problem}`);
    else choices[name] = value;
  }
  return { choices, leftOut };
}
