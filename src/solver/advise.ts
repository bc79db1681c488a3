import { type Direction, DIRECTIONS } from '../engine/slide.js';
import { readBudget, readPosition } from './arguments.js';
import { Solver } from './solver.js';
import { WEIGHTS } from './weights.js';

export interface Advice {
  readonly direction: Direction | null;
  /** The game has no new tiles and no move limit, and the search found no merge left to make. */
  readonly pointless: boolean;
}

let solver: Solver | undefined;

/** `bestMove`, together with what the coach needs to know when to stop. */
export function advise(game: unknown, options?: unknown): Advice {
  const position = readPosition(game);
  const budget = readBudget(options);
  solver ??= new Solver(WEIGHTS);
  const { move, pointless = false } = solver.solve(position, budget);
  return { direction: move === null ? null : DIRECTIONS[move], pointless };
}
