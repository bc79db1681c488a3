import { type Board, slideCost } from './board.js';
import type { Meter } from './meter.js';
import { hasRank, worth } from './tally.js';

/** However large the budget, the positions that are remembered hold no more cells than this. */
const MOST_CELLS = 2 ** 24;

/**
 * Searches a game with no new tiles, breadth first, and skips positions that it has met before.
 *
 * Gives the first move of the shortest way to a tile of rank `goal`, or else of the shortest way to
 * the highest score. Gives nothing when it finds no merge at all. After that move, the next search
 * meets the same end sooner, or a better one, so following the answers never goes in a circle.
 */
export function solvePuzzle(
  board: Board,
  goal: number | undefined,
  movesLeft: number,
  meter: Meter,
): number | undefined {
  const start = write(board, 0);
  /** Every position met, with the first move of the way to it. */
  const firstMoves = new Map<string, number | undefined>([[start, undefined]]);
  let best: number | undefined;
  let bestWorth = worth(board, 0);

  let level = [start];
  for (let moves = 1; moves <= movesLeft && level.length > 0; moves++) {
    const nextLevel: string[] = [];
    for (const position of level) {
      // A first look at each move is free, so that even the smallest budget gets an answer.
      if (moves > 1 && !meter.spend(4 * slideCost(board))) return best;
      if (firstMoves.size * board.cellCount > MOST_CELLS) return best;
      read(position, board, 1);
      for (let move = 0; move < 4; move++) {
        if (!board.slide(1, move)) continue;
        const next = write(board, 2);
        if (firstMoves.has(next)) continue;
        const firstMove = firstMoves.get(position) ?? move;
        if (goal && hasRank(board, 2, goal)) return firstMove;
        firstMoves.set(next, firstMove);
        nextLevel.push(next);
        const nextWorth = worth(board, 2);
        if (nextWorth > bestWorth) [best, bestWorth] = [firstMove, nextWorth];
      }
    }
    level = nextLevel;
  }
  return best;
}

/** A position as text, one character a cell, which a `Map` can compare. */
function write(board: Board, ply: number): string {
  const ranks = new Array<number>(board.cellCount);
  for (let cell = 0; cell < ranks.length; cell++) ranks[cell] = board.rankAt(ply, cell);
  return String.fromCharCode(...ranks);
}

function read(position: string, board: Board, ply: number): void {
  for (let cell = 0; cell < position.length; cell++) {
    board.place(ply, cell, position.charCodeAt(cell));
  }
}
