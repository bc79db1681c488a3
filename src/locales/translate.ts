import { formatNumber } from './numbers.js';
import { joinPhrases, type Phrases, plainTextOf } from './phrases.js';
import { isMessage } from './read-messages.js';
import type { AddedTable } from './registry.js';
import { canonicalOf, languageOf, tagsFor } from './tags.js';

/** A text with `{placeholders}`, or its plural forms, chosen by the value of `{count}`. */
export type Message = string | ({ [Form in Intl.LDMLPluralRule]?: string } & { other: string });

export type Values = Record<string, string | number | Phrases>;

export interface Translator<Key extends string> {
  /** Numbers among the values are formatted for the text's language; text is left as it is. */
  (key: Key, values?: Values): string;
  /** The same text, with the language of each part of it. */
  phrases(key: Key, values?: Values): Phrases;
  langOf(key: Key): string;
}

export type Table<Key extends string> = Record<Key, Message>;

/** By language. English stands in for whatever is missing. */
export type Tables<Key extends string> = Record<string, Table<Key>> & { en: Table<Key> };

/** Where a text may come from, and the language that it then has. */
type Source = [table: AddedTable | null | undefined, lang: string];

/**
 * Each text is the first of: the element's `overrides`; the `added` languages, by region, script
 * and language; the built-in table; and English, which has English numbers and plurals too.
 */
export function createTranslator<Key extends string>(
  tables: Tables<Key>,
  tag: string,
  overrides?: AddedTable | null,
  added = new Map<string, AddedTable>(),
): Translator<Key> {
  const pageLang = (tag && canonicalOf(tag)) || 'en';
  const sources: Source[] = [
    [overrides, pageLang],
    ...tagsFor(pageLang, [...added.keys()]).map((each): Source => [added.get(each), pageLang]),
    [tables[languageOf(pageLang)], pageLang],
    [added.get('en'), 'en'],
  ];
  const lookUp = (key: Key): { message: Message; lang: string } => {
    for (const [table, lang] of sources) {
      const message = table?.[key];
      if (isMessage(message)) return { message, lang };
    }
    return { message: tables.en[key], lang: 'en' };
  };
  const langOf = (key: Key): string => lookUp(key).lang;

  const phrases = (key: Key, values: Values = {}): Phrases => {
    const { message, lang } = lookUp(key);
    const form = pickForm(message, values.count, lang);
    // Splitting by a pattern with a group puts the placeholders at the odd places.
    const parts = form.split(/(\{\w+\})/).map((piece, at) => {
      const name = piece.slice(1, -1);
      const value = at % 2 === 1 && Object.hasOwn(values, name) ? values[name] : piece;
      if (typeof value === 'object') return value;
      return [{ text: typeof value === 'number' ? formatNumber(value, lang) : value, lang }];
    });
    return joinPhrases(parts);
  };
  const translate = (key: Key, values?: Values): string => plainTextOf(phrases(key, values));
  return Object.assign(translate, { phrases, langOf });
}

function pickForm(message: Message, count: Values[string] | undefined, lang: string): string {
  if (typeof message === 'string') return message;
  if (typeof count !== 'number') return message.other;
  return message[new Intl.PluralRules([lang, 'en']).select(count)] ?? message.other;
}
