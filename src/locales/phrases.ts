/** A stretch of text in one language. */
interface Phrase {
  readonly text: string;
  readonly lang: string;
}

/** A text whose parts may be in different languages, as when a page translates only some. */
export type Phrases = readonly Phrase[];

export function plainTextOf(phrases: Phrases): string {
  return phrases.map(({ text }) => text).join('');
}

/** Runs the parts together, leaving out the empty ones. Neighbours in one language become one. */
export function joinPhrases(parts: readonly Phrases[], separator = ''): Phrases {
  const joined: Phrase[] = [];
  const append = (text: string, lang: string): void => {
    const last = joined.at(-1);
    if (last?.lang === lang) joined[joined.length - 1] = { text: last.text + text, lang };
    else if (text) joined.push({ text, lang });
  };
  for (const part of parts.filter((each) => plainTextOf(each) !== '')) {
    if (joined.length > 0) append(separator, joined[joined.length - 1].lang);
    for (const { text, lang } of part) append(text, lang);
  }
  return joined;
}

/** A live region speaks only when its text changes, so a repeat gains a no-break space. */
export function asRepeat(phrases: Phrases): Phrases {
  const last = phrases.at(-1);
  return last ? joinPhrases([phrases, [{ text: '\u00a0', lang: last.lang }]]) : phrases;
}
