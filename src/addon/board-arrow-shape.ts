// Where the arrows lie, in the board's SVG units. A gutter is the gap between two rows or columns.
// A shaft runs in a gutter and a head sits where two gutters cross, so they never cover a label.
import type { Direction } from '../engine/index.js';
import { extent, GAP, TILE } from '../view/geometry.js';

/** A large board gets several arrows: about one for this many cells, both across and down. */
const CELLS_AN_ARROW = 5;

/** Half the width of the shaft at the head. With its halo, it must clear the widest label. */
const NECK = 4;

/** The corners of an arrow's head, from the crossing: how far ahead, and how far to the side. */
const HEAD = [
  [-10, NECK],
  [-18, 25],
  [27, 0],
  [-18, -25],
  [-10, -NECK],
];

/** Half the width of the shaft where it begins. */
const TAIL = 1;

/** The `d` of a path that draws every arrow. */
export function arrowsPath(direction: Direction, columns: number, rows: number): string {
  const isUpright = direction === 'up' || direction === 'down';
  const isBackward = direction === 'up' || direction === 'left';
  const [length, breadth] = isUpright ? [rows, columns] : [columns, rows];

  const outline = (lane: number, [tail, head]: [number, number]): string => {
    const corners = [[tail - head, TAIL], ...HEAD, [tail - head, -TAIL]].map(([ahead, aside]) => {
      const along = isBackward ? extent(length) - head - ahead : head + ahead;
      return isUpright ? [lane + aside, along] : [along, lane + aside];
    });
    return `M${corners.join('L')}z`;
  };
  return lanesAcross(breadth)
    .flatMap((lane) => spansAlong(length).map((span) => outline(lane, span)))
    .join('');
}

/** The middle of the gutter that comes after this many cells. */
function gutter(cells: number): number {
  return extent(cells) - GAP / 2;
}

/** An odd number of cells has no gutter in the middle, so there the arrows come in pairs. */
function lanesAcross(cells: number): number[] {
  const least = Math.max(1, Math.floor(cells / CELLS_AN_ARROW));
  const count = (least + cells) % 2 === 1 ? least : least + 1;
  return [...Array(count).keys()].map((lane) => gutter(Math.round((cells * (lane + 0.5)) / count)));
}

/** Where each arrow of a lane has its tail and its head. */
function spansAlong(cells: number): [tail: number, head: number][] {
  const count = Math.max(1, Math.floor(cells / CELLS_AN_ARROW));
  const border = (span: number): number => Math.round((cells * span) / count);
  return [...Array(count).keys()].map((span) => {
    const [start, end] = [border(span), border(span + 1)];
    const margin = end - start > 3 ? TILE * 0.7 : TILE * 0.2;
    return [gutter(start) + margin, gutter(end - 1)];
  });
}
