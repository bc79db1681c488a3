// Tells a table from a plain list of lines, and from a list that runs over several.
import { dsvFormat } from 'd3-dsv';
import { readLine } from './line.js';
import { areCounting, hasMarker } from './markers.js';
import type { Reading } from './reading.js';
import { columnsOf, readTable } from './table.js';
import { withOrWithoutTitle } from './title.js';

const ONLY_SEPARATORS = /^[\s,;|"]*$/;
const LAST_SEPARATOR = / ?[,;，、]+$| (→|->)$/;
/** An empty line follows the first line, and no other. */
const FIRST_APART = /^.+\n\n+.+(\n.+)*$/;

const unquoted = (line: string): string =>
  /^"([^"]|"")*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line;

const isList = (line: string): boolean => readLine(line).every(({ texts }) => texts.length > 1);

export function readLines(text: string): Reading[] {
  const all = text.split('\n').map((line) => (ONLY_SEPARATORS.test(line) ? '' : line));
  const raw = all.filter(Boolean);
  const lines = raw.map((line) => line.replace(/\s+/g, ' ').trim());
  const cellsBy = (separator: string): string[][] => dsvFormat(separator).parseRows(raw.join('\n'));
  const tabs = Math.max(0, ...raw.map((line) => line.trim().split('\t').length - 1));
  // A word processor puts one tab after each marker.
  const isMarked = lines.filter(hasMarker).length > Math.max(1, lines.length / 3) && tabs < 2;
  if (tabs > 0 && !isMarked) return readTable(cellsBy('\t'));
  if (lines.length < 2) return lines.flatMap(readLine);
  if (lines.slice(1).every((line) => /\S.*\|/.test(line))) return readTable(cellsBy('|'));

  const items = lines.map((line) => unquoted(line.replace(LAST_SEPARATOR, '')));
  const byLine = withOrWithoutTitle(items, FIRST_APART.test(all.join('\n').trim()));
  const lists = lines.filter(isList);
  if (isMarked || lists.length === 0) return byLine;
  if (lines.length === 2 && !isList(lines[0]) && readLine(lines[1])[0].texts.length > 2) {
    const title = items[0].replace(/^#+ |[:：]$/, '');
    return readLine(lines[1]).map((reading) => ({ ...reading, title }));
  }

  const rows = cellsBy(lists.every((line) => line.includes(';')) ? ';' : ',');
  const table = rows.filter((row) => row.filter((cell) => cell.trim()).length > 1);
  const isCounted = (cells: string[]): boolean => [cells, cells.slice(1)].some(areCounting);
  if (table.length > 1 && [...table, ...columnsOf(table)].some(isCounted)) return readTable(rows);

  const texts = lines.flatMap((line, at) => (isList(line) ? readLine(line)[0].texts : items[at]));
  const flowing = { label: 'Split each line too', texts };
  if (lines.slice(0, -1).every((line) => /[,，、]$/.test(line))) return [flowing];
  const isGrid = table.length > 2 && table.every(({ length }) => length === table[0].length);
  return [...byLine, ...(isGrid ? readTable(rows) : []), flowing];
}
