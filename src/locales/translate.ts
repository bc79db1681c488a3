import { formatNumber } from './numbers.js';
import { joinPhrases, type Phrases, plainTextOf } from './phrases.js';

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

/**
 * Picks the built-in table for a language tag, under the page's own `overrides`.
 * A text that neither has is English, with English numbers and plurals.
 */
export function createTranslator<Key extends string>(
  tables: Tables<Key>,
  tag: string,
  overrides?: Partial<Table<Key>> | null,
): Translator<Key> {
  const pageLang = canonicalOf(tag);
  const builtIn: Table<Key> | undefined = tables[pageLang.split('-')[0]];
  const langOf = (key: Key): string => (builtIn || isMessage(overrides?.[key]) ? pageLang : 'en');

  const phrases = (key: Key, values: Values = {}): Phrases => {
    const own = overrides?.[key];
    const lang = langOf(key);
    const form = pickForm(isMessage(own) ? own : (builtIn ?? tables.en)[key], values.count, lang);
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

export function isMessage(value: unknown): value is Message {
  const forms = value as Exclude<Message, string> | undefined;
  return (
    typeof value === 'string' ||
    (!!forms?.other && Object.values(forms).every((form) => typeof form === 'string'))
  );
}

function pickForm(message: Message, count: Values[string] | undefined, lang: string): string {
  if (typeof message === 'string') return message;
  if (typeof count !== 'number') return message.other;
  return message[new Intl.PluralRules([lang, 'en']).select(count)] ?? message.other;
}

function canonicalOf(tag: string): string {
  try {
    return tag ? `${new Intl.Locale(tag.trim().replaceAll('_', '-'))}` : 'en';
  } catch {
    return 'en';
  }
}
