import type { Game } from '../engine/index.js';
import { WALL } from '../engine/slide.js';
import { levelOf } from '../view/palette.js';

/** From the 2 to the target, as in the default palette. Only the target and larger tiles are blue. */
const SQUARES = ['🟨', '🟧', '🟥', '🟪', '🟦'];

/** A row of a wider board would wrap in a chat. */
const MAX_SIDE = 10;

/** The board as lines of emoji. A board too large for a message has none. */
export function squaresOf({ cells, columns, rows, settings: { target } }: Game): string[] {
  if (Math.max(columns, rows) > MAX_SIDE) return [];
  const top = levelOf(target);
  const squares = cells.map((value) => {
    if (value === WALL) return '⬛';
    const share = Math.min(1, (Math.log2(value) - 1) / (top - 1));
    return value ? SQUARES[Math.floor(share * (SQUARES.length - 1))] : '⬜';
  });
  return [...Array(rows).keys()].map((row) =>
    squares.slice(row * columns, (row + 1) * columns).join(''),
  );
}
