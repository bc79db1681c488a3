// The spellings are listed in docs/engine.md, under "Writing a position".
import { mustBe, quote } from './arguments.js';
import { isCell, MAX_SIDE, readWholeNumber, toAscii } from './numbers.js';
import { originalRows, type OriginalState } from './original-game.js';
import { WALL } from './slide.js';

type Cells = readonly (number | null)[];

/** A board as a list of rows, as one list such as `game.cells`, or as the original game saves it. */
export type PositionData = Cells | readonly Cells[] | OriginalState;

export const POSITION_ACCEPTS = 'a board such as 2 0 / 0 4';

/** An apostrophe straight after a digit is not a quote: it groups thousands, as in 1'024. */
const QUOTED = /\B["'‘’“”]([^"'‘’“”]*)["'‘’“”]/g;
const INNERMOST_BRACKETS = /\[([^[\]]+)\][,;]?/g;

/**
 * Gives the canonical text of a position, or throws a `RangeError` that names the cause.
 * A single row of cells gets the declared shape if it has that many cells, and is otherwise square.
 */
export function readPosition(
  untrimmed: string,
  declared: { columns: number; rows: number },
): string {
  const text = untrimmed.trim();
  const refusal = (cause: string): RangeError =>
    new RangeError(`${mustBe('position', POSITION_ACCEPTS, text)}: ${cause}`);

  const lines = splitLines(arrayAsText(text));
  const doubtful = findDoubtfulRow(lines);
  if (doubtful >= 0) {
    throw refusal(
      `row ${doubtful + 1} might belong to the table's frame, so fill it with 0 or remove it`,
    );
  }

  const rows = splitCells(lines.filter((line) => !isRule(line))).map((row, at) =>
    row.map((cell) => {
      const value = readCell(cell);
      if (value !== undefined) return value;
      const found = cell ? quote(cell) : 'a blank';
      throw refusal(`row ${at + 1} has ${found}, not 0, # or a power of two from 2 to 2^40`);
    }),
  );
  const cells = rows.flat();
  if (cells.every((value) => value === 0)) throw refusal('it has no tile');
  if (!hasTile(cells) && cells.filter((value) => value === 0).length < 2) {
    throw refusal('its walls leave no room for two tiles');
  }

  let columns = rows[0].length;
  const uneven = rows.findIndex((row) => row.length !== columns);
  if (uneven >= 0) {
    throw refusal(`row ${uneven + 1} is ${rows[uneven].length} wide, but row 1 is ${columns}`);
  }
  if (rows.length === 1) {
    const fills = cells.length === declared.columns * declared.rows;
    columns = fills ? declared.columns : Math.sqrt(cells.length);
  }
  if (![columns, cells.length / columns].every(isSide)) {
    const shape = `${rows[0].length} by ${rows.length}`;
    throw refusal(`it is ${shape}, not 2 to ${MAX_SIDE} a side or one row that makes a square`);
  }

  const hasDeclaredShape = columns === declared.columns && cells.length === columns * declared.rows;
  if (hasBlankAtEdge(text) || (!hasDeclaredShape && mayHaveBlankLine(untrimmed))) {
    throw refusal('it may have a blank row or column, so fill that with 0, or set size');
  }

  const canonical: string[] = [];
  while (cells.length > 0) canonical.push(cells.splice(0, columns).join(' '));
  return canonical.join(' / ').replaceAll(`${WALL}`, '#');
}

export function hasTile(cells: readonly number[]): boolean {
  return cells.some((value) => value > 0);
}

/** The rows of a canonical position. */
export function rowsOf(position: string): number[][] {
  return position.split(' / ').map((row) => row.split(' ').map(valueOf));
}

function valueOf(cell: string): number {
  return cell === '#' ? WALL : Number(cell);
}

/** Writes a board as text for `readPosition` to check. Any other value is returned unchanged. */
export function arrayAsText<Other>(value: PositionData | Other): string | Other {
  const list = originalRows(value) ?? value;
  if (!Array.isArray(list)) return value as Other;
  return list.length > 0 ? write(list, 2) : '';
}

/** Unlike `JSON.stringify`, it never throws, and it stops once a list is too long for a board. */
function write(value: unknown, depth: number): string {
  if (Array.isArray(value) && depth > 0) {
    const items = [...value.slice(0, MAX_SIDE ** depth + 1)];
    return `[${items.map((item) => write(item, depth - 1))}]`;
  }
  if (typeof value === 'string') return `"${value}"`;
  return Object(value) === value ? typeof value : String(value);
}

/**
 * True for a spreadsheet's rows when one starts with a blank cell and another ends with one. They
 * would be equally wide without them, but shifted. Tabs before every row are only indentation.
 */
function hasBlankAtEdge(text: string): boolean {
  const hasTabsBetweenCells = /\S\t\S/.test(text);
  const onlySomeRowsStartWithTab = /\n\t\S/.test(text) && /\n\S/.test(text);
  return hasTabsBetweenCells && onlySomeRowsStartWithTab && /\S\t\r?\n/.test(text);
}

/**
 * True for a spreadsheet's rows that may have a blank row or column. The reader skips those, because
 * indentation, an empty line, or a comma after each row looks the same.
 */
function mayHaveBlankLine(text: string): boolean {
  const hasEmptyLine = /\S\r?\n\r?\n\S/.test(text);
  if (/\S\t\S/.test(text)) return hasEmptyLine || /^\t|\t$/m.test(text);
  const isCsv = /[\d"][,;][\d"]/.test(text) && !text.includes('[');
  return isCsv && (hasEmptyLine || /[,;]\r?\n.*[,;]$/.test(text.trim()));
}

/** The rows and ruled lines, without quotes and brackets. */
function splitLines(typed: string): string[] {
  const text = toAscii(typed).replace(/[│┃║]/g, '|');
  // A printed array wraps after any comma, so there a line break does not end a row.
  const lines = (text.includes('[') ? text.replace(/,\s+/g, ',') : text)
    .replace(QUOTED, unquote)
    // Once for the brackets of each row, and once for those around all the rows.
    .replace(INNERMOST_BRACKETS, '$1\n')
    .replace(INNERMOST_BRACKETS, '$1\n')
    .split(/[/\r\n]/)
    .map((line) => line.trim().replace(/,$/, '').trim())
    .filter((line) => line)
    .map((line) => line.replace(/;$/, '').trim());
  // Semicolons separate rows only where nothing else does, and something else separates cells.
  const parts = lines.length === 1 ? lines[0].split(';').map((part) => part.trim()) : [];
  return parts.some((part) => /[\s,]/.test(part)) ? parts : lines;
}

/** Quotes hold one cell or whole rows. Anything else keeps them, and so is refused. */
function unquote(quoted: string, inside: string): string {
  const cell = readCell(inside.trim() || '0');
  if (cell !== undefined) return String(cell);
  return /[\s/]/.test(inside) ? `\n${inside}\n` : quoted;
}

/** True for `|---|:-:|`, `+---+` or `├───┤`, but not for `- - -`, which is empty cells. */
function isRule(line: string): boolean {
  return /^[-=+:|\s─-╿]+$/.test(line) && /[-=+:]{2}|[─-╿]/.test(line);
}

/** The index of a row that may equally be empty cells or part of a table's frame, or -1. */
function findDoubtfulRow(lines: string[]): number {
  // Markdown takes `| - | - |` for the rule under its heading.
  const mayBeRule = lines.length > 2 && /^\|?( *- *\|)+[ -]*$/.test(lines[1]);
  if (!lines.some(isRule)) return mayBeRule ? 1 : -1;

  // A band is the rows between two ruled lines. Unless each row is a band of its own, a blank row
  // in the top band may be a heading, or padding.
  let bands: string[][] = [[]];
  for (const line of lines) {
    if (isRule(line)) bands.push([]);
    else bands[bands.length - 1].push(line);
  }
  bands = bands.filter((band) => band.length > 0);
  const unevenlyRuled = bands.length > 1 && bands.some((band) => band.length > 1);
  return unevenlyRuled ? bands[0].findIndex((row) => /^[|\s]+$/.test(row)) : -1;
}

/** A bar is the table's edge if every row has it. Otherwise it has a blank cell beside it. */
function splitCells(framed: string[]): string[][] {
  const start = framed.every((row) => row.startsWith('|')) ? 1 : 0;
  const end = framed.every((row) => row.endsWith('|')) ? -1 : undefined;
  return framed.map((framedRow) => {
    const row = framedRow.slice(start, end).trim();
    if (row.includes('|')) return row.split('|').map((cell) => cell.trim() || '0');
    if (row.includes(';')) return row.split(';').map((cell) => cell.trim());
    // Two tabs, like two commas, have a blank cell between them. It is kept, and refused later.
    return row
      .replaceAll('\t\t', ',,')
      .replace(/\s+/g, ' ')
      .split(/ ?, ?| /);
  });
}

function readCell(text: string): number | undefined {
  if (/^([-._·–—−]|null)$/.test(text)) return 0;
  // Markdown may have put a backslash before it.
  if (/^(\\?#|[-−]1)$/.test(text)) return WALL;
  // A comma may group thousands, but `2,0` is as likely two cells as one decimal.
  const value = /,(?!\d{3})/.test(text) ? undefined : readWholeNumber(text, 0, 2 ** 40);
  return value !== undefined && isCell(value) ? value : undefined;
}

function isSide(length: number): boolean {
  return Number.isInteger(length) && length >= 2 && length <= MAX_SIDE;
}
