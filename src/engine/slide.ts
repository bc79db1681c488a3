/** In the order that records number them. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export function isDirection(value: unknown): value is Direction {
  return DIRECTIONS.includes(value as Direction);
}

export interface Slide {
  /** The board afterwards, before a new tile appears. */
  cells: number[];
  points: number;
  /** How many cells are empty afterwards. */
  vacancies: number;
}

/** Told of each tile: its cell before and after, and whether it merged into a tile there. */
type Witness = (from: number, to: number, merges: boolean) => void;

/**
 * Slides and merges every tile, or gives `null` when none can move.
 * Each line is walked from the wall that the tiles move toward, by a start and a stride,
 * so that one routine serves every direction and shape.
 */
export function slide(
  before: readonly number[],
  columns: number,
  direction: Direction,
  witness?: Witness,
): Slide | null {
  const count = before.length;
  const across = direction === 'left' || direction === 'right';
  const forward = direction === 'left' || direction === 'up';
  const length = across ? columns : count / columns;
  const step = across ? 1 : columns;
  const stride = forward ? step : -step;

  const cells = new Array<number>(count);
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
        open = 0;
      } else {
        to += stride;
        cells[to] = open = value;
        vacancies--;
      }
      witness?.(from, to, open === 0);
      if (to !== from) moved = true;
    }
  }
  return moved ? { cells, points, vacancies } : null;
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
