/** In the order that records number them. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export function isDirection(value: unknown): value is Direction {
  return DIRECTIONS.includes(value as Direction);
}

/** The value of a cell that no tile can enter. */
export const WALL = -1;

export interface Slide {
  /** The board afterwards, before a new tile appears. */
  cells: number[];
  points: number;
  /** How many cells are empty afterwards. */
  vacancies: number;
}

/** Called for each tile, with its cell before and after, and whether it merged into a tile there. */
type TileListener = (from: number, to: number, merges: boolean) => void;

/**
 * Slides and merges every tile, or gives `null` when none can move.
 * Each line is walked from the edge that the tiles move toward, by a start and a stride,
 * so that one routine serves every direction and shape.
 */
export function slide(
  before: readonly number[],
  columns: number,
  direction: Direction,
  onTile?: TileListener,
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

  let edge = forward ? 0 : (length - 1) * step;
  for (let lines = count / length; lines > 0; lines--, edge += across ? columns : 1) {
    let to = edge - stride;
    // The value of the tile placed last, while it can still merge.
    let mergeable = 0;
    for (let unread = length, from = edge; unread > 0; unread--, from += stride) {
      const value = before[from];
      cells[from] = 0;
      if (value === 0) continue;
      if (value === WALL) {
        // The rest of the line slides toward the wall, as it would toward the edge.
        cells[from] = WALL;
        to = from;
        mergeable = 0;
        vacancies--;
        continue;
      }
      if (value === mergeable) {
        cells[to] = value * 2;
        points += value * 2;
        mergeable = 0;
      } else {
        to += stride;
        cells[to] = mergeable = value;
        vacancies--;
      }
      onTile?.(from, to, mergeable === 0);
      if (to !== from) moved = true;
    }
  }
  return moved ? { cells, points, vacancies } : null;
}

/** True when no direction changes anything. Among walls, that can be so with cells still empty. */
export function isStuck(cells: readonly number[], columns: number): boolean {
  return !cells.some(
    (value, cell) =>
      (cell >= columns && canShift(value, cells[cell - columns])) ||
      (cell % columns > 0 && canShift(value, cells[cell - 1])),
  );
}

/** True for two neighbours that are equal tiles, or a tile and an empty cell. */
function canShift(a: number, b: number): boolean {
  return (a > 0 && (b === a || b === 0)) || (a === 0 && b > 0);
}
