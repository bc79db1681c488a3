import { en } from './en.js';
import type { Messages } from './messages.js';
import { getRegistry } from './registry.js';
import type { Table, Tables } from './translate.js';

/** The game's languages that need no file, by primary subtag. A server can draw these too. */
export const LANGUAGES: Tables<keyof Messages> = { en };

export function addBuiltInLanguages(tables: Record<string, Table<keyof Messages>>): void {
  Object.assign(LANGUAGES, tables);
  for (const listener of getRegistry().listeners) listener();
}
