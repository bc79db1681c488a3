import type { Direction, Game } from '../engine/index.js';
import { DIRECTIONS } from '../engine/slide.js';
import { readBudget, readPosition } from './arguments.js';
import { Solver } from './solver.js';
import { WEIGHTS } from './weights.js';

export interface BestMoveOptions {
  /**
   * The most work that the search may do. Trying one move costs one unit on the usual 4x4 board,
   * and one unit a cell on any other. More is stronger and slower. The default is 300,000.
   */
  readonly budget?: number;
}

/** The part of a game that the solver reads. It is plain data, so it can be posted to a worker. */
type VisibleGame = Pick<Game, 'columns' | 'rows' | 'cells'> & {
  readonly settings: Pick<Game['settings'], 'fourChance'>;
};

let solver: Solver | undefined;

/**
 * Suggests a move, or returns null when no direction moves anything. It sees the cells and the
 * odds, never the coming tiles, and the same arguments always give the same answer.
 *
 * @throws {TypeError | RangeError} naming the argument that is wrong.
 */
export function bestMove(game: VisibleGame, options?: BestMoveOptions): Direction | null {
  const position = readPosition(game);
  const budget = readBudget(options);
  solver ??= new Solver(WEIGHTS);
  const { move } = solver.solve(position, budget);
  return move === null ? null : DIRECTIONS[move];
}
