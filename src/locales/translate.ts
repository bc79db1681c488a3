/** A text with `{placeholders}`, or its plural forms, chosen by the value of `{count}`. */
export type Message = string | ({ [Form in Intl.LDMLPluralRule]?: string } & { other: string });

export type Values = Record<string, string | number>;

export interface Translator<Key extends string> {
  /** Numbers among the values are formatted for the language; text is left as it is. */
  (key: Key, values?: Values): string;
  /** The language that the texts are in. */
  lang: string;
  number(value: number): string;
}

export type Table<Key extends string> = Record<Key, Message>;

/** By language. English stands in for whatever is missing. */
export type Tables<Key extends string> = Record<string, Table<Key>> & { en: Table<Key> };

/**
 * Picks the built-in table for a language tag, under the page's own `overrides`.
 * A language with neither gets English, with English numbers and plurals.
 */
export function createTranslator<Key extends string>(
  tables: Tables<Key>,
  tag: string,
  overrides?: Partial<Table<Key>> | null,
): Translator<Key> {
  const locale = toLocale(tag);
  const builtIn: Table<Key> | undefined = tables[locale.language];
  const lang = builtIn || overrides ? locale.baseName : 'en';
  const number = new Intl.NumberFormat([lang, 'en']).format;

  const translate = (key: Key, values?: Values): string => {
    const own = overrides?.[key];
    const message = isMessage(own) ? own : (builtIn ?? tables.en)[key];
    // An English text that stands in for a missing one keeps English plurals.
    const text = pickForm(message, values?.count, builtIn || message === own ? lang : 'en');
    if (!values) return text;
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : placeholder;
      return typeof value === 'number' ? number(value) : value;
    });
  };
  return Object.assign(translate, { lang, number });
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

function toLocale(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag.trim().replaceAll('_', '-'));
  } catch {
    return new Intl.Locale('en');
  }
}
