import type { Game, Move } from './game.js';
import { slide } from './slide.js';

/** Which tiles moved, merged and appeared in one move. Animation and speech both read it. */
export interface Motion extends Move {
  /** For each cell of `before` that held a tile, the cell it went to. */
  readonly destinations: readonly number[];
  /** The cells in which two tiles met. */
  readonly merged: readonly number[];
}

/**
 * The motion of the move that made this state, if a move did. It is worked out on request, by the
 * routine that made the move, so that replays and simulations do not pay for what nobody draws.
 */
export function motionOf(game: Game): Motion | null {
  const { lastMove, columns } = game;
  if (!lastMove) return null;
  const destinations: number[] = [];
  const merged: number[] = [];
  slide(lastMove.before, columns, lastMove.direction, (from, to, merges) => {
    destinations[from] = to;
    if (merges) merged.push(to);
  });
  return { ...lastMove, destinations, merged };
}
