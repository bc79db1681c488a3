// The entry `game-2048-element/locales`.
import type { AllMessages } from './add-language.js';
import { LANGUAGES as COACH } from './coach.js';
import { en } from './en.js';
import { LANGUAGES as HISTORY } from './history.js';
import { checkMessages, isMessage, readMessages } from './read-messages.js';
import { changeTable } from './registry.js';
import { LANGUAGES as REPLAY } from './replay-own.js';
import { LANGUAGES as SHARE } from './share.js';
import { LANGUAGES as SOUND } from './sound.js';
import { canonicalOf } from './tags.js';

/**
 * Adds a page's own texts for a language to every element of the package, now and later. They may
 * be only some of the texts. Each replaces the one that the language has already.
 */
export function registerMessages(tag: string, messages: Partial<AllMessages> | string): void {
  const canonical = canonicalOf(tag);
  if (!canonical) {
    const given = typeof tag === 'string' ? JSON.stringify(tag.slice(0, 60)) : typeof tag;
    throw new RangeError(`tag must be a language tag such as "de" or "pt-BR", not ${given}`);
  }
  const table = readMessages(messages);
  // A promise or a Map has no keys of its own, so it would look like an empty table.
  if (!table || table instanceof Promise || table instanceof Map) {
    throw new TypeError('messages must be an object with a text for each key');
  }
  const english = { ...en, ...COACH.en, ...REPLAY.en, ...HISTORY.en, ...SHARE.en, ...SOUND.en };
  checkMessages(table, english, (problem) =>
    console.warn(`registerMessages("${canonical}"): ${problem}.`),
  );
  const good = Object.entries(table).filter(([, message]) => isMessage(message));
  // An extension such as `-u-nu-latn` chooses the digits, and not the texts.
  const { baseName } = new Intl.Locale(canonical);
  changeTable(baseName, (earlier) => ({ ...earlier, ...Object.fromEntries(good) }));
}
