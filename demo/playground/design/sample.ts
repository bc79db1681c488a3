import { type Content, tilesInUse, valueAt } from './design.js';

/** For each side of a board, the cells in the order in which they get a tile. The last stay empty. */
const ORDERS: Record<number, number[]> = { 2: [0, 1, 2, 3], 3: [0, 2, 3, 4, 6, 7, 8] };

/** A position of 2×2 or 3×3 that shows a design's tiles. The small one has the last four. */
export function samplePosition(content: Content, side: number): string {
  const count = tilesInUse(content).length || 7;
  const cells = new Array<number | string>(side * side).fill(0);
  const first = side === 2 ? Math.max(0, count - 4) : 0;
  ORDERS[side].forEach((cell, at) => (cells[cell] = valueAt(first + (at % count))));
  if (side === 3 && content.choices.walls) cells.splice(4, 2, '#', cells[4]);
  return [...Array(side).keys()]
    .map((row) => cells.slice(row * side, (row + 1) * side).join(' '))
    .join(' / ');
}
