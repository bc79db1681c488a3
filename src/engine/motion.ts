import { type Game, type Move, play } from './game.js';
import { DIRECTIONS, slide } from './slide.js';

/** Which tiles moved, merged and appeared in one move. Animation and speech both read it. */
export interface Motion extends Move {
  /** For each cell of `before` that held a tile, the cell it went to. */
  readonly destinations: readonly number[];
  /** The cells in which two tiles met. */
  readonly merged: readonly number[];
  /** The cells of the new tiles, row by row. */
  readonly spawned: readonly number[];
}

/** Events, speech and animation all ask for the same move's motion. */
const motions = new WeakMap<Move, Motion>();

/**
 * The motion of the move that made this state, if a move did. It slides the old board again on
 * request, so that a move which is never drawn, as in a search, does not record its motion.
 */
export function motionOf(game: Game): Motion | null {
  const { lastMove, columns, cells } = game;
  if (!lastMove) return null;
  const known = motions.get(lastMove);
  if (known) return known;
  const destinations: number[] = [];
  const merged: number[] = [];
  const slid = slide(lastMove.before, columns, lastMove.direction, (from, to, merges) => {
    destinations[from] = to;
    if (merges) merged.push(to);
  });
  const spawned = [...cells.keys()].filter((cell) => cells[cell] !== slid?.cells[cell]);
  const motion = { ...lastMove, destinations, merged, spawned };
  motions.set(lastMove, motion);
  return motion;
}

/** The motion from one state to another, if the second follows from the first by a single move. */
export function motionBetween(earlier: Game, later: Game): Motion | null {
  if (later.moves !== earlier.moves + 1) return null;
  const next = DIRECTIONS.map((_, digit) => play(earlier, digit)).find(
    ({ moves, cells }) =>
      moves === later.moves && cells.every((value, at) => value === later.cells[at]),
  );
  return next ? motionOf(next) : null;
}
