import type { Faces } from '../../element/properties.js';
import { FULL_WIDTH, type Label, LEGIBLE_PX, ONE_LINE_SIZE } from '../../view/label.js';
import type { Ruler } from '../../view/ruler.js';
import { charactersOf } from './characters.js';
import { twoLinesOf } from './line-break.js';
import { shortFormOf } from './short-form.js';

/** The font size on the screen that words never go below. */
const SMALLEST_PX = 9;

// Widths and font sizes, in units of which a tile has 100.
const WORDS_WIDTH = 84;
/** The most that a tile's height has room for. */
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
