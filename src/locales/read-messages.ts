import { parsePastedJson } from '../base/json.js';
import type { Message, Table } from './translate.js';

/** In characters. A whole translation takes under a fifth of it, even written in `\u` escapes. */
const MAX_JSON_LENGTH = 100_000;

/** A page's texts, from an object or from JSON; `null` for none. It throws for anything else. */
export function readMessages(given: unknown): Partial<Table<string>> | null {
  const messages = typeof given === 'string' ? parse(given) : given;
  if (!messages) return null;
  if (typeof messages === 'object' && !Array.isArray(messages)) return messages;
  throw new TypeError('messages must be an object');
}

/** Warns of each entry that cannot be used. `known` has every key that there is. */
export function checkMessages(
  messages: object,
  known: object,
  warn: (problem: string) => void,
): void {
  for (const [key, message] of Object.entries(messages)) {
    if (!Object.hasOwn(known, key)) warn(`messages.${key} is not a known text`);
    else if (message !== undefined && !isMessage(message)) {
      warn(`messages.${key} must be a string, or plural forms that include other`);
    }
  }
}

export function isMessage(value: unknown): value is Message {
  const forms = value as Exclude<Message, string> | undefined;
  return (
    typeof value === 'string' ||
    (!!forms?.other && Object.values(forms).every((form) => typeof form === 'string'))
  );
}

function parse(text: string): unknown {
  if (text.length > MAX_JSON_LENGTH) {
    throw new RangeError(`messages must be at most ${MAX_JSON_LENGTH} characters`);
  }
  try {
    return text.trim() && parsePastedJson(text);
  } catch (cause) {
    throw new SyntaxError(`messages must be JSON (${(cause as Error).message})`, { cause });
  }
}
