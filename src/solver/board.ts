/**
 * What the search needs from a board.
 *
 * Tiles are held as ranks: 1 for a 2, 2 for a 4, 11 for 2048, and 0 for an empty cell. A board
 * keeps one position for each ply, which is the number of moves that the search has made so far.
 * A move reads the position at `ply` and writes the one at `ply + 1`, so searching allocates nothing.
 */
export interface Board {
  readonly cellCount: number;
  /** The units of work charged for trying one move, so that a unit takes about as long anywhere. */
  readonly moveCost: number;
  rankAt(ply: number, cell: number): number;
  place(ply: number, cell: number, rank: number): void;
  /** Returns whether anything moved. */
  slide(ply: number, move: number): boolean;
  /** Higher is better. */
  evaluate(ply: number): number;
  /** The best evaluation that one move reaches, or -Infinity when there is no move. */
  evaluateBestMove(ply: number): number;
  /** Two 32-bit words that together stand for the position in the transposition table. */
  key(ply: number, word: 0 | 1): number;
}

/** A move is an index into the engine's `DIRECTIONS`. */
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const MOVES: readonly number[] = [UP, RIGHT, DOWN, LEFT];

/** The most new tiles that the search can look ahead. */
export const MAX_DEPTH = 16;

/** The starting position, the first move, and one more move for each new tile. */
export const PLIES = MAX_DEPTH + 2;

/** The rank of 2^53, where whole numbers stop being exact. */
export const MAX_RANK = 53;

/** What a wall's cell holds: no tile's rank, and not empty. */
export const WALL_RANK = 255;

export const withoutWalls = (ranks: readonly number[]): number[] =>
  ranks.filter((rank) => rank !== WALL_RANK);

export const legalMoves = (board: Board): number[] => MOVES.filter((move) => board.slide(0, move));

/** The move with the highest value. If several are equal, it is the first. */
export const highest = (values: readonly number[]): number => values.indexOf(Math.max(...values));

/** The units of work for trying one move in a search that does not evaluate the board afterwards. */
export const slideCost = ({ cellCount }: Board): number => Math.max(1, cellCount / 16);
