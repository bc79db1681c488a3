// Where a picture lies on its tile.
import { createPen, type Drawable, resize } from './canvas.js';

/** The picture's middle and its width, each as a part of the tile's side. */
export interface Crop {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** In pixels. Sharp on a dense screen, and small enough for a whole set to fit in one attribute. */
const SIDE = 240;

/** Of the tile's side, so that its round corners take nothing off a whole picture. */
const WHOLE = 0.9;

/** A ratio is a picture's width over its height. */
export const ratioOf = ({ width, height }: Drawable): number => width / height;

export const fillingCrop = (ratio: number): Crop => ({ x: 0.5, y: 0.5, width: Math.max(1, ratio) });

export const wholeCrop = (ratio: number): Crop => ({
  x: 0.5,
  y: 0.5,
  width: WHOLE * Math.min(1, ratio),
});

/** A square picture fills its tile, and any other is shown whole. */
export const usualCrop = (ratio: number): Crop =>
  (Math.abs(Math.log(ratio)) < 0.02 ? fillingCrop : wholeCrop)(ratio);

/** The narrowest and the widest that a picture can be made. */
export const widthsOf = (ratio: number): [number, number] => [
  wholeCrop(ratio).width / 2,
  fillingCrop(ratio).width * 5,
];

/** A picture that is larger than the tile keeps it covered, and a smaller one stays inside it. */
export function withinLimits({ x, y, width: wanted }: Crop, ratio: number): Crop {
  const clamp = (value: number, [low, high]: number[]): number =>
    Math.min(Math.max(value, low), high);
  const width = clamp(wanted, widthsOf(ratio));
  const rangeOf = (length: number): number[] => [length / 2, 1 - length / 2].sort((a, b) => a - b);
  return { x: clamp(x, rangeOf(width)), y: clamp(y, rangeOf(width / ratio)), width };
}

/** Zooms around the middle of the tile. */
export function zoomed({ x, y, width }: Crop, newWidth: number): Crop {
  const scaled = (place: number): number => 0.5 + ((place - 0.5) * newWidth) / width;
  return { x: scaled(x), y: scaled(y), width: newWidth };
}

/** Gives the tile's picture as a `data:` address. What the picture does not cover is clear. */
export function drawTile(source: Drawable, crop: Crop): string {
  const width = crop.width * SIDE;
  const height = width / ratioOf(source);
  const pen = createPen(SIDE);
  const shrunk = source.width > width ? resize(source, width, height) : source;
  pen.drawImage(shrunk, crop.x * SIDE - width / 2, crop.y * SIDE - height / 2, width, height);
  // A browser that cannot write WebP writes PNG.
  return pen.canvas.toDataURL('image/webp', 0.85);
}
