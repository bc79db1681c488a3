import { mustBe } from '../engine/arguments.js';
import { readNumber, toAscii } from '../engine/numbers.js';
import { withoutInvisible } from '../engine/text.js';
import { formatNumber } from '../locales/numbers.js';

type RateKey = 'rate' | 'fastest';

/** The texts about speed, which both the coach and the replay have. */
interface RateTexts {
  (key: RateKey, values: { count: number }): string;
  langOf(key: RateKey): string;
}

export const DEFAULT_PACE = 250;
const SLOWEST = 60_000;

/**
 * The speeds on offer, slowest first. All are under the 1.5 s from which every move is spoken to a
 * screen reader.
 */
export const PACES = [1000, 500, DEFAULT_PACE, 125, 50, 0];

/** Reads the `pace` attribute, in milliseconds a move: `250`, `250 ms` or `0.25s`. */
export function readPace(text: string | null): number {
  const trimmed = toAscii(withoutInvisible(text ?? '')).trim();
  if (!trimmed) return DEFAULT_PACE;
  const unit = /[^m]s$/i.test(trimmed) ? 1000 : 1;
  const count = readNumber(trimmed.replace(/m?s$/i, '').trim(), 0, SLOWEST / unit);
  if (count !== undefined) return Math.round(count * unit);
  throw new RangeError(mustBe('pace', `0 to ${SLOWEST} milliseconds`, text));
}

/** The index of the nearest of `PACES`. */
export function nearestPaceIndex(pace: number): number {
  const distances = PACES.map((each) => Math.abs(each - pace));
  return distances.indexOf(Math.min(...distances));
}

/** To two digits. It is infinite at a pace of 0. */
function movesASecond(pace: number): number {
  return Number((1000 / pace).toPrecision(2));
}

/** The speed in words, such as "4 moves a second", and their language. */
export function rateInWords(pace: number, texts: RateTexts): { text: string; lang: string } {
  const key = pace === 0 ? 'fastest' : 'rate';
  return { text: texts(key, { count: movesASecond(pace) }), lang: texts.langOf(key) };
}

/** The speed where there is no room for words: `4/s`. */
export function shortRate(pace: number, texts: RateTexts): string {
  return `${formatNumber(movesASecond(pace), texts.langOf('rate'))}/s`;
}
