import type { Ruler } from './ruler.js';

/** The font size on the screen that a label aims for. */
export const LEGIBLE_PX = 12;

/** The most that a label may take of a tile's 100 units: its width, and the font size of one line. */
export const FULL_WIDTH = 92;
export const ONE_LINE_SIZE = 64;

export interface Label {
  readonly lines: string[];
  readonly size: number;
}

/** Seven digits would be too small to read, so 2^20 is 1M, 2^30 is 1G, and so on. */
export function labelOf(value: number): string {
  const thousands = Math.floor(Math.log2(value) / 10);
  return thousands < 2 ? `${value}` : `${value / 1024 ** thousands}${'MGTP'[thousands - 2]}`;
}

/**
 * The font size on a 100-unit tile. It falls with the logarithm of the value as far as 2048.
 * From there the logarithm would soon be illegible, so the label's length decides.
 */
export function fontSizeOf(value: number): number {
  const logarithmic = 65 - 5 * Math.log(Math.min(value, 2048));
  const fitting = value > 2048 ? 122 / labelOf(value).length : Infinity;
  return Number(Math.min(logarithmic, fitting).toFixed(2));
}

/** A number has its usual size wherever that is legible. Elsewhere it grows as far as it fits. */
export function numberLabel(value: number, ruler: Ruler): Label {
  const text = labelOf(value);
  const usual = fontSizeOf(value);
  const legible = ruler.sizeOf(LEGIBLE_PX, ONE_LINE_SIZE);
  if (usual >= legible) return { lines: [text], size: usual };
  const grown = Math.min(legible, FULL_WIDTH / ruler.widthOf(text, value));
  return { lines: [text], size: Math.max(usual, grown) };
}
