import { charactersOf, isEmoji } from '../../../src/features/tiles/characters.js';
import { hasMarker, withoutMarkers } from './markers.js';
import type { Reading } from './reading.js';

const HEADING = /^#+\s|[:：]$/;

/** What people write above a column. Any of them could also be a tile. */
const USUAL_TITLES =
  /^(my |our |the )?(tile |game )?(tiles?|names?|texts?|labels?|words?|items?|emojis?|values?|titles?|list|stages?|levels?|steps?)$/i;

/** Items of one kind, under a line that is not of that kind, have a title. */
const KINDS: ((text: string) => boolean)[] = [
  (text) => isEmoji(charactersOf(text)[0]),
  (text) => /^\p{Sc}?\d/u.test(text),
  (text) => charactersOf(text).length === 1,
  (text) => text !== text.toUpperCase(),
  (text) => text.split(' ').length < 3,
];

/** Reads lines as one tile each. `isSetApart` says that an empty line follows only the first. */
export function withOrWithoutTitle(lines: string[], isSetApart = false): Reading[] {
  const [first, ...rest] = lines;
  const titled = {
    label: 'The first line is a title',
    title: first.replace(HEADING, '').trim(),
    texts: withoutMarkers(rest),
  };
  const whole = { label: 'A tile for each line', texts: withoutMarkers(lines) };
  if (rest.length < 2) return [whole];
  if (HEADING.test(first) && !rest.every((line) => HEADING.test(line))) return [titled];
  const isUnlike = (isOfKind: (text: string) => boolean): boolean =>
    !isOfKind(first) && rest.every(isOfKind);
  if (isUnlike(hasMarker)) return [titled];
  return isSetApart || USUAL_TITLES.test(first) || KINDS.some(isUnlike) ? [titled, whole] : [whole];
}
