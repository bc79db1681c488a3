import { charactersOf } from './characters.js';
import type { Faces } from './faces.js';
import { twoLinesOf } from './line-break.js';
import type { Ruler } from './ruler.js';
import { shortFormOf } from './short-form.js';

// Font sizes on the screen: what a label aims for, and what words never go below.
const LEGIBLE_PX = 12;
const SMALLEST_PX = 9;

// Widths and font sizes, in units of which a tile has 100.
const FULL_WIDTH = 92;
const WORDS_WIDTH = 84;
/** The most that a tile's height has room for. */
const ONE_LINE_SIZE = 64;
const TWO_LINES_SIZE = 42;
/** An emoji, or any other single character. */
const LONE_SIZE = 60;
const WORDS_SIZE = 32;
/** Words that fit at this size stay on one line. */
const ROOMY_SIZE = 24;
/** Below this size, a word is better cut in two. */
const TINY_SIZE = 12;
/** How much larger a readable text must get, for a second line or a cut word to be worth it. */
const BREAK_GAIN = 1.15;
const CUT_GAIN = 1.4;

interface Label {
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

/**
 * A page's text, as large as it fits. It takes two lines if one would be small, and a short form if
 * two would be too small to read.
 */
export function textLabel(text: string, value: number, faces: Faces, ruler: Ruler): Label {
  const legible = ruler.sizeOf(LEGIBLE_PX, ONE_LINE_SIZE);
  const smallest = ruler.sizeOf(SMALLEST_PX, TWO_LINES_SIZE);
  const fit = (lines: string[], largest = WORDS_SIZE): Label => {
    const width = Math.max(...lines.map((line) => ruler.widthOf(line, value)));
    const roomy = Math.min(largest, WORDS_WIDTH / width);
    // Words give up their margins before they get too small.
    return { lines, size: Math.max(roomy, Math.min(smallest, FULL_WIDTH / width)) };
  };
  const characters = charactersOf(text);
  let label = fit([text], Math.max(characters.length === 1 ? LONE_SIZE : WORDS_SIZE, legible));

  const tryLines = (lines: string[] | undefined, gain: number): void => {
    const broken = lines ? fit(lines) : label;
    if (broken.size > label.size * (label.size < smallest ? 1 : gain)) label = broken;
  };
  const { natural, forced } = twoLinesOf(characters);
  if (label.size < Math.max(ROOMY_SIZE, legible)) tryLines(natural, BREAK_GAIN);
  if (label.size < Math.max(TINY_SIZE, natural ? 0 : smallest)) tryLines(forced, CUT_GAIN);
  if (label.size >= smallest) return label;
  return fit(shortFormOf(text, value, faces, (line) => fit([line]).size >= smallest));
}
