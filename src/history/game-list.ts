import type { StoredItem } from '../addon/stored-item.js';
import { type Entry, readHistory, writeHistory } from './entry.js';
import { BUDGET, fit, merge } from './merge.js';

/**
 * The history in one store, or in memory if there is none. The store has the last word: each write
 * reads it first, and adds only what is new here. So two tabs lose nothing, and a deletion holds.
 */
export class GameList {
  entries: Entry[] = [];
  /** The last read or write failed. What was not written is tried again with the next. */
  isFailing = false;
  readonly item?: StoredItem;
  /** Settles when the store has first answered. */
  readonly opened: Promise<void>;
  readonly #onChange: () => void;
  #unsaved: Entry[];
  #budget = BUDGET;
  /** The store gets one call at a time. */
  #queue: Promise<void> = Promise.resolve();

  constructor(item: StoredItem | undefined, unsaved: Entry[], onChange: () => void) {
    this.item = item;
    this.#unsaved = unsaved;
    this.#onChange = onChange;
    this.opened = this.sync();
  }

  add(entries: Entry[]): void {
    this.#unsaved = [...this.#unsaved, ...entries];
    this.entries = merge(this.entries, entries);
    // In a task of its own, so that a move never waits for it.
    setTimeout(() => this.sync());
  }

  clear(): Promise<void> {
    this.#unsaved = this.entries = [];
    return this.#inTurn(async ({ storage, name }) => {
      // A page's own store may not remove anything, since the game never asks that of it.
      await storage.removeItem(name);
      if (await storage.getItem(name)) await storage.setItem(name, writeHistory([]));
      this.entries = merge(this.#unsaved);
    });
  }

  /** The browser's storage is full, and a saved game matters more than old replays. */
  shrink(): Promise<void> {
    this.#budget = Math.min(this.#budget, writeHistory(this.entries).length) / 2;
    return this.sync({ mustWrite: true });
  }

  sync({ mustWrite = false } = {}): Promise<void> {
    return this.#inTurn(async ({ storage, name }) => {
      // A text that cannot be read throws here, and so is never written over.
      const text = await storage.getItem(name);
      const stored = text ? readHistory(text).flatMap((entry) => entry ?? []) : [];
      const { length } = this.#unsaved;
      this.entries = merge(stored, this.#unsaved);
      if (length === 0 && !(mustWrite && text)) return;
      this.entries = fit(this.entries, this.#budget);
      await storage.setItem(name, writeHistory(this.entries));
      this.#unsaved = this.#unsaved.slice(length);
    });
  }

  #inTurn(job: (item: StoredItem) => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(async () => {
      try {
        if (this.item) await job(this.item);
        this.isFailing = false;
      } catch (error) {
        this.isFailing = true;
        if (isFull(error) && this.entries.some(({ record }) => record)) void this.shrink();
      }
      this.#onChange();
    }));
  }
}

export function isFull(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'QuotaExceededError';
}
