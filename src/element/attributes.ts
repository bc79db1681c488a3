import { Attributes, attributeOf, type Parsers, type Problems } from '../base/attributes.js';
import { reflect } from '../base/reflect.js';
import type { Warnings } from '../base/warnings.js';
import { mustBe } from '../engine/arguments.js';
import { boardInfo, cellsOf, hasRoom } from '../engine/board.js';
import { readNumber, readWholeNumber } from '../engine/numbers.js';
import { arrayAsText } from '../engine/position.js';
import { whyUnreachable } from '../engine/reach.js';
import {
  type DeclaredSettings,
  DEFAULT_SIZE,
  type Reader,
  type Readers,
  readSettings,
  readValue,
  RULE_DEFAULTS,
  SETTING_READERS,
  TEXT_READER,
} from '../engine/settings.js';
import { KEYBOARD_MODES } from '../input/keyboard.js';
import { TOUCH_MODES } from '../input/touch.js';
import type { Options } from '../view/scene.js';
import { defaultPalette } from '../view/palette.js';
import { STATS, usualStats } from '../view/stats.js';

const FLAGS = ['arrows', 'bare', 'disabled'] as const;

const TILE_COUNTS = ['startTiles', 'spawnTiles'] as const;

type Values = Required<DeclaredSettings> & Options;

/** Settings decide the game. Options are all the rest, and changing one never changes the game. */
export interface Configuration {
  readonly settings: DeclaredSettings;
  readonly options: Options;
}

const ANGLE = {
  accepts: 'a number of degrees',
  read: (text: string) => readNumber(text.replace(/(deg|°)$/i, ''), -1e6, 1e6),
};

function oneOf<const Word extends string>(words: readonly Word[]): Reader<Word> {
  return {
    accepts: `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`,
    read: (text) => words.find((word) => word === text.toLowerCase()),
  };
}

const READERS: Readers<Omit<Values, (typeof FLAGS)[number]>> = {
  ...SETTING_READERS,
  maxUndos: {
    accepts: 'a whole number from 0',
    read: (text) => (/^infinity$/i.test(text) ? Infinity : readWholeNumber(text, 0)),
  },
  storageKey: TEXT_READER,
  hue: ANGLE,
  hueStep: ANGLE,
  saturation: {
    accepts: '0 to 100',
    read: (text) => readNumber(text.replace(/[%％]$/, ''), 0, 100),
  },
  keyboard: oneOf(KEYBOARD_MODES),
  touch: oneOf(TOUCH_MODES),
  panels: oneOf(['all', 'none']),
  stats: {
    accepts: `none, or any of ${STATS.join(' ')}`,
    read: (text) => {
      if (text.toLowerCase() === 'none') return 'none';
      const words = text
        .toLowerCase()
        .split(/[\s,;，、،；]+/)
        .filter(Boolean);
      const areKnown = words.length > 0 && words.every((word) => STATS.includes(word));
      return areKnown ? [...new Set(words)].join(' ') : undefined;
    },
  },
};

const PARSERS = Object.fromEntries([
  ...Object.entries<Reader<unknown>>(READERS).map(([name, reader]) => [
    name,
    (text: string | null, earlier: Values) => parse(name, text, reader, earlier),
  ]),
  ...FLAGS.map((flag) => [flag, (text: string | null) => text !== null]),
]) as Parsers<Values>;

const DEFAULTS = {
  maxUndos: Infinity,
  keyboard: 'focus',
  touch: 'always',
  panels: 'all',
  stats: null,
  storageKey: null,
} as const;

/** Every property that mirrors an attribute. `tiles` is read by its feature. */
export const PROPERTY_NAMES = [...Object.keys(PARSERS), 'tiles'] as PropertyName[];

export type PropertyName = keyof Values | 'tiles';

export type GameAttributes = Attributes<Values, Configuration>;

/** The host need not be an element: the playground asks this whether a value is good. */
export function createAttributes(
  host: Pick<Element, 'getAttribute'>,
  warnings: Pick<Warnings, 'warn'>,
): GameAttributes {
  return new Attributes(host, warnings, PARSERS, configurationOf);
}

/** The value of each property. If its attribute is missing or bad, this is the value in use. */
export function propertiesOf({ settings, options }: Configuration): Record<string, unknown> {
  const stats = options.stats ?? usualStats(settings);
  return { ...RULE_DEFAULTS, ...settings, ...options, stats };
}

export function writeAttribute(host: Element, name: PropertyName, value: unknown): void {
  if (FLAGS.some((flag) => flag === name)) host.toggleAttribute(name, !!value);
  else if (name === 'tiles') reflect(host, name, listAsText(value));
  else reflect(host, attributeOf(name), name === 'position' ? arrayAsText(value) : value);
}

function listAsText(value: unknown): unknown {
  try {
    return value && typeof value === 'object' ? JSON.stringify(value) : value;
  } catch {
    // A setter must not throw, even for a list that holds itself. The reader refuses this text.
    return '[object]';
  }
}

function parse(
  name: string,
  text: string | null,
  reader: Reader<unknown>,
  earlier: Values,
): unknown {
  const value = readValue(attributeOf(name), text, reader, earlier.size);
  const count = TILE_COUNTS.find((each) => each === name);
  if (!count || fits(count, { ...earlier, [count]: value })) return value;
  throw new RangeError(mustBe(attributeOf(name), reader.accepts, value));
}

/** A number of tiles can be valid by itself, and still be more than the board has room for. */
function fits(name: (typeof TILE_COUNTS)[number], values: Partial<Values>): boolean {
  return hasRoom(boardInfo({ size: DEFAULT_SIZE, ...values }), name, values[name] ?? 0);
}

function configurationOf(read: Partial<Values>, problems: Problems<Values>): Configuration {
  // The last good number of tiles may be too many for a board that has since become smaller.
  const tooMany: string[] = TILE_COUNTS.filter((name) => !fits(name, read));
  const entries = Object.entries(read).filter(([name]) => !tooMany.includes(name));
  const values: Partial<Values> = Object.fromEntries(entries);
  const settings = readSettings(values);
  const hasBadSetting = [...problems.keys()].some((name) => name in SETTING_READERS);
  // With a bad setting, the board is not the one that the page meant.
  const targetProblem = values.target && !hasBadSetting && findTargetProblem(settings);
  if (targetProblem) problems.set('target', targetProblem);
  const options = { ...DEFAULTS, ...defaultPalette(settings.target), ...values } as Options;
  return { settings, options };
}

/** Why the target cannot be reached, if the settings alone show that. */
function findTargetProblem(settings: DeclaredSettings): string | undefined {
  const { target, maxMoves } = settings;
  if (maxMoves && target !== 'none' && cellsOf(settings).some((value) => value >= target)) {
    return `target ${target} is already in the position`;
  }
  const name = whyUnreachable(settings);
  return name && `target ${target} cannot be reached with ${attributeOf(name)} ${settings[name]}`;
}
