// Reads a list as people type or paste it. Where it can mean several things, the maker is asked.
import { dsvFormat } from 'd3-dsv';
import { tilesIn } from '../design/ask-game.js';
import { MAX_NAME_LENGTH } from '../design/problems.js';
import { Refusal } from '../refusal.js';
import { readLine } from './line.js';
import { areCounting, hasMarker } from './markers.js';
import type { Reading } from './reading.js';
import { readTable } from './table.js';
import { withOrWithoutTitle } from './title.js';

export const MAX_LIST_LENGTH = 5000;

export const LIST_TOO_LONG = 'That is too much text for a list of tiles. Paste only their names.';

/** Soft hyphens, zero-width spaces and direction marks. The joiners that hold an emoji together stay. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** A code fence, a ruled line, or the line with which a CSV file tells Excel its separator. */
const DECORATION = /^ *(```\w*|[|:+ =_-]*[=_-]{3}[|:+ =_-]*|"?sep=."?) *(\n|$)/gim;
const SEPARATORS = /^[\s,;|"]*$/;

/** Gives the ways to understand a text, the likeliest first. Throws a `Refusal` if there is none. */
export function readList(pasted: string): Reading[] {
  if (pasted.length > MAX_LIST_LENGTH) throw new Refusal(LIST_TOO_LONG);
  if (/[\0\ufffd]/.test(pasted)) {
    throw new Refusal(
      'Some letters of this list were lost on the way. Open it, and paste the names from there.',
    );
  }
  const text = pasted
    .normalize()
    .replace(INVISIBLE, '')
    .replace(/\r\n?|[\u2028\u2029\v]/g, '\n')
    .replace(/[^\S\n\t]/g, ' ')
    .replace(DECORATION, '');
  if (/(https?|file):\/\/\S/i.test(text)) {
    throw new Refusal(
      'A link cannot be a tile. To use a picture from the web, save it, and add the file.',
    );
  }
  const readings = (
    /^\s*[[{]\s*(["“[{]|[\d\s,]+\])/.test(text) ? [readJson(text)] : readText(text)
  ).filter(
    ({ texts }, at, all) =>
      texts.length > 0 &&
      at === all.findIndex((other) => other.texts.join('\n') === texts.join('\n')),
  );
  const fitting = readings.filter(({ texts }) =>
    texts.every(({ length }) => length <= MAX_NAME_LENGTH),
  );
  if (fitting.length > 0 || readings.length === 0) return fitting;
  throw new Refusal(
    `A name can have ${MAX_NAME_LENGTH} letters at most. Put commas between the names.`,
  );
}

function readJson(text: string): Reading {
  const tiles = tilesIn(text);
  if (!tiles)
    throw new Refusal(
      'This looks like code, but not like a whole list of tiles. Paste only their names.',
    );
  if (tiles.some(({ image }) => image))
    throw new Refusal('This list names pictures. Add pictures as files.');
  return { label: 'A list', texts: tiles.map(({ text }) => text ?? '') };
}

function readText(text: string): Reading[] {
  const raw = text.split('\n').filter((line) => !SEPARATORS.test(line));
  const lines = raw.map((line) => line.replace(/\s+/g, ' ').trim());
  if (lines.length === 0) return [];
  // A word processor puts a tab after each marker.
  const isMarked =
    lines.slice(1).every(hasMarker) && raw.every((line) => line.trim().split('\t').length < 3);
  const cellsBy = (mark: string): string[][] => dsvFormat(mark).parseRows(raw.join('\n'));
  if (raw.some((line) => line.trim().includes('\t')) && !(isMarked && lines.length > 1))
    return readTable(cellsBy('\t'));
  if (lines.length === 1) return readLine(lines[0]);
  if (lines.slice(1).every((line) => /\S.*\|/.test(line))) return readTable(cellsBy('|'));

  const isSetApart = /^\s*.+\n[\s,;]*\n\s*\S.*(\n.*\S.*)*\s*$/.test(text);
  const unquoted = lines.map((line) =>
    line
      .replace(/[,;，、]+$/, '')
      .replace(/^"([^"]*(?:""[^"]*)*)"$/, (_, inner: string) => inner.replaceAll('""', '"')),
  );
  const byLine = withOrWithoutTitle(unquoted, isSetApart);
  if (isMarked) return byLine;

  const isList = (line: string): boolean => readLine(line).every(({ texts }) => texts.length > 1);
  const lists = lines.filter(isList);
  if (lists.length === 0) return byLine;
  if (lines.length === 2 && !isList(lines[0]) && readLine(lines[1])[0].texts.length > 2) {
    return readLine(lines[1]).map((reading) => ({
      ...reading,
      title: lines[0].replace(/^#+ |[:：]$/, ''),
    }));
  }
  const rows = cellsBy(lists.every((line) => line.includes(';')) ? ';' : ',');
  const table = rows.filter((row) => row.filter((cell) => cell.trim()).length > 1);
  const isCounted = (line: string[]): boolean => [line, line.slice(1)].some(areCounting);
  const lanes =
    table.length > 1
      ? [...table, ...table[0].map((_, at) => table.map((row) => row[at] ?? ''))]
      : [];
  if (lanes.some(isCounted)) return readTable(rows);

  const flowing = {
    label: 'Split each line too',
    texts: lines.flatMap((line) =>
      isList(line) ? readLine(line)[0].texts : line.replace(/[,;，、]$/, ''),
    ),
  };
  if (lines.slice(0, -1).every((line) => /[,，、]$/.test(line))) return [flowing];
  const isGrid = table.length > 2 && table.every(({ length }) => length === table[0].length);
  return [...byLine, ...(isGrid ? readTable(rows) : []), flowing];
}
