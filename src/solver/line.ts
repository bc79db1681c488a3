/**
 * Slides one row or column of ranks toward its first cell, in place, and returns whether it
 * changed. The line is the `length` cells from `start`, `stride` apart.
 *
 * The engine has the same rule, but also reports motions and scores, which a search cannot afford.
 */
export function slideLine(
  ranks: Uint8Array,
  start: number,
  stride: number,
  length: number,
): boolean {
  let moved = false;
  let free = start;
  let mergeable = 0;
  for (let i = 0, cell = start; i < length; i++, cell += stride) {
    const rank = ranks[cell];
    if (rank === 0) continue;
    ranks[cell] = 0;
    if (rank === mergeable) {
      ranks[free - stride] = rank + 1;
      mergeable = 0;
      moved = true;
    } else {
      ranks[free] = rank;
      mergeable = rank;
      if (free !== cell) moved = true;
      free += stride;
    }
  }
  return moved;
}
