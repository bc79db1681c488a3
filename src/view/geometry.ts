// All in SVG units. A tile is 100 wide whatever the board's size, and the viewBox does the scaling.
export const TILE = 100;
export const GAP = 10;

/** The length of a side with this many cells, gaps included. */
export function extent(cells: number): number {
  return cells * (TILE + GAP) + GAP;
}

export function centreOf(cell: number, columns: number): [x: number, y: number] {
  return [extent(cell % columns) + TILE / 2, extent(Math.floor(cell / columns)) + TILE / 2];
}
