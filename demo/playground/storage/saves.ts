import { readFields } from '../../../src/features/saves/format.js';
import { prefixOf } from '../../../src/features/saves/names.js';
import { storedNames } from './memory.js';

/** Release 0.2.0 saved every game on this page under one key. */
export const KEY_IN_0_2 = 'playground';

export const hasSaves = (key: string): boolean => storedNames(prefixOf(key)).length > 0;

/** Gives a key that has no saves a copy of another key's games in progress and best scores. */
export function copySaves(from: string, to: string): void {
  if (hasSaves(to)) return;
  for (const rules of storedNames(prefixOf(from))) {
    const text = localStorage.getItem(prefixOf(from) + rules) ?? '';
    const fields = readFields(text);
    try {
      if (fields?.played || fields?.best) localStorage.setItem(prefixOf(to) + rules, text);
    } catch {
      // The storage is full. The game says so when it next saves.
    }
  }
}

export function eraseSaves(key: string): void {
  for (const rules of storedNames(prefixOf(key))) localStorage.removeItem(prefixOf(key) + rules);
}
