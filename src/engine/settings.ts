import { mustBe } from './arguments.js';
import { hasRoom, shapeOf, type Size, sizeOf, boardInfo } from './board.js';
import { DURATION_ACCEPTS, readDuration } from './duration.js';
import { MAX_SIDE, readNumber, readWholeNumber, toAscii } from './numbers.js';
import { arrayAsText, POSITION_ACCEPTS, type PositionData, readPosition } from './position.js';
import { withoutInvisible } from './text.js';

/** Everything that decides a game, in canonical form. Plain JSON. */
export interface Settings {
  readonly size: Size;
  readonly target: number | 'none';
  readonly seed: string;
  readonly position: string | null;
  readonly startTiles: number;
  readonly fourChance: number;
  /** Present only in a game with a move limit. */
  readonly maxMoves?: number;
  /** In seconds. Present only in a timed game. */
  readonly timeLimit?: number;
  /** New tiles after each move. Present only if that is not 1. */
  readonly spawnTiles?: number;
}

/** The defaults of the extra rules. A rule that has its default is left out of `Settings`. */
export const RULE_DEFAULTS = { maxMoves: Infinity, spawnTiles: 1, timeLimit: Infinity } as const;

type ExtraName = keyof typeof RULE_DEFAULTS;

export const EXTRA_NAMES = Object.keys(RULE_DEFAULTS) as ExtraName[];

/** A value as a page or a program gives it. `null`, `undefined` and `''` mean the default. */
export type Input = string | number | null | undefined;

export type PositionInput = Input | PositionData;

export type SettingsInput = {
  readonly [Name in keyof Settings]?: Name extends 'position' ? PositionInput : Input;
};

/** Settings before a game is dealt, when the seed may not be chosen yet. */
export type DeclaredSettings = Omit<Settings, 'seed'> & { readonly seed: string | null };

export interface Reader<Value> {
  /** Finishes the sentence "It must be …". */
  accepts: string;
  /** Invisible characters are part of the value, and are not dropped. */
  verbatim?: boolean;
  /**
   * Takes trimmed text that is not empty, the declared size if there is one, and the untrimmed text.
   * To refuse the text it gives `undefined`, or throws a `RangeError` that says more.
   */
  read(text: string, size: Size | undefined, untrimmed: string): Value | undefined;
}

export type Readers<Values> = { [Name in keyof Values]: Reader<NonNullable<Values[Name]>> };

export const DEFAULT_SIZE = 4;
export const DEFAULT_START_TILES = 2;
const MAX_TEXT_LENGTH = 20_000;

export const TEXT_READER: Reader<string> = {
  accepts: 'text',
  verbatim: true,
  read: (text) => text,
};

const NO_LIMIT = /^(none|infinity)$/i;

export const SETTING_READERS: Readers<Required<Settings>> = {
  size: {
    accepts: '2 to 32, or columns by rows such as 4x6',
    read(text) {
      const sides = toAscii(text).split(/[x×*]|by/i);
      if (sides.length > 2) return undefined;
      const [columns, rows] = [sides[0], sides[1] ?? sides[0]].map((side) =>
        readWholeNumber(side, 2, MAX_SIDE),
      );
      return columns && rows ? sizeOf(columns, rows) : undefined;
    },
  },
  target: {
    accepts: 'a whole number from 8, or none',
    read: (text) => (/^none$/i.test(text) ? 'none' : readWholeNumber(text, 8)),
  },
  seed: TEXT_READER,
  position: {
    accepts: POSITION_ACCEPTS,
    read: (_, size = DEFAULT_SIZE, untrimmed) => readPosition(untrimmed, shapeOf(size)),
  },
  startTiles: {
    accepts: 'a whole number from 1 to the number of cells that are not walls',
    read: (text) => readWholeNumber(text, 1, MAX_SIDE ** 2),
  },
  fourChance: {
    accepts: '0 to 1, or 0% to 100%',
    // An exponent rather than a division, so that 0.7% is exactly the number 0.007.
    read: (text) => readNumber(/[%％]$/.test(text) ? `${text.slice(0, -1).trim()}e-2` : text, 0, 1),
  },
  maxMoves: {
    accepts: 'a whole number from 1, or none',
    read: (text) => (NO_LIMIT.test(text) ? Infinity : readWholeNumber(text, 1)),
  },
  timeLimit: {
    accepts: DURATION_ACCEPTS,
    read: (text) => (NO_LIMIT.test(text) ? Infinity : readDuration(text)),
  },
  spawnTiles: {
    accepts: 'a whole number from 0 to the number of cells',
    read: (text) => readWholeNumber(text, 0, MAX_SIDE ** 2),
  },
};

const SETTING_NAMES = Object.keys(SETTING_READERS) as (keyof Settings)[];

/** Reads one value, or gives `null` for "the default". Throws an error that names a bad one. */
export function readValue<Value>(
  name: string,
  input: Input,
  reader: Reader<Value>,
  size?: Size,
): Value | null {
  if (input === null || input === undefined) return null;
  if (typeof input !== 'string' && typeof input !== 'number') {
    throw new TypeError(mustBe(name, reader.accepts, input));
  }
  // The length is checked before normalising, to refuse quickly, and after, as text can grow.
  const raw = `${input}`;
  const text = raw.length > MAX_TEXT_LENGTH ? raw : raw.normalize();
  if (text.length > MAX_TEXT_LENGTH) {
    throw new RangeError(mustBe(name, `at most ${MAX_TEXT_LENGTH} characters`, input));
  }
  const untrimmed = reader.verbatim ? text : withoutInvisible(text);
  const meant = untrimmed.trim();
  const value = meant ? reader.read(meant, size, untrimmed) : null;
  if (value === undefined) throw new RangeError(mustBe(name, reader.accepts, input));
  return value;
}

/** Throws a `TypeError` for a key that is no setting, because its rule would not apply. */
export function refuseUnknownKeys(input: SettingsInput, ...others: string[]): void {
  const known: string[] = [...SETTING_NAMES, ...others];
  const key = Object.keys(input).find((name) => !known.includes(name));
  if (key !== undefined)
    throw new TypeError(mustBe('a setting', `one of ${known.join(', ')}`, key));
}

/** Reads all the settings and fills in the defaults. Inputs that mean the same come out equal. */
export function readSettings(input: SettingsInput): DeclaredSettings {
  if (typeof input !== 'object' || !input) {
    throw new TypeError(mustBe('settings', 'an object', input));
  }
  const read = <Name extends Exclude<keyof Settings, 'position'>>(
    name: Name,
  ): NonNullable<Required<Settings>[Name]> | null =>
    readValue(name, input[name], SETTING_READERS[name]);

  const declaredSize = read('size') ?? DEFAULT_SIZE;
  const written = arrayAsText<Input>(input.position);
  const position = readValue('position', written, SETTING_READERS.position, declaredSize);
  const board = boardInfo({ size: declaredSize, position });
  const readCount = (name: 'startTiles' | 'spawnTiles'): number | null => {
    const count = read(name);
    if (count === null || hasRoom(board, name, count)) return count;
    throw new RangeError(mustBe(name, SETTING_READERS[name].accepts, count));
  };

  const startTiles = readCount('startTiles') ?? DEFAULT_START_TILES;
  const extras = {
    maxMoves: read('maxMoves'),
    spawnTiles: readCount('spawnTiles'),
    timeLimit: read('timeLimit'),
  };
  const settings = {
    size: board.size,
    target: read('target') ?? Math.max(8, Math.min(2048, 2 ** (board.openCount - 1))),
    seed: read('seed'),
    position,
    // A position that brings its own tiles does not use the number.
    startTiles: board.takesStartTiles ? startTiles : DEFAULT_START_TILES,
    fourChance: read('fourChance') ?? 0.1,
  };
  for (const name of EXTRA_NAMES) {
    const value = extras[name];
    if (value !== null && value !== RULE_DEFAULTS[name]) Object.assign(settings, { [name]: value });
  }
  return settings;
}

/** The first setting in which a game differs from those declared. A `null` seed matches any. */
export function findMismatch(
  settings: Settings,
  declared: DeclaredSettings,
): keyof Settings | undefined {
  const expected = { ...declared, seed: declared.seed ?? settings.seed };
  return SETTING_NAMES.find((name) => settings[name] !== expected[name]);
}
