import { bytesOf, makeRoom } from './budget.js';
import { encodeSave, type SaveData } from './format.js';
import { nameAfter, prefixOf } from './names.js';
import { isPromise, type Steps } from './steps.js';
import type { StorageLocation } from './store.js';

/** A store that answers this many names with unreadable text is broken, and is not written to. */
const MAX_UNREADABLE = 10;

/** Room for about 3,000 more moves, so that the other saves are not measured at every move. */
const SPARE_BYTES = 2000;

/** One save in a store: its name, the text last seen there, and the space reserved for it. */
export class StoreEntry {
  readonly location: StorageLocation;
  /** The name that is tried first. */
  readonly name: string;
  /** The last read gave a promise. */
  isSlow = false;
  /** The names that held unreadable text at the last read, with that text. */
  unreadable = new Map<string, unknown>();
  #writeName: string;
  /** The text that we last read or wrote, and the one that we last tried to write. */
  #seen?: string;
  #sent?: string;
  #reservedBytes = 0;

  constructor(location: StorageLocation, settingsId: string) {
    this.location = location;
    this.name = this.#writeName = prefixOf(location.key) + settingsId;
  }

  /** The last read found a save, or the last write made one. */
  get exists(): boolean {
    return this.#seen !== undefined;
  }

  /** Reads the save. Text that is new to us goes to `accept`, which says if it could be read. */
  *read(accept: (text: string) => boolean): Steps {
    const unreadable = new Map<string, unknown>();
    for (let name = this.name; unreadable.size < MAX_UNREADABLE; name = nameAfter(name)) {
      const answer = this.location.storage.getItem(name);
      this.isSlow = isPromise(answer);
      const text = (yield answer) ?? undefined;
      if (text === undefined || this.#isReadable(name, text, accept)) {
        if (text === undefined) this.#reservedBytes = 0;
        this.#seen = text;
        this.#writeName = name;
        this.unreadable = unreadable;
        return;
      }
      // It may belong to a newer release. Keep it, and use the next name.
      unreadable.set(name, text);
    }
    throw new TypeError('The store gives no text that can be read as a save');
  }

  /** Writes under the name that the last read chose. */
  *write(save: SaveData): Steps {
    const { storage, key } = this.location;
    const name = this.#writeName;
    const text = encodeSave(save);
    if (text === this.#seen) return;
    if (bytesOf(name, text) > this.#reservedBytes) {
      const bytes = bytesOf(name, text) + SPARE_BYTES;
      const isPlayed = save.played > 0;
      if (!makeRoom(storage, { name, prefix: prefixOf(key), bytes, isPlayed }) && !isPlayed) return;
      this.#reservedBytes = bytes;
    }
    this.#sent = text;
    yield storage.setItem(name, text);
    this.#seen = text;
    this.#sent = undefined;
  }

  #isReadable(name: string, text: unknown, accept: (text: string) => boolean): text is string {
    if (typeof text !== 'string' || text === this.unreadable.get(name)) return false;
    // A write that seemed to fail may have arrived after all.
    return text === this.#seen || text === this.#sent || accept(text);
  }
}
