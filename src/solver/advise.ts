import { type Direction, DIRECTIONS } from '../engine/slide.js';
import { readBudget, readPosition } from './arguments.js';
import { Solver } from './solver.js';
import { WEIGHTS } from './weights.js';

export interface Advice {
  readonly direction: Direction | null;
  /** The game has no new tiles and no move limit, and the search found no merge left to make. */
  readonly pointless: boolean;
}

/** A number for each direction, higher being better, or `null` where nothing moves. */
export type MoveRatings = Record<Direction, number | null>;

let solver: Solver | undefined;

const sharedSolver = (): Solver => (solver ??= new Solver(WEIGHTS));

/** `bestMove`, together with what the coach needs to know when to stop. */
export function advise(game: unknown, options?: unknown): Advice {
  const position = readPosition(game);
  const budget = readBudget(options);
  const { move, pointless = false } = sharedSolver().solve(position, budget);
  return { direction: move === null ? null : DIRECTIONS[move], pointless };
}

export function rate(game: unknown, options?: unknown): MoveRatings {
  const { values } = sharedSolver().rate(readPosition(game), readBudget(options));
  const [up, right, down, left] = values.map((value) => (value === -Infinity ? null : value));
  return { up, right, down, left };
}
