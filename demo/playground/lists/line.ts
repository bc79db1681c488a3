// The ways to understand a list that is written on one line.
import { dsvFormat } from 'd3-dsv';
import { charactersOf, isEmoji } from '../../../src/features/tiles/characters.js';
import { withoutMarkers } from './markers.js';
import type { Reading } from './reading.js';

const ARROW = /\s*(?:[→⇒⟶➔➜⇨]|➡\ufe0f?|[-=–—]+>)\s*|\s+[>›»]\s+/u;
const BAR = /\s*[|•·・]\s*|\s+[/–—-]\s+/;
const SEMICOLON = /[;；؛]/;
const COMMA = /[,，、،]/;
/** Not the one in `1,000` or `1,5`. */
const LIST_COMMA = /(?<!\d),|,(?!\d)|[，、،]/;
const THOUSANDS = /^\d{1,3}(,\d{3})+$/;
/** Before each number of `1. Seed 2. Sprout`. */
const BEFORE_NUMBER = /[,;]?\s+(?=\(?\d{1,2}[.)]\s)/;
/** In `2 → Seed, 4 → Sprout`, the commas are what separates. */
const NUMBERED_PAIRS = /^\d+\D+[,;]\s*\d/;
/** As in `"Salt, pepper", Oil`. */
const QUOTED_SEPARATOR = /(^|[,;]\s*)"[^"]*[,;"][^"]*"/;
const TITLE = /^([^,;:，、]+)(?::\s|：)\s*(.+)$/;
const IDEOGRAPH = /^[\p{sc=Han}\p{sc=Hangul}]/u;

const tidy = (pieces: string[]): string[] =>
  withoutMarkers(
    pieces.map((piece) => piece.trim().replace(/^["“„](.*)["”“]$/, '$1')).filter(Boolean),
  );

export function readLine(line: string): Reading[] {
  const [, title, rest] = TITLE.exec(line) ?? [];
  const afterTitle =
    rest && !/^\d+$/.test(title) && !TITLE.test(rest.replace(/^.*?[,;]/, '')) && split(rest);
  const isTitled = afterTitle && afterTitle.every(({ texts }) => texts.length > 1);
  return isTitled ? afterTitle.map((reading) => ({ ...reading, title })) : split(line);
}

function split(line: string): Reading[] {
  const only = (pieces: string[]): Reading[] => [{ label: 'A list', texts: tidy(pieces) }];
  const characters = charactersOf(line).filter((character) => character.trim());
  // Among other arrows, an arrow is a tile.
  const isChain =
    characters.length > 2 && characters.every((each, at) => ARROW.test(each) === (at % 2 === 1));
  if (characters.every(isEmoji) && !isChain) return only(characters);

  if (/^\(?1[.)]\s.*\s\(?2[.)]\s/.test(line)) return only(line.split(BEFORE_NUMBER));
  const isChained = ARROW.test(line) && line.split(ARROW).every(Boolean);
  if (isChained && !NUMBERED_PAIRS.test(line)) return only(line.split(ARROW));
  if (QUOTED_SEPARATOR.test(line)) {
    const separator = /";|;\s*"/.test(line) ? ';' : ',';
    return only(dsvFormat(separator).parseRows(line.replace(/([,;])\s+"/g, '$1"'))[0]);
  }
  if (SEMICOLON.test(line)) return only(line.split(SEMICOLON));
  if (LIST_COMMA.test(line) || (COMMA.test(line) && !/\s/.test(line))) return byCommas(line);
  if (BAR.test(line)) return only(line.split(BAR));
  return withoutSeparator(line, characters);
}

/** `2,4,8` is no number. */
const splitNumbers = (piece: string): string[] =>
  /^\d+(,\d+){2,}$/.test(piece.trim()) && !THOUSANDS.test(piece.trim())
    ? piece.split(',')
    : [piece];

function byCommas(line: string): Reading[] {
  // With no other sign between its numbers, `64,128,256` is a list.
  const isBare = /^[\d,]+$/.test(line);
  const texts = tidy(line.split(isBare ? COMMA : LIST_COMMA).flatMap(splitNumbers));
  const readings = [{ label: 'Split at the commas', texts }];
  if (isBare && THOUSANDS.test(line)) return [...readings, { label: 'One number', texts: [line] }];

  const [, beforeAnd, last] = /^(?:(.+)\s)?(?:and|or)\s(.+?)\.?$/.exec(texts.at(-1) ?? '') ?? [];
  if (!last) return readings;
  const parted = tidy([...texts.slice(0, -1), beforeAnd ?? '', last]);
  const sentence = { label: 'The last two are separate', texts: parted };
  return beforeAnd ? [sentence, ...readings] : [sentence];
}

function withoutSeparator(line: string, characters: string[]): Reading[] {
  const whole = { label: 'One tile', texts: tidy([line]) };
  const words = line.split(/\s+/);
  const byWord = { label: 'A tile for each word', texts: tidy(words) };
  if (words.length === 1) {
    const byCharacter = { label: 'A tile for each character', texts: characters };
    const bySlash = { label: 'Split at each /', texts: tidy(line.split('/')) };
    if (bySlash.texts.length > 2) return [bySlash, whole];
    return characters.length > 2 && characters.every((each) => IDEOGRAPH.test(each))
      ? [byCharacter, whole]
      : [whole];
  }
  // Nobody means `A B C` or `10 20 50` as one name.
  const areSigns = words.every(
    (word) => charactersOf(word).length === 1 || /^\p{Sc}?(?!0\d)[\d.,]+\p{Sc}?$/u.test(word),
  );
  if (areSigns) return [byWord];
  const byEmoji = {
    label: 'A tile for each emoji and its name',
    texts: tidy(line.split(/\s+(?=\p{ExtPict})/u)),
  };
  const isNamed = isEmoji(characters[0]) && byEmoji.texts.length > 1;
  return [isNamed ? byEmoji : byWord, whole];
}
