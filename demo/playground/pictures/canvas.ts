import { Refusal } from '../refusal.js';

export type Drawable = HTMLImageElement | HTMLCanvasElement;

/** In pixels. Safari on a phone draws nothing on a larger canvas. */
const MAX_SIDE = 4096;

export function createPen(width: number, height = width): CanvasRenderingContext2D {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  const pen = Object.assign(document.createElement('canvas'), size).getContext('2d');
  return Object.assign(pen as CanvasRenderingContext2D, { imageSmoothingQuality: 'high' });
}

export function loadImage(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src });
  });
}

/** Shrinks by half at a time. In one step, Firefox skips pixels, and leaves the picture jagged. */
export function resize(image: Drawable, width: number, height: number): HTMLCanvasElement {
  const isTooLarge = image.width > 2 * width && 2 * Math.max(width, height) <= MAX_SIDE;
  const pen = createPen(width, height);
  const from = isTooLarge ? resize(image, 2 * width, 2 * height) : image;
  pen.drawImage(from, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas;
}

/** To resist fingerprinting, some browsers give a page noise for whatever it draws. */
export function refuseIfScrambled(): void {
  const pen = createPen(8);
  pen.fillStyle = '#404040';
  pen.fillRect(0, 0, 8, 8);
  // Others change a pixel too little to see.
  const isRight = (byte: number, at: number): boolean =>
    Math.abs(byte - (at % 4 === 3 ? 255 : 64)) < 8;
  if (pen.getImageData(0, 0, 8, 8).data.every(isRight)) return;
  throw new Refusal(
    'This browser’s protection against fingerprinting scrambles pictures. Allow this page to use canvas data, from the icon beside its address, or use another browser.',
  );
}
