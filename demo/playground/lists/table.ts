// The ways to understand cells from a spreadsheet, a CSV file or a Markdown table.
import { areCounting, isFalling, withoutMarkers } from './markers.js';
import type { Reading } from './reading.js';
import { withOrWithoutTitle } from './title.js';

type Rows = string[][];

const filled = (cells: string[]): string[] => cells.filter(Boolean);

export const columnsOf = (rows: Rows): Rows =>
  [...Array(Math.max(...rows.map(({ length }) => length))).keys()]
    .map((at) => rows.map((row) => row[at] ?? ''))
    .filter((column) => column.some(Boolean));

export function readTable(cells: Rows): Reading[] {
  const all = cells
    .map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()))
    .filter((row) => row.some(Boolean));
  const width = Math.max(...all.map((row) => filled(row).length));
  if (all.length === 1) return [{ label: 'A row', texts: withoutMarkers(filled(all[0])) }];
  if (width === 1) return withOrWithoutTitle(all.flatMap(filled));

  // A title or a note has a row to itself.
  const isWide = (row: string[]): boolean => filled(row).length > 1;
  const start = all.findIndex(isWide);
  const rows = all.slice(start);
  const title = all.slice(0, start).flatMap(filled).join(' ');
  const readings =
    besideNumbers(columnsOf(rows), 'Column') ?? besideNumbers(rows, 'Row') ?? anyWay(rows);
  return readings.map((reading) => ({
    ...reading,
    title: filled([title, reading.title ?? '']).join(' '),
  }));
}

/** If one of the lines only counts, each other line may be the list. */
function besideNumbers(lines: Rows, kind: string): Reading[] | undefined {
  for (const headings of [0, 1]) {
    const bodyOf = (line: string[]): string[] => line.slice(headings);
    const numbers = lines.map((line) => filled(bodyOf(line))).find(areCounting);
    if (!numbers) continue;
    const others = lines.filter((line) => !areCounting(filled(bodyOf(line))));
    const counter = lines.find((line) => !others.includes(line)) as string[];
    return (others.length > 0 ? others : lines).map((line) => {
      const texts = filled(bodyOf(line).filter((_, at) => bodyOf(counter)[at]));
      const title = headings ? line[0] : '';
      const label = `${kind} ${title ? `“${title}”` : lines.indexOf(line) + 1}`;
      return { label, title, texts: isFalling(numbers) ? texts.reverse() : texts };
    });
  }
  return undefined;
}

function anyWay(rows: Rows): Reading[] {
  if (rows.length === 1) return [{ label: 'A row', texts: filled(rows[0]) }];
  const columns = columnsOf(rows).flatMap((column, at) =>
    withOrWithoutTitle(filled(column)).map((reading, _, { length }) => ({
      ...reading,
      label: `Column ${at + 1}${length > 1 && reading.title ? ', without its title' : ''}`,
    })),
  );
  return [...columns, { label: 'Every cell, row by row', texts: rows.flatMap(filled) }];
}
