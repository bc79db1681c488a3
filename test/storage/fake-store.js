// A store that can be made slow, full or broken, and that several "tabs" can share.
import { nextTask } from '../support/clock.js';

export class FakeStore {
  /** `ok`, `full` (writes fail) or `down` (everything fails). */
  health = 'ok';
  texts = new Map();
  /** The calls that a slow store has yet to answer, oldest first. */
  waiting = [];
  writes = 0;

  constructor({ isSlow = false } = {}) {
    this.isSlow = isSlow;
  }

  /**
   * A `storage` for one tab. As the accounts example does, it refuses to write over text that
   * it has not read.
   */
  connect() {
    const seen = new Map();
    const call = (work) => {
      const checked = () => {
        if (this.health === 'down' || storage.isClosed) throw new Error('The store is down');
        return work();
      };
      if (!this.isSlow) return checked();
      return new Promise((resolve) => this.waiting.push(resolve)).then(checked);
    };
    const storage = {
      hasRead: ({ storageKey, size }) =>
        [...seen.keys()].some((name) => name.includes(`"${storageKey}":[${size},`)),
      getItem: (name) => call(() => seen.set(name, this.texts.get(name)).get(name) ?? null),
      setItem: (name, text) =>
        call(() => {
          if (this.health === 'full') throw new Error('The store is full');
          if (seen.get(name) !== this.texts.get(name)) throw new Error('The save has changed');
          this.writes++;
          this.texts.set(name, text);
          seen.set(name, text);
        }),
      removeItem: (name) => call(() => this.texts.delete(name)),
    };
    return storage;
  }

  /** Answers one waiting call. */
  async answer(index = 0) {
    this.waiting.splice(index, 1)[0]?.();
    await nextTask();
  }

  async answerAll() {
    await nextTask();
    while (this.waiting.length > 0) await this.answer();
  }

  /** An element that opens a copy of what is stored, as another device would. */
  reader(properties) {
    const copy = Object.assign(new FakeStore(), { texts: new Map(this.texts) });
    const element = document.createElement('game-2048');
    return Object.assign(element, { storage: copy.connect(), storageKey: 'test', ...properties });
  }
}
