const SOFT_HYPHEN = '\u00ad';

/** Where a line may end: patterns for the character before the break, and for the one after it. */
const BREAKS: [before: RegExp, after: RegExp][] = [
  [/[ \p{Pd}/\u00ad]/u, /./],
  // Chinese, Japanese, Korean and emoji need no space.
  [/[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{ExtPict}\p{RI}]/u, /./],
  // Nor do Thai and Lao, where these vowels always start a syllable.
  [/./, /[เ-ไເ-ໄ]/],
];
/** Opening marks, vowels that are written before their consonant, and signs that stack the next. */
const NEVER_LAST = /(?:[\p{Ps}\p{Pi}เ-ไເ-ໄ]|\u094d|\u1039|\u17d2)$/u;
/** Closing marks, length marks, small kana, and vowels that are written after their consonant. */
const NEVER_FIRST = /[\p{Pe}\p{Pf}\p{Po}\p{Lm}ぁぃぅぇぉっゃゅょァィゥェォッャュョะาำະາຳ]/u;
const USES_HYPHENS = /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]/u;

/**
 * The ways to put a text on two lines, each as near the middle as it can be: `natural` breaks where
 * its script allows, and `forced` may cut a word. Either is absent if the text has no such place.
 */
export function twoLinesOf(characters: string[]): { natural?: string[]; forced?: string[] } {
  const middle = characters.length / 2;
  const places = [...characters.keys()]
    .filter((at) => at > 0 && !NEVER_LAST.test(characters[at - 1]))
    .filter((at) => !NEVER_FIRST.test(characters[at]))
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  const [natural] = BREAKS.flatMap(([before, after]) =>
    places.filter((at) => before.test(characters[at - 1]) && after.test(characters[at])),
  );
  const breakAt = (at?: number): string[] | undefined => {
    if (!at) return undefined;
    const [before, after] = [characters[at - 1], characters[at]];
    const cutsWord =
      before === SOFT_HYPHEN || (USES_HYPHENS.test(before) && USES_HYPHENS.test(after));
    const first = characters.slice(0, at).join('').trim();
    return [cutsWord ? `${first}-` : first, characters.slice(at).join('').trim()];
  };
  return { natural: breakAt(natural), forced: breakAt(places[0]) };
}
