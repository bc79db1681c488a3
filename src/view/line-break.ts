import { isEmoji } from './characters.js';

const SOFT_HYPHEN = '\u00ad';

/** Scripts that have no spaces, or that may break without one. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;
/** Opening marks, and the Thai and Lao vowels that are written before their consonant. */
const NEVER_LAST = /[\p{Ps}\p{Pi}เ-ไເ-ໄ]/u;
/** Closing marks, length marks, small kana, and the Thai and Lao vowels that follow a consonant. */
const NEVER_FIRST = /[\p{Pe}\p{Pf}\p{Po}\p{Lm}ぁぃぅぇぉっゃゅょァィゥェォッャュョะาำະາຳ]/u;

/**
 * Breaks a text as near its middle as it can: at a space or a hyphen, or else where its script
 * allows, or else, with `cutsWords`, anywhere. Gives nothing if there is no such place.
 */
export function twoLinesOf(
  characters: string[],
  { cutsWords }: { cutsWords: boolean },
): string[] | undefined {
  const middle = characters.length / 2;
  const places = [...characters.keys()]
    .filter((at) => at > 0 && !NEVER_LAST.test(characters[at - 1]))
    .filter((at) => !NEVER_FIRST.test(characters[at]))
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  const placeAfter = (allows: (character: string) => boolean): number | undefined =>
    places.find((at) => allows(characters[at - 1]));

  const natural =
    placeAfter((character) => /[ \p{Pd}/\u00ad]/u.test(character)) ??
    placeAfter((character) => UNSPACED.test(character) || isEmoji(character));
  const at = natural ?? (cutsWords ? places[0] : undefined);
  if (!at) return undefined;
  const hyphen = !natural || characters[at - 1] === SOFT_HYPHEN ? '-' : '';
  return [characters.slice(0, at).join('').trim() + hyphen, characters.slice(at).join('').trim()];
}
