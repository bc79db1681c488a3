import type { Direction, Game } from '../engine/index.js';
import { advise, type MoveRatings, rate } from './advise.js';

export type { MoveRatings };

export interface BestMoveOptions {
  /**
   * The most work that the search may do. Trying one move costs one unit on the usual 4x4 board,
   * and up to one unit a cell on any other. More is stronger and slower. The default is 300,000.
   */
  readonly budget?: number;
}

/** The part of a game that the solver reads. It is plain data, so it can be posted to a worker. */
type VisibleGame = Pick<Game, 'columns' | 'rows' | 'cells'> &
  Partial<Pick<Game, 'moves'>> & {
    readonly settings: Pick<Game['settings'], 'fourChance'> &
      Partial<Pick<Game['settings'], 'target' | 'maxMoves' | 'spawnTiles'>>;
  };

/**
 * Suggests a move, or returns null when no direction moves anything. It sees the cells, the rules
 * and the odds, never the coming tiles, and the same arguments always give the same answer.
 * With a move limit, or with no new tiles, it goes for the target. Otherwise it plays to survive.
 *
 * @throws {TypeError | RangeError} naming the argument that is wrong.
 */
export function bestMove(game: VisibleGame, options?: BestMoveOptions): Direction | null {
  return advise(game, options).direction;
}

/**
 * Rates each direction: a number, higher being better, or null where nothing moves. With the same
 * arguments, `bestMove` gives the highest, and if several are equal, the first of up, right, down and left.
 * The numbers compare the moves of one position, and not one position with another.
 *
 * @throws {TypeError | RangeError} naming the argument that is wrong.
 */
export function rateMoves(game: VisibleGame, options?: BestMoveOptions): MoveRatings {
  return rate(game, options);
}
