// Facts that depend only on the sizes of the tiles, and not on where they are.
import { type Board, WALL_RANK } from './board.js';
import type { NewTiles } from './dealer.js';

/** The value of the tile of each rank. An empty cell and a wall have none. */
function valueOf(rank: number): number {
  if (rank === 0 || rank === WALL_RANK) return 0;
  // A shift is quicker than a power, but has only 31 bits.
  return rank < 31 ? 1 << rank : 2 ** rank;
}

/** The points for building every tile from 2s. What a move adds to this is what the move scores. */
export function worth(board: Board, ply: number): number {
  let points = 0;
  for (let cell = 0; cell < board.cellCount; cell++) {
    const rank = board.rankAt(ply, cell);
    points += (rank - 1) * valueOf(rank);
  }
  return points;
}

export function hasRank(board: Board, ply: number, rank: number): boolean {
  for (let cell = 0; cell < board.cellCount; cell++) {
    if (board.rankAt(ply, cell) === rank) return true;
  }
  return false;
}

/**
 * False when no play and no luck can make a tile of rank `goal` in so many moves. A move doubles a
 * tile at most once, so only tiles that are large enough by now count, and they must add up to it.
 *
 * `dealsDue` is 1 for a board that still awaits the new tiles of the last move, and otherwise 0.
 */
export function mayReach(
  board: Board,
  ply: number,
  goal: number,
  moves: number,
  { spawnTiles, fourChance }: NewTiles,
  dealsDue: 0 | 1,
): boolean {
  const newRank = fourChance > 0 ? 2 : 1;
  const usefulDeals = Math.max(0, dealsDue + moves - (goal - newRank));
  let sum = usefulDeals * spawnTiles * valueOf(newRank);
  for (let cell = 0; cell < board.cellCount; cell++) {
    const rank = board.rankAt(ply, cell);
    if (rank + moves >= goal) sum += valueOf(rank);
  }
  return sum >= valueOf(goal);
}
