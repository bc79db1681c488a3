import { mustBe } from '../engine/arguments.js';
import { isCell, MAX_SIDE } from '../engine/numbers.js';
import { MAX_RANK } from './board.js';
import type { Position } from './solver.js';

const DEFAULT_BUDGET = 300_000;

/** Checks a game, and keeps only what a player could see of it. */
export function readPosition(game: unknown): Position {
  const { columns, rows, cells, settings } = readObject('game', game);
  const width = readSide('game.columns', columns);
  const height = readSide('game.rows', rows);
  if (!Array.isArray(cells)) throw new TypeError(mustBe('game.cells', 'an array', cells));
  if (cells.length !== width * height) {
    throw new RangeError(`game.cells must hold ${width * height} cells, not ${cells.length}`);
  }
  const fourChance = readNumber(
    'game.settings.fourChance',
    readObject('game.settings', settings).fourChance,
    'from 0 to 1',
    (chance) => chance >= 0 && chance <= 1,
  );
  return { columns: width, rows: height, ranks: [...cells].map(readRank), fourChance };
}

export function readBudget(options: unknown = {}): number {
  const { budget = DEFAULT_BUDGET } = readObject('options', options);
  return readNumber(
    'options.budget',
    budget,
    'finite and at least 1',
    (n) => n >= 1 && n < Infinity,
  );
}

function readSide(name: string, side: unknown): number {
  const accepts = (n: number): boolean => Number.isInteger(n) && n >= 2 && n <= MAX_SIDE;
  return readNumber(name, side, `a whole number from 2 to ${MAX_SIDE}`, accepts);
}

function readRank(cell: unknown, index: number): number {
  const value = readNumber(
    `game.cells[${index}]`,
    cell,
    `0 or a power of two from 2 to 2^${MAX_RANK}`,
    (n) => isCell(n) && n <= 2 ** MAX_RANK,
  );
  return value === 0 ? 0 : Math.round(Math.log2(value));
}

function readObject(name: string, value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || value === null)
    throw new TypeError(mustBe(name, 'an object', value));
  return value as Record<string, unknown>;
}

function readNumber(
  name: string,
  value: unknown,
  accepted: string,
  accepts: (value: number) => boolean,
): number {
  if (typeof value !== 'number') throw new TypeError(mustBe(name, 'a number', value));
  if (!accepts(value)) throw new RangeError(mustBe(name, accepted, value));
  return value;
}
