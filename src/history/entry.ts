// One game in the history, and its stored form. docs/records.md specifies that, and every history
// ever written must keep opening.
import { largestTile } from '../engine/game.js';
import { type Game, toRecord } from '../engine/index.js';
import { hash } from '../engine/random.js';

/** A game that the player has finished or given up. */
export interface PastGame {
  /** Its `gameId`. */
  readonly id: string;
  /** It is `null` for an old game whose record had to make room. */
  readonly record: string | null;
  readonly score: number;
  /** The largest tile. */
  readonly tile: number;
  readonly moves: number;
  readonly won: boolean;
  /** In milliseconds since 1970. */
  readonly endedAt: number;
}

/** While a game is still being played, its entry has an `endedAt` of 0. */
export interface Entry extends PastGame {
  /** The board and the rules, from `rulesOf`. */
  readonly rules: string;
  readonly coached: boolean;
  /** The oldest games are folded into one entry: how many they are, and their scores together. */
  readonly count?: number;
  readonly total?: number;
}

const VERSION = 1;

/** The order of an entry's values in its stored list. The last two are there only if it is folded. */
const FIELDS = [
  'id',
  'rules',
  'score',
  'tile',
  'moves',
  'won',
  'coached',
  'endedAt',
  'record',
  'count',
  'total',
] as const;

/** The first letter of the `typeof` of each of those values. `null` is an object. */
const TYPES = /^ssnnnbbn([so]|onn)$/;

/** Games with the same text are counted together. The seed is not a part of it. */
export function rulesOf({ columns, rows, settings }: Game): string {
  const {
    target,
    maxMoves = '',
    timeLimit = '',
    position,
    startTiles,
    fourChance,
    spawnTiles = 1,
  } = settings;
  const rest = `${[position, startTiles, fourChance, spawnTiles]}`;
  const restId = rest === ',2,0.1,1' ? '' : (hash(rest) >>> 0).toString(36);
  return `${[`${columns}x${rows}`, target, maxMoves, timeLimit, restId]}`;
}

/** All of an entry that follows from the game itself. */
export function resultOf(game: Game): Omit<Entry, 'id' | 'coached' | 'endedAt'> {
  const { score, moves, won } = game;
  return {
    rules: rulesOf(game),
    score,
    tile: largestTile(game),
    moves,
    won,
    record: toRecord(game),
  };
}

export function rowOf(entry: Entry): unknown[] {
  return FIELDS.slice(0, entry.count ? undefined : -2).map((name) => entry[name]);
}

export function writeHistory(entries: readonly Entry[]): string {
  return JSON.stringify({ version: VERSION, games: entries.map(rowOf) });
}

/** Throws if the text is no history, or one from a later release. A damaged entry is `undefined`. */
export function readHistory(text: string): (Entry | undefined)[] {
  const { version, games } = JSON.parse(text) as { version: unknown; games: unknown[] };
  if (version !== VERSION) throw new RangeError('Unknown version');
  return games.map((row) =>
    isRow(row)
      ? (Object.fromEntries(row.map((value, at) => [FIELDS[at], value])) as unknown as Entry)
      : undefined,
  );
}

function isRow(row: unknown): row is unknown[] {
  // A `Date` takes no larger number.
  const isSane = (value: unknown): boolean =>
    typeof value === 'number' ? value >= 0 && value < 8e15 : !value || typeof value !== 'object';
  return (
    Array.isArray(row) &&
    row.every(isSane) &&
    TYPES.test(row.map((value) => (typeof value)[0]).join(''))
  );
}
