// Reads a list as people type or paste it. Where it can mean several things, the maker is asked.
import { tilesIn } from '../design/ask-game.js';
import { MAX_NAME_LENGTH } from '../design/problems.js';
import { Refusal } from '../refusal.js';
import { readLines } from './lines.js';
import type { Reading } from './reading.js';

export const MAX_LIST_LENGTH = 5000;

/** Soft hyphens, zero-width spaces, direction marks and a terminal's colours. An emoji's joiners stay. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\p{Cc}\[[\d;]+m/gu;
/** A code fence, a ruled line, or the line with which a CSV file tells Excel its separator. */
const DECORATION = /^ *(```\w*|(?=.*[=_-]{3})[|:+ =_-]+|"?sep=."?) *(\n|$)/gim;
/** The time and the name in front of a message that is copied from a chat. */
const SENDER =
  /^(\[[\d\s,./:apm-]{4,30}\]|[\d,./-]{6,11} [\d:.]{4,8}( [ap]m)? -) [^:\n]{1,40}: /gim;
const DESCRIPTION = /(?<=\S)( [–—-]|:) .+/;
const JSON_LIKE = /^ *[[{]\s*(["“[{]|[\d\s,]{2,}\] *$)/m;

/** Gives the ways to understand a text, the likeliest first. Throws a `Refusal` if it is no list. */
export function readList(pasted: string): Reading[] {
  if (pasted.length > MAX_LIST_LENGTH) {
    throw new Refusal('That is too much text for a list of tiles. Paste only their names.');
  }
  if (/[\0\ufffd]/.test(pasted)) {
    throw new Refusal(
      'Some letters of this list were lost on the way. Open it, and paste the names from there.',
    );
  }
  if (/(https?|file):\/\/\S/i.test(pasted)) {
    throw new Refusal(
      'A link cannot be a tile. To use a picture from the web, save it, and add the file.',
    );
  }
  const text = pasted
    .normalize()
    .replace(INVISIBLE, '')
    .replace(/\r\n?|[\u2028\u2029\v]/g, '\n')
    .replace(/[^\S\n\t]/g, ' ')
    .replace(DECORATION, '')
    .replace(SENDER, '')
    .replace(/\*\*(\S[^*\n]*)\*\*/g, '$1');
  const readings = distinct(
    JSON_LIKE.test(text) ? [readJson(text)] : readLines(text).flatMap(withOrWithoutDescriptions),
  );
  const fitting = readings.filter(({ texts }) =>
    texts.every(({ length }) => length <= MAX_NAME_LENGTH),
  );
  if (fitting.length > 0 || readings.length === 0) return fitting;
  throw new Refusal(
    `A name can have ${MAX_NAME_LENGTH} letters at most. Put commas between the names.`,
  );
}

/** As in `Intern – makes coffee`. */
function withOrWithoutDescriptions(reading: Reading): Reading[] {
  const { texts } = reading;
  if (texts.length < 2 || !texts.every((text) => DESCRIPTION.test(text))) return [reading];
  return [
    {
      ...reading,
      label: 'Only the names',
      texts: texts.map((text) => text.replace(DESCRIPTION, '')),
    },
    reading,
  ];
}

function distinct(readings: Reading[]): Reading[] {
  const keys = readings.map(({ texts }) => texts.join('\n'));
  return readings.filter((_, at) => keys[at] && keys.indexOf(keys[at]) === at);
}

function readJson(text: string): Reading {
  const tiles = /^\s*[[{]/.test(text) && tilesIn(text);
  if (!tiles)
    throw new Refusal(
      'This looks like code, but not like a whole list of tiles. Paste only their names.',
    );
  if (tiles.some(({ image }) => image))
    throw new Refusal('This list names pictures. Add pictures as files.');
  return { label: 'A list', texts: tiles.map(({ text }) => text ?? '') };
}
