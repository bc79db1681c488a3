// A picture of the board. Each shape and colour is read from the game's parts, so it has the page's
// own tiles and theme. The places come from the state, since tiles on screen may be moving or shrunk.
import type { Game2048 } from '../element.js';
import { WALL } from '../engine/slide.js';
import { centreOf, extent, TILE } from '../view/geometry.js';

/** The board's longer side, in pixels. */
const SIDE = 880;
const MARGIN = 48;
const TITLE_HEIGHT = 96;

type Pen = CanvasRenderingContext2D;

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
  const { cells, columns, rows } = game.game;
  const part = (name: string): Element =>
    game.renderRoot.querySelector(`[part~=${name}]`) as Element;
  const [width, height] = [columns, rows].map(extent);
  const scale = SIDE / Math.max(width, height);
  const canvas = game.ownerDocument.createElement('canvas');
  canvas.width = SIDE + 2 * MARGIN;
  canvas.height = height * scale + 2 * MARGIN + TITLE_HEIGHT;
  const pen = canvas.getContext('2d') as Pen;

  const [own, board] = [game, part('board')].map((element) => getComputedStyle(element));
  const ink = getComputedStyle(part('board').parentElement as Element).color;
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
  pen.fillStyle = board.backgroundColor;
  pen.fill(box(0, 0, width, height, Math.min(24, parseFloat(board.borderTopLeftRadius))));
  cells.forEach((value, cell) => {
    const rect = part(value > 0 ? `tile-${value}` : value === WALL ? 'wall' : 'cell');
    pen.save();
    pen.translate(...centreOf(cell, columns));
    // A wall's fill is a pattern, which a canvas ignores. It then keeps this one.
    pen.fillStyle = board.color;
    const outline = drawRect(pen, getComputedStyle(rect));
    if (value > 0) drawFace(pen, rect.parentElement as Element, outline, withImages);
    pen.restore();
  });
  return canvas;
}

function box(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  // eslint-disable-next-line browsers/new-members -- every browser that can share a file has it
  path.roundRect(x, y, width, height, radius);
  return path;
}

function drawRect(pen: Pen, style: CSSStyleDeclaration): Path2D {
  const side = TILE * (parseFloat(style.scale) || 1);
  const outline = box(
    -side / 2,
    -side / 2,
    side,
    side,
    parseFloat(style.getPropertyValue('rx')) || 0,
  );
  pen.fillStyle = pen.strokeStyle = style.fill;
  if (style.fill !== 'none') pen.fill(outline);
  pen.strokeStyle = style.stroke;
  pen.lineWidth = parseFloat(style.strokeWidth);
  if (style.stroke !== 'none') pen.stroke(outline);
  return outline;
}

function drawFace(pen: Pen, tile: Element, outline: Path2D, withImages: boolean): void {
  const image = withImages && tile.querySelector<SVGImageElement>('[part~=image]');
  if (image) {
    const { x, y, width, height } = image.getBBox();
    pen.clip(outline);
    return pen.drawImage(image, x, y, width, height);
  }
  const lines = tile.querySelectorAll('[part~=label]');
  lines.forEach((line, at) => {
    const { fill, fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(line);
    const offset = (at - (lines.length - 1) / 2) * 1.16 + 0.05;
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    pen.fillStyle = fill;
    pen.fillText(line.textContent, 0, offset * parseFloat(fontSize), TILE * 0.92);
  });
}
