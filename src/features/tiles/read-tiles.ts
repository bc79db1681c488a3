// Reads the `tiles` attribute. It cannot use the reader of the other attributes, which removes the
// invisible characters that hold an emoji together, and whose limit is too low for a `data:`
// picture.
import { parsePastedJson } from '../../base/json.js';
import { mustBe, quote } from '../../engine/arguments.js';
import type { Faces, TileFace } from '../../element/properties.js';
import { charactersOf, isEmoji } from './characters.js';

const MAX_LENGTH = 5_000_000;
const MAX_ENTRIES = 64;
const MAX_TEXT_LENGTH = 100;
/** Far more than any list needs, even with style sheets inside its `data:` pictures. */
const MAX_BRACKETS = 50_000;

/** Invisible characters in pasted text: zero-width spaces and direction marks. Joiners stay. */
const STRAY = /[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]+/g;
/** A text that starts as JSON does, or that has a JSON object further on. */
const JSON_LIKE = /^[[{"]|\{\s*["“]/;
/** What a chat puts around a list. */
const CODE_FENCE = /^\s*```\w*\r?\n|\n```\s*$/g;
/** The line with which a CSV file tells Excel its separator. */
const SEPARATOR_LINE = /^\s*"?sep=(.)"?\r?\n/i;
const COMMA = /[,，、،]/;
const SEMICOLON = /[;；؛]/;

/** Gives a frozen list, or `null` for an empty one. Throws an error that names what is wrong. */
export function readTiles(input: string): Faces {
  if (input.length > MAX_LENGTH) refuse('tiles', `at most ${MAX_LENGTH} characters`, input);
  const pasted = input.replace(STRAY, '').replace(CODE_FENCE, '');
  const [line = '', separator] = SEPARATOR_LINE.exec(pasted) ?? [];
  const list = pasted.slice(line.length);
  const text = list.trim();
  const entries = JSON_LIKE.test(text) ? parseJson(text) : splitTexts(list, separator);
  if (entries.length > MAX_ENTRIES) refuse('tiles', `at most ${MAX_ENTRIES} entries`, text);
  const faces = entries.map((entry, at) => readEntry(entry, `tiles entry ${at + 1}`));
  return faces.some(Boolean) ? Object.freeze(faces) : null;
}

function refuse(name: string, accepted: string, value: unknown): never {
  throw new RangeError(mustBe(name, accepted, value));
}

function parseJson(text: string): unknown[] {
  // Millions of lists or objects would take seconds to parse.
  if (text.split(/[[{]/, MAX_BRACKETS).length === MAX_BRACKETS) {
    refuse('tiles', `at most ${MAX_ENTRIES} entries`, text);
  }
  let list: unknown;
  try {
    list = parsePastedJson(text.startsWith('"') ? `[${text}]` : text);
  } catch (error) {
    // A browser may quote any amount of the text.
    refuse('tiles', `valid JSON (${(error as Error).message.slice(0, 120)})`, text);
  }
  return Array.isArray(list) ? list : refuse('tiles', 'a JSON array', text);
}

/** It stops soon after the last entry that is allowed, so that a huge text is refused quickly. */
function splitTexts(list: string, declared?: string): string[] {
  const text = list.trim();
  const limit = MAX_ENTRIES + 2;
  const mark = declared ?? (COMMA.test(text) ? COMMA : SEMICOLON);
  const cells = text.split(mark, 2).length > 1 ? [] : cellsOf(list, limit);
  if (cells.some((cell) => !cell.trim())) return cells;

  if (text.length <= MAX_ENTRIES * MAX_TEXT_LENGTH) {
    const characters = charactersOf(text).filter((character) => character.trim());
    if (characters.every(isEmoji)) return characters;
  }
  const texts = text
    .split(mark, limit)
    .flatMap((piece) => piece.trim().split(/\t{0,64}[\r\n]\s*|\t/, limit));
  const endsWithSeparator = texts.at(-1) === '';
  return endsWithSeparator ? texts.slice(0, -1) : texts;
}

/** The cells, if the list is a spreadsheet's row or column. Indented or spaced-out lines are neither. */
function cellsOf(list: string, limit: number): string[] {
  const text = list.trimEnd();
  if (text.trim().includes('\t')) return text.includes('\n') ? [] : text.split('\t', limit);
  return /\S\r?\n\S/.test(text) && !text.includes('\n ') ? text.trim().split('\n', limit) : [];
}

function readEntry(entry: unknown, name: string): TileFace | null {
  const hasFields = typeof entry === 'object' && !Array.isArray(entry);
  const fields = hasFields ? { ...entry } : { text: entry };
  const face: Record<string, string> = {};
  for (const [field, value] of Object.entries(fields)) {
    if (!['text', 'image', 'name', 'color'].includes(field)) {
      throw new RangeError(`${name} takes text, image, name and color, not ${quote(field)}`);
    }
    const text = readField(field, value ?? '', `the ${field} of ${name}`);
    if (text) face[field] = text;
  }
  return Object.keys(face).length > 0 ? Object.freeze(face) : null;
}

function readField(field: string, value: unknown, name: string): string {
  if (typeof value !== 'string' && typeof value !== 'number') refuse(name, 'text', value);
  const text = `${value}`.trim();
  if (!text || field === 'image') return text;
  if (field === 'color') {
    const [, digits] = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text) ?? [];
    return digits ? `#${digits.toLowerCase()}` : refuse(name, 'like #c96 or #cc9966', value);
  }
  if (text.length > MAX_TEXT_LENGTH) refuse(name, `at most ${MAX_TEXT_LENGTH} characters`, text);
  return text.replace(/\s+/g, ' ').normalize();
}
