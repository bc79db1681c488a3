import type { Warnings } from '../base/warnings.js';
import { mustBe } from '../engine/arguments.js';
import { readWholeNumber } from '../engine/numbers.js';
import { readValue } from '../engine/settings.js';
import type { Home } from '../storage/entry.js';
import { defaultStorage, type GameStorage, isGameStorage } from '../storage/store.js';
import type { Options } from './options.js';

/** A page that gives more stores than this is making a new one on every render. */
const MAX_LIKELY_STORES = 20;

const SCORE_READER = {
  accepts: 'a whole number from 0',
  read: (text: string) => readWholeNumber(text, 0, Number.MAX_VALUE),
};

/**
 * The values of `storage` and `best`, which have no attribute. Like attributes, they wait to be
 * applied together, and a bad one gets a warning and changes nothing.
 */
export class SaveProperties {
  readonly #warnings: Warnings;
  #storage?: GameStorage;
  #storesGiven = 0;
  #best = 0;

  constructor(warnings: Warnings) {
    this.#warnings = warnings;
  }

  get storage(): GameStorage {
    return this.#storage ?? defaultStorage();
  }

  setStorage(storage: GameStorage | null | undefined): void {
    if (storage && !isGameStorage(storage)) {
      const accepted = 'an object with getItem, setItem and removeItem';
      return this.#warnings.warnOnce(mustBe('storage', accepted, storage));
    }
    if (storage && storage !== this.#storage && ++this.#storesGiven > MAX_LIKELY_STORES) {
      this.#warnings.warnOnce('storage keeps changing. Make the object once, not on every render');
    }
    this.#storage = storage || undefined;
  }

  setBest(score: number | string | null | undefined): void {
    try {
      this.#best = Math.max(this.#best, readValue('best', score, SCORE_READER) ?? 0);
    } catch (error) {
      this.#warnings.warnOnce((error as Error).message);
    }
  }

  /** The highest best score that was set since the last call. */
  takeBest(): number {
    const best = this.#best;
    this.#best = 0;
    return best;
  }

  /** Where to save. Without a storage key it is `undefined`, and no store is touched. */
  homeOf({ storageKey }: Options): Home | undefined {
    return storageKey === null ? undefined : { storage: this.storage, key: storageKey };
  }
}
