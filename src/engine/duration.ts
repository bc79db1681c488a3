import { readNumber, readWholeNumber, toAscii } from './numbers.js';

/** A day. A larger number is more likely to be milliseconds, given by mistake. */
const MAX_SECONDS = 86_400;

/** A longer text cannot be a duration, so it is refused before any pattern is tried on it. */
const MAX_LENGTH = 50;

/** As a clock shows it: `2:00` or `1:30:00`. */
const CLOCK = /^\d+(:[0-5]\d){1,2}$/;

/** Hours, minutes and seconds. Splitting by it gives each amount, and then its unit. */
const UNIT = /(h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)[.,]?/;

export const DURATION_ACCEPTS = 'whole seconds from 1 up to a day, such as 90, 2m or 2:00, or none';

/** Reads a length of time as people type it, and gives its seconds. */
export function readDuration(typed: string): number | undefined {
  if (typed.length > MAX_LENGTH) return undefined;
  const text = toAscii(typed).toLowerCase().replace(' and ', ' ');
  // With no unit, `2.30` may mean two and a half minutes, so it must not be read as a number.
  if (/^\d+[.,]\d\d?$/.test(text)) return undefined;

  const clock = text.replace(/\s*:\s*/g, ':');
  const amounts = CLOCK.test(clock) ? clock.split(':') : amountsIn(text);
  let seconds = 0;
  for (const amount of amounts ?? []) {
    // In many countries 1.500 is fifteen hundred.
    const value = /\.\d{3}/.test(amount) ? undefined : readNumber(amount, 0, MAX_SECONDS);
    if (value === undefined) return undefined;
    seconds = seconds * 60 + value;
  }
  // Rounding removes the floating-point error of a product such as 4.1 times 60.
  return readWholeNumber(seconds.toFixed(2), 1, MAX_SECONDS);
}

/** The hours, minutes and seconds of `90`, `2 minutes`, `1m 30s` or `1h30`. Units go largest first. */
function amountsIn(text: string): string[] | undefined {
  const parts = text.split(UNIT);
  const amounts = ['0', '0', '0'];
  // The index in `amounts` of the last unit that was read.
  let place = -1;
  for (let at = 1; at < parts.length; at += 2) {
    const next = 'hms'.indexOf(parts[at][0]);
    if (next <= place) return undefined;
    place = next;
    amounts[place] = parts[at - 1];
  }
  // A number with no unit is in the unit after the last one, or else in seconds.
  const rest = parts[parts.length - 1].trim();
  if (rest && place === 2) return undefined;
  if (rest) amounts[place < 0 ? 2 : place + 1] = rest;
  return amounts;
}
