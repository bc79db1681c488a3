import type { Warnings } from '../../base/warnings.js';
import type { GameStorage } from '../../element/properties.js';
import { mustBe } from '../../engine/arguments.js';
import { defaultStorage, isGameStorage } from './store.js';

/** A page that gives more stores than this is making a new one on every render. */
const MAX_LIKELY_STORES = 20;

/** The element's `storage`. A bad value gets a warning, and changes nothing. */
export function storageProperty(warnings: Warnings): { storage: GameStorage } {
  let given: GameStorage | undefined;
  let count = 0;
  return {
    get storage(): GameStorage {
      return given || defaultStorage();
    },
    set storage(storage: GameStorage | undefined) {
      if (storage && !isGameStorage(storage)) {
        const accepted = 'an object with getItem, setItem and removeItem';
        warnings.warnOnce(mustBe('storage', accepted, storage));
        return;
      }
      if (storage && storage !== given && ++count > MAX_LIKELY_STORES) {
        warnings.warnOnce('storage keeps changing. Make the object once, not on every render');
      }
      given = storage;
    },
  };
}
