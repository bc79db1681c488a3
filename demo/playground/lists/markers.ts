// What people put in front of the items of a list.

const BULLET = /^(?:[-*+–—>]\s+(?:\[[ xX]?\]\s+)?|[•◦▪▫‣⁃●○■□·・☐\uf0b7\uf0a7]\s*|-(?=\p{L}))/u;

/** `1.`, `(1)`, `1、`, `①` and `a)`, and `2 = ` or `2: ` for the tile's own number. `1.5` and `1:30` are items. */
const NUMBER =
  /^(?:[(（#]?\p{Nd}{1,5}\s?(?:[.．)）:：=、]|\s[-–—→]|[-=]>)>?(?:\s+|(?!\p{Nd}))|[①-⑳]\s*|\(?[a-z]\)\s+)/u;

const LEADING_NUMBER = /^(\d+)\s+(?=\D)/;

/** A line that is only a marker is an item, as is the `1.` of a list of ordinals. */
const strip = (line: string, marker: RegExp): string => line.replace(marker, '') || line;

const withoutMarker = (line: string): string =>
  strip(strip(line, BULLET), NUMBER).replace(/^(__|`)(.+)\1$/, '$2');

export const hasMarker = (line: string): boolean =>
  [BULLET, NUMBER].some((marker) => strip(line, marker) !== line);

/** Whether these count the items, as 1, 2, 3, or are their tiles, as 2, 4, 8, either way round. */
export function areCounting(texts: string[]): boolean {
  const numbers = texts.map((text) =>
    Number(text.normalize('NFKC').replace(/[.,\s](?=\d{3}$)|[.)]$/g, '') || NaN),
  );
  const rising = isFalling(texts) ? [...numbers].reverse() : numbers;
  const follow = (next: (before: number) => number): boolean =>
    rising.slice(1).every((each, at) => each === next(rising[at]));
  return (
    rising.length > 1 &&
    rising[0] <= 2 &&
    (follow((before) => before + 1) || follow((before) => before * 2))
  );
}

/** A list that goes from the largest tile down to the 2. */
export const isFalling = (texts: string[]): boolean =>
  texts.length > 1 && texts.at(-1) === '2' && texts.at(-2) === '4';

/** Takes the markers off, if every item has one. `2 Seed` has one only if the numbers count. */
export function withoutMarkers(items: string[]): string[] {
  const numbers = items.map((item) => /^\d+/.exec(item)?.[0] ?? '');
  const inOrder = (texts: string[]): string[] => (isFalling(numbers) ? texts.reverse() : texts);
  if (items.filter(hasMarker).length > items.length / 2) return inOrder(items.map(withoutMarker));
  const isCounted = items.every((item) => LEADING_NUMBER.test(item)) && areCounting(numbers);
  const rest = items.map((item) => item.replace(LEADING_NUMBER, ''));
  // In `1 day, 2 days, 3 days`, the numbers are the point.
  return isCounted && new Set(rest).size === rest.length && rest.length > 2 ? inOrder(rest) : items;
}
