import { charactersOf } from './characters.js';
import { twoLinesOf } from './line-break.js';
import type { Ruler } from './ruler.js';

// Widths and font sizes, in units of which a tile has 100.
const NUMBER_WIDTH = 92;
const WORDS_WIDTH = 84;
/** An emoji, or any other single character. */
const LONE_SIZE = 60;
const WORDS_SIZE = 32;
/** Words that fit at this size stay on one line. */
const ROOMY_SIZE = 24;
/** Below this size, a word is better cut in two. */
const TINY_SIZE = 12;
/** How much larger the text must get, for a second line or a cut word to be worth it. */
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
  if (usual >= ruler.legibleSize) return { lines: [text], size: usual };
  const grown = Math.min(ruler.legibleSize, NUMBER_WIDTH / ruler.widthOf(text, value));
  return { lines: [text], size: Math.max(usual, grown) };
}

/** A page's text, as large as it fits. It takes two lines if one would be small. */
export function textLabel(text: string, value: number, ruler: Ruler): Label {
  const fit = (lines: string[], largest: number): Label => {
    const widths = lines.map((line) => ruler.widthOf(line, value));
    return { lines, size: Math.min(largest, WORDS_WIDTH / Math.max(...widths)) };
  };
  const characters = charactersOf(text);
  const usual = characters.length === 1 ? LONE_SIZE : WORDS_SIZE;
  const whole = fit([text], Math.max(usual, ruler.legibleSize));
  if (whole.size >= Math.max(ROOMY_SIZE, ruler.legibleSize)) return whole;

  const betterOf = (label: Label, lines: string[] | undefined, gain: number): Label => {
    const broken = lines ? fit(lines, WORDS_SIZE) : label;
    return broken.size > label.size * gain ? broken : label;
  };
  const { natural, forced } = twoLinesOf(characters);
  const label = betterOf(whole, natural, BREAK_GAIN);
  return label.size < TINY_SIZE ? betterOf(label, forced, CUT_GAIN) : label;
}
