// A picture of the board. Each shape and colour is read from the game's parts, so it has the page's
// own tiles and theme. The places come from the state, since tiles on screen may be moving or shrunk.
import type { Game2048 } from '../element.js';
import { WALL } from '../engine/slide.js';
import { centreOf, extent, TILE } from '../view/geometry.js';
import { fontSizeOf, labelOf } from '../view/label.js';

/** The board's longer side, in pixels. */
const SIDE = 880;
const MARGIN = 48;
const TITLE_HEIGHT = 96;

/** Of a tile's 100 units. */
const LABEL_WIDTH = 84;

type Pen = CanvasRenderingContext2D;

const partOf = (game: Game2048, name: string): Element =>
  game.renderRoot.querySelector(`[part~=${name}]`) as Element;

/** It does not use `toBlob`, which can take so long that a browser no longer allows the share. */
export function pictureOf(game: Game2048, title: string): File {
  let address;
  try {
    address = draw(game, title, true).toDataURL();
  } catch {
    // A picture from another origin cannot be copied out of a canvas. The tiles then show their text.
    address = draw(game, title, false).toDataURL();
  }
  const bytes = Uint8Array.from(atob(address.split(',')[1]), (sign) => sign.charCodeAt(0));
  return new File([bytes], '2048.png', { type: 'image/png' });
}

function draw(game: Game2048, title: string, withImages: boolean): HTMLCanvasElement {
  const { columns, rows } = game.game;
  const [width, height] = [columns, rows].map(extent);
  const scale = SIDE / Math.max(width, height);
  const canvas = game.ownerDocument.createElement('canvas');
  canvas.width = SIDE + 2 * MARGIN;
  canvas.height = height * scale + 2 * MARGIN + TITLE_HEIGHT;
  const pen = canvas.getContext('2d') as Pen;

  const own = getComputedStyle(game);
  const ink = getComputedStyle(partOf(game, 'board').parentElement as Element).color;
  // The game may have no background of its own, and its text must stand out on this one.
  for (const colour of [Number(/\d+/.exec(ink)) > 127 ? '#14161b' : '#fff', own.backgroundColor]) {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = ink;
  pen.font = `700 60px ${own.fontFamily}`;
  pen.fillText(title, canvas.width / 2, (MARGIN + TITLE_HEIGHT) / 2, SIDE);

  pen.translate((canvas.width - width * scale) / 2, MARGIN + TITLE_HEIGHT);
  pen.scale(scale, scale);
  drawBoard(pen, game, withImages);
  return canvas;
}

/** Draws from the origin, in units of which a tile has 100. */
export function drawBoard(pen: Pen, game: Game2048, withImages: boolean): void {
  const { cells, columns, rows } = game.game;
  const part = (name: string): Element => partOf(game, name);
  const board = getComputedStyle(part('board'));
  Object.assign(pen, {
    textAlign: 'center',
    textBaseline: 'middle',
    fillStyle: board.backgroundColor,
  });
  pen.fill(
    box(0, 0, extent(columns), extent(rows), Math.min(24, parseFloat(board.borderTopLeftRadius))),
  );
  cells.forEach((value, cell) => {
    const rect = part(value > 0 ? `tile-${value}` : value === WALL ? 'wall' : 'cell');
    pen.save();
    pen.translate(...centreOf(cell, columns));
    const style = getComputedStyle(rect);
    const outline = outlineOf(style);
    if (style.fill.startsWith('url')) drawBricks(pen, outline, board.color);
    else paint(pen, outline, style);
    const image =
      withImages && value > 0 && rect.parentNode?.querySelector<SVGImageElement>('[part~=image]');
    if (image) drawImage(pen, image, outline);
    else if (value > 0) drawLabel(pen, getComputedStyle(part(`label-${value}`)), value, game.tiles);
    pen.restore();
  });
}

/** Firefox 110 has no `roundRect`. */
function box(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const [right, bottom] = [x + width, y + height];
  const corner = Math.min(radius, width / 2, height / 2);
  const path = new Path2D();
  path.moveTo(x + corner, y);
  path.arcTo(right, y, right, bottom, corner);
  path.arcTo(right, bottom, x, bottom, corner);
  path.arcTo(x, bottom, x, y, corner);
  path.arcTo(x, y, right, y, corner);
  path.closePath();
  return path;
}

function outlineOf(style: CSSStyleDeclaration): Path2D {
  const side = TILE * (parseFloat(style.scale) || 1);
  return box(-side / 2, -side / 2, side, side, parseFloat(style.getPropertyValue('rx')) || 0);
}

function paint(
  pen: Pen,
  outline: Path2D,
  { fill, stroke, strokeWidth }: CSSStyleDeclaration,
): void {
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: parseFloat(strokeWidth) });
  if (fill !== 'none') pen.fill(outline);
  if (stroke !== 'none') pen.stroke(outline);
}

/** A canvas cannot use the game's pattern, so this repeats view/walls.ts. */
function drawBricks(pen: Pen, outline: Path2D, colour: string): void {
  Object.assign(pen, { fillStyle: colour, globalAlpha: 0.55 });
  pen.clip(outline);
  for (let row = 0; row < 4; row++) {
    for (let x = row % 2 ? -76 : -50; x < 50; x += 52) pen.fillRect(x, row * 26 - 50, 48, 22);
  }
}

function drawImage(pen: Pen, image: SVGImageElement, outline: Path2D): void {
  const { x, y, width, height } = image.getBBox();
  pen.clip(outline);
  pen.drawImage(image, x, y, width, height);
}

/** The label on screen may be cut short for a small board, so this fits the whole text afresh. */
function drawLabel(
  pen: Pen,
  style: CSSStyleDeclaration,
  value: number,
  faces: Game2048['tiles'],
): void {
  const text = faces?.[Math.log2(value) - 1]?.text;
  const words = (text ?? labelOf(value)).split(' ');
  const half = Math.ceil(words.length / 2);
  const lines = [words.slice(0, half), words.slice(half)]
    .map((each) => each.join(' '))
    .filter(Boolean);
  const useSize = (size: number): string =>
    (pen.font = `${style.fontStyle} ${style.fontWeight} ${size}px ${style.fontFamily}`);
  useSize(100);
  const widest = Math.max(...lines.map((line) => pen.measureText(line).width));
  const size = Math.min(text ? 60 / lines.length : fontSizeOf(value), (100 * LABEL_WIDTH) / widest);
  useSize(size);
  pen.fillStyle = style.fill;
  lines.forEach((line, at) =>
    pen.fillText(line, 0, ((at - (lines.length - 1) / 2) * 1.16 + 0.05) * size),
  );
}
