import { charactersOf } from './characters.js';
import type { Faces } from '../../element/properties.js';

/**
 * The lines that stand for a text which is too long for its tile: as much of its start as fits. If
 * another tile starts like that, a second line has the text's end. If one also ends like that, the
 * second line is the tile's place on the ladder. So no two texts get the same short form.
 */
export function shortFormOf(
  text: string,
  value: number,
  faces: Faces,
  fits: (line: string) => boolean,
): string[] {
  const characters = charactersOf(text);
  const longest = (lineOf: (length: number) => string): string => {
    let length = 1;
    while (length < characters.length && fits(lineOf(length + 1))) length++;
    return lineOf(length);
  };
  const first = longest((length) => `${characters.slice(0, length).join('').trim()}.`);
  const start = first.slice(0, -1);
  const alike = faces?.filter((face) => face?.text !== text && face?.text?.startsWith(start));
  if (!alike?.length) return [first];

  const end = longest((length) => characters.slice(-length).join('')).replace(/.* /, '');
  const isTaken = alike.some((face) => face?.text?.endsWith(end));
  return [first, isTaken ? `#${Math.log2(value)}` : end];
}
