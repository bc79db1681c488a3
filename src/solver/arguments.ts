import { mustBe } from '../engine/arguments.js';
import { isCell, MAX_SIDE } from '../engine/numbers.js';
import { WALL } from '../engine/slide.js';
import { MAX_RANK, WALL_RANK } from './board.js';
import type { Position } from './solver.js';

const DEFAULT_BUDGET = 300_000;

/** Checks a game, and keeps only what a player could see of it. */
export function readPosition(game: unknown): Position {
  const { columns, rows, cells, moves = 0, settings } = readObject('game', game);
  const width = readSide('game.columns', columns);
  const height = readSide('game.rows', rows);
  if (!Array.isArray(cells)) throw new TypeError(mustBe('game.cells', 'an array', cells));
  if (cells.length !== width * height) {
    throw new RangeError(`game.cells must hold ${width * height} cells, not ${cells.length}`);
  }
  const rules = readObject('game.settings', settings);
  const fourChance = readNumber(
    'game.settings.fourChance',
    rules.fourChance,
    'from 0 to 1',
    (chance) => chance >= 0 && chance <= 1,
  );
  const ranks = [...cells].map(readRank);
  const { spawnTiles: newTiles = 1, maxMoves, target = 'none' } = rules;
  const spawnTiles = readCount('game.settings.spawnTiles', newTiles, 0);
  const movesLeft = maxMoves === undefined ? Infinity : readMovesLeft(maxMoves, moves);
  // Only these two kinds of game need a goal. In any other, surviving leads to the target.
  const goal = movesLeft < Infinity || spawnTiles === 0 ? readGoal(target, ranks) : undefined;
  return { columns: width, rows: height, ranks, fourChance, spawnTiles, movesLeft, goal };
}

/** A game that has used up its moves is advised as if it had one more. */
function readMovesLeft(maxMoves: unknown, moves: unknown): number {
  const limit = readCount('game.settings.maxMoves', maxMoves, 1);
  return Math.max(1, limit - readCount('game.moves', moves, 0));
}

/** The rank of the smallest tile that wins, or nothing if there is no win left to go for. */
function readGoal(target: unknown, ranks: readonly number[]): number | undefined {
  if (target === 'none') return undefined;
  const value = readCount('game.settings.target', target, 8);
  let goal = 3;
  while (2 ** goal < value) goal++;
  const isMade = ranks.some((rank) => rank >= goal && rank !== WALL_RANK);
  return isMade || goal > MAX_RANK ? undefined : goal;
}

function readCount(name: string, value: unknown, least: number): number {
  const accepts = (n: number): boolean => Number.isInteger(n) && n >= least;
  return readNumber(name, value, `a whole number from ${least}`, accepts);
}

export function readBudget(options: unknown = {}): number {
  const { budget = DEFAULT_BUDGET, ...others } = readObject('options', options);
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw new TypeError(mustBe('an option', 'budget', unknown));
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
  if (cell === WALL) return WALL_RANK;
  const value = readNumber(
    `game.cells[${index}]`,
    cell,
    `0, -1 for a wall, or a power of two from 2 to 2^${MAX_RANK}`,
    (n) => isCell(n) && n <= 2 ** MAX_RANK,
  );
  return value === 0 ? 0 : Math.round(Math.log2(value));
}

function readObject(name: string, value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || value === null) {
    throw new TypeError(mustBe(name, 'an object', value));
  }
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
