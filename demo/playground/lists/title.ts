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
  const marked = onlyMarked(lines);
  if (marked) return marked;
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
  return isSetApart || USUAL_TITLES.test(first) || KINDS.some(isUnlike) ? [titled, whole] : [whole];
}

/** The lines around a numbered or bulleted list only introduce it, or sign off. */
function onlyMarked(lines: string[]): Reading[] | undefined {
  const start = lines.findIndex(hasMarker);
  const items = lines.filter(hasMarker);
  const isOneRun = items.every((item, at) => item === lines[start + at]);
  if (items.length < 2 || items.length === lines.length || !isOneRun) return undefined;
  const title = lines.slice(0, start).join(' ').replace(HEADING, '');
  const list = { label: 'Only the list', title, texts: withoutMarkers(items) };
  // A selection often starts just after the first marker.
  const mayLackFirst =
    start === 1 &&
    !HEADING.test(lines[0]) &&
    (/^2\D/.test(items[0]) ? /^3\D/.test(items[1]) : !/^\d/.test(items[0]));
  return mayLackFirst
    ? [list, { label: 'The first line too', texts: [lines[0], ...list.texts] }]
    : [list];
}
