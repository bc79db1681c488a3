/** The most columns or rows that a board can have. */
export const MAX_SIDE = 32;

/** Turns the full-width characters of East Asian keyboards, and a typeset minus, into ASCII. */
export function toAscii(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).replace('−', '-');
}

/**
 * Reads a number as people type it: `2,048`, `2 048`, `0.5`, `0,5`.
 * Gives `undefined` for anything else, and for a number outside `min` to `max`.
 */
export function readNumber(text: string, min: number, max: number): number | undefined {
  const typed = toAscii(text).trim();
  const grouped = /^[1-9]\d{0,2}([\s,_'’]\d{3})+$/.test(typed);
  const plain = grouped ? typed.replace(/\D/g, '') : typed.replace(',', '.');
  // `Number` alone would also take `0x10` and the empty text.
  if (!/^[-+.\de]+$/i.test(plain)) return undefined;
  const number = Number(plain);
  if (Number.isNaN(number) || number < min || number > max) return undefined;
  return Object.is(number, -0) ? 0 : number;
}

export function readWholeNumber(
  text: string,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): number | undefined {
  // In many countries 10.000 is ten thousand, so it must not be read as 10.
  const number = /[.．]\d{3}$/.test(text) ? undefined : readNumber(text, min, max);
  return Number.isInteger(number) ? number : undefined;
}

export function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

/** Large tiles can take a score past the safe integers, where it is rounded but still a score. */
export function isScore(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

/** True for 0, which is an empty cell, and for a power of two from 2. */
export function isCell(value: number): boolean {
  return value === 0 || (value > 1 && value === 2 ** Math.round(Math.log2(value)));
}
