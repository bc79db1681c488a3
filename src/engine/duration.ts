import { readNumber, readWholeNumber, toAscii } from './numbers.js';

/** A day, in seconds. A larger number is more likely to be milliseconds, given by mistake. */
const MAX_SECONDS = 86_400;

/** As a clock shows it: `2:00` or `1:30:00`. */
const CLOCK = /^(\d+:[0-5]\d|\d+):[0-5]\d$/;

/** Each amount with its unit, the largest first: `90s`, `2 minutes`, `1m 30s`, `1.5 h`. */
const UNITS =
  /^(?:([\d.,]+) ?h(?:ours?|rs?)?\b)? ?(?:([\d.,]+) ?m(?:in(?:ute)?s?)?\b)? ?(?:([\d.,]+) ?s(?:ec(?:ond)?s?)?)?\.?$/i;

export const DURATION_ACCEPTS = 'whole seconds from 1 to 24 hours, such as 90, 2m or 2:00';

/** Reads a length of time as people type it, and gives its seconds. */
export function readDuration(typed: string): number | undefined {
  const text = toAscii(typed)
    .replace(/\s+/g, ' ')
    .replace(/ ?: ?/g, ':')
    .replace(/([a-z])[, ]*(\d)/gi, '$1 $2');
  // With no unit, `2.30` may mean two and a half minutes, so it must not pass for a number.
  if (/^\d+[.,]\d\d?$/.test(text)) return undefined;
  const amounts = CLOCK.test(text) ? text.split(':') : UNITS.exec(text)?.slice(1);
  if (!amounts) return readWholeNumber(text, 1, MAX_SECONDS);
  const seconds = amounts.reduce(
    (sum, amount = '0') => sum * 60 + (readNumber(amount, 0, MAX_SECONDS) ?? NaN),
    0,
  );
  // Three decimals forgive the rounding error in a value such as 4.1 minutes.
  return readWholeNumber(`${Number(seconds.toFixed(3))}`, 1, MAX_SECONDS);
}
