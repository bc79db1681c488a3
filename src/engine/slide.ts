/** In the order that records number them. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export interface Slide {
  /** The board afterwards, before a new tile appears. */
  cells: number[];
  /** For each cell that held a tile, the cell it went to. */
  destinations: number[];
  /** The cells in which two tiles met. */
  merged: number[];
  points: number;
  /** How many cells are empty afterwards. */
  vacancies: number;
}

/**
 * Slides and merges every tile, or gives `null` when none can move.
 * Each line is walked from the wall that the tiles move toward, by a start and a stride,
 * so that one routine serves every direction and shape.
 */
export function slide(
  before: readonly number[],
  columns: number,
  direction: Direction,
): Slide | null {
  const count = before.length;
  const across = direction === 'left' || direction === 'right';
  const forward = direction === 'left' || direction === 'up';
  const length = across ? columns : count / columns;
  const step = across ? 1 : columns;
  const stride = forward ? step : -step;

  const cells = new Array<number>(count);
  const destinations = new Array<number>(count);
  const merged: number[] = [];
  let points = 0;
  let vacancies = count;
  let moved = false;

  let wall = forward ? 0 : (length - 1) * step;
  for (let lines = count / length; lines > 0; lines--, wall += across ? columns : 1) {
    let to = wall - stride;
    // The value of the tile placed last, while it can still merge.
    let open = 0;
    for (let left = length, from = wall; left > 0; left--, from += stride) {
      const value = before[from];
      cells[from] = 0;
      if (value === 0) continue;
      if (value === open) {
        points += cells[to] = value * 2;
        merged.push(to);
        open = 0;
      } else {
        to += stride;
        cells[to] = open = value;
        vacancies--;
      }
      destinations[from] = to;
      if (to !== from) moved = true;
    }
  }
  return moved ? { cells, destinations, merged, points, vacancies } : null;
}

/** True when no direction changes anything: the board is full and no neighbours are equal. */
export function isStuck(cells: readonly number[], columns: number): boolean {
  return cells.every(
    (value, cell) =>
      value !== 0 &&
      (cell < columns || value !== cells[cell - columns]) &&
      (cell % columns === 0 || value !== cells[cell - 1]),
  );
}
