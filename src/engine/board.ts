// The shape and the cells of a board, from its size or its position, before any tile is dealt.
import { hasTile, rowsOf } from './position.js';
import { WALL } from './slide.js';

/** The side of a square board, or columns by rows. */
export type Size = number | `${number}x${number}`;

export interface BoardSettings {
  readonly size: Size;
  readonly position?: string | null;
}

interface BoardInfo {
  /** A position's shape overrides the size that was declared. */
  readonly size: Size;
  readonly cellCount: number;
  /** How many cells are not walls. */
  readonly openCount: number;
  /** False when the position has tiles of its own. */
  readonly takesStartTiles: boolean;
}

export function sizeOf(columns: number, rows: number): Size {
  return columns === rows ? columns : `${columns}x${rows}`;
}

export function shapeOf(size: Size): { columns: number; rows: number } {
  const [columns, rows] = typeof size === 'number' ? [size, size] : size.split('x');
  return { columns: Number(columns), rows: Number(rows) };
}

/** The cells of the position, or else those of an empty board. */
export function cellsOf({ size, position }: BoardSettings): number[] {
  if (position) return rowsOf(position).flat();
  const { columns, rows } = shapeOf(size);
  return new Array<number>(columns * rows).fill(0);
}

/** Counts the board's cells, and says whether it needs start tiles. */
export function boardInfo({ size, position }: BoardSettings): BoardInfo {
  if (!position) {
    const { columns, rows } = shapeOf(size);
    return { size, cellCount: columns * rows, openCount: columns * rows, takesStartTiles: true };
  }
  const rows = rowsOf(position);
  const cells = rows.flat();
  return {
    size: sizeOf(rows[0].length, rows.length),
    cellCount: cells.length,
    openCount: cells.filter((value) => value !== WALL).length,
    takesStartTiles: !hasTile(cells),
  };
}

/** Whether the board has room for this value of a setting that counts tiles. */
export function hasRoom(
  board: BoardInfo,
  name: 'startTiles' | 'spawnTiles',
  count: number,
): boolean {
  if (name === 'spawnTiles') return count <= board.cellCount;
  return !board.takesStartTiles || count <= board.openCount;
}
