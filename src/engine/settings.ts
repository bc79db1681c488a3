import { mustBe } from './arguments.js';
import { isCell, readNumber, readWholeNumber, toAscii } from './numbers.js';

/** The side of a square board, or columns by rows. */
export type Size = number | `${number}x${number}`;

/** Everything that decides a game, in canonical form. Plain JSON. */
export interface Settings {
  readonly size: Size;
  readonly target: number | 'none';
  readonly seed: string;
  readonly position: string | null;
  readonly startTiles: number;
  readonly fourChance: number;
}

/** A value as a page or a program gives it. `null`, `undefined` and `''` mean the default. */
export type Input = string | number | null | undefined;

export type SettingsInput = { readonly [Name in keyof Settings]?: Input };

/** Settings before a game is dealt, when the seed may still be open. */
export type DeclaredSettings = Omit<Settings, 'seed'> & { readonly seed: string | null };

export interface Reader<Value> {
  /** Finishes the sentence "It must be …". */
  accepts: string;
  /** Takes trimmed text that is not empty. Gives `undefined` to refuse it. */
  read(text: string): Value | undefined;
}

export type Readers<Values> = { [Name in keyof Values]: Reader<NonNullable<Values[Name]>> };

export const DEFAULT_SIZE = 4;
export const DEFAULT_START_TILES = 2;
export const MAX_SIDE = 32;
const MAX_TEXT_LENGTH = 20_000;

export const TEXT_READER: Reader<string> = { accepts: 'text', read: (text) => text };

export const SETTING_READERS: Readers<Settings> = {
  size: {
    accepts: '2 to 32, or columns by rows such as 4x6',
    read(text) {
      const sides = toAscii(text).split(/[x×*]|by/i);
      return sides.length > 2 ? undefined : readSize(sides[0], sides[1] ?? sides[0]);
    },
  },
  target: {
    accepts: 'a whole number from 8, or none',
    read: (text) => (/^none$/i.test(text) ? 'none' : readWholeNumber(text, 8)),
  },
  seed: TEXT_READER,
  position: {
    accepts: '2 to 32 equal rows of 0 and powers of two up to 2^40, with a tile, such as 2 0 / 0 4',
    read: readPosition,
  },
  startTiles: {
    accepts: 'a whole number from 1 to the number of cells',
    read: (text) => readWholeNumber(text, 1, MAX_SIDE ** 2),
  },
  fourChance: {
    accepts: '0 to 1, or 0% to 100%',
    // An exponent rather than a division, so that 0.7% is exactly the number 0.007.
    read: (text) => readNumber(text.replace(/\s*[%％]$/, 'e-2'), 0, 1),
  },
};

const SETTING_NAMES = Object.keys(SETTING_READERS) as (keyof Settings)[];

function readSize(across: Input, down: Input): Size | undefined {
  const [columns, rows] = [across, down].map((side) => readWholeNumber(`${side}`, 2, MAX_SIDE));
  return columns === undefined || rows === undefined ? undefined : sizeOf(columns, rows);
}

function readPosition(text: string): string | undefined {
  const rows = toAscii(text)
    .split(/[/\r\n]/)
    .map((row) => row.trim().replace(/,$/, '').trim())
    .filter((row) => row)
    .map((row) =>
      row
        // Like two commas, two tabs leave a cell blank, which is refused rather than closed up.
        .replaceAll('\t\t', ',,')
        .replace(/\s+/g, ' ')
        .split(/ ?, ?| /)
        .map(readCell),
    );
  const cells = rows.flat();
  const valid =
    cells.some((value) => value) &&
    !cells.includes(undefined) &&
    rows.every((row) => row.length === rows[0].length) &&
    readSize(rows[0].length, rows.length);
  return valid ? rows.map((row) => row.join(' ')).join(' / ') : undefined;
}

function readCell(text: string): number | undefined {
  const value = readWholeNumber(text, 0, 2 ** 40);
  return value !== undefined && isCell(value) ? value : undefined;
}

/** The rows of a canonical position. */
export function rowsOf(position: string): number[][] {
  return position.split(' / ').map((row) => row.split(' ').map(Number));
}

function sizeOfPosition(position: string): Size {
  const rows = rowsOf(position);
  return sizeOf(rows[0].length, rows.length);
}

function sizeOf(columns: number, rows: number): Size {
  return columns === rows ? columns : `${columns}x${rows}`;
}

export function shapeOf(size: Size): { columns: number; rows: number } {
  const [columns, rows] = typeof size === 'number' ? [size, size] : size.split('x');
  return { columns: Number(columns), rows: Number(rows) };
}

/** Reads one value, or gives `null` for "the default". Throws an error that names a bad one. */
export function readValue<Value>(name: string, input: Input, reader: Reader<Value>): Value | null {
  if (input === null || input === undefined) return null;
  if (typeof input !== 'string' && typeof input !== 'number') {
    throw new TypeError(mustBe(name, reader.accepts, input));
  }
  // The length is checked before normalising, to refuse quickly, and after, as text can grow.
  const raw = `${input}`;
  const text = raw.length > MAX_TEXT_LENGTH ? raw : raw.trim().normalize();
  if (text.length > MAX_TEXT_LENGTH) {
    throw new RangeError(mustBe(name, `at most ${MAX_TEXT_LENGTH} characters`, input));
  }
  const value = text ? reader.read(text) : null;
  if (value === undefined) throw new RangeError(mustBe(name, reader.accepts, input));
  return value;
}

/** Reads all six settings and fills in the defaults. Inputs that mean the same come out equal. */
export function readSettings(input: SettingsInput): DeclaredSettings {
  if (typeof input !== 'object' || !input) {
    throw new TypeError(mustBe('settings', 'an object', input));
  }
  const read = <Name extends keyof Settings>(name: Name): NonNullable<Settings[Name]> | null =>
    readValue(name, input[name], SETTING_READERS[name]);

  const position = read('position');
  const declaredSize = read('size') ?? DEFAULT_SIZE;
  const size = position === null ? declaredSize : sizeOfPosition(position);
  const { columns, rows } = shapeOf(size);
  const declaredTiles = read('startTiles') ?? DEFAULT_START_TILES;
  // A position brings its own tiles, so the number is checked but not used.
  const startTiles = position === null ? declaredTiles : DEFAULT_START_TILES;
  if (startTiles > columns * rows) {
    throw new RangeError(mustBe('startTiles', SETTING_READERS.startTiles.accepts, startTiles));
  }
  return {
    size,
    target: read('target') ?? Math.min(2048, 2 ** (columns * rows - 1)),
    seed: read('seed'),
    position,
    startTiles,
    fourChance: read('fourChance') ?? 0.1,
  };
}

/** The first setting in which a game departs from those declared. An open seed matches any. */
export function findMismatch(
  settings: Settings,
  declared: DeclaredSettings,
): keyof Settings | undefined {
  const expected = { ...declared, seed: declared.seed ?? settings.seed };
  return SETTING_NAMES.find((name) => settings[name] !== expected[name]);
}

/** True when no play can reach the target: building a tile needs a cell for each doubling. */
export function isOutOfReach({ size, target, position, fourChance }: DeclaredSettings): boolean {
  const { columns, rows } = shapeOf(size);
  const given = position ? rowsOf(position).flat() : [];
  const built = 2 ** (columns * rows + (fourChance ? 1 : 0));
  return target !== 'none' && target > given.reduce((sum, value) => sum + value, built);
}
