import type { Game } from '../engine/game.js';
import { prefixOf } from './names.js';
import { decodeSave, encodeSave, peekSave } from './saved-game.js';

type WarnOnce = (problem: string, detail: unknown) => void;

/** How many combinations of settings one storage key keeps: over a year of daily seeds. */
const MAX_SAVES = 400;

/** A shorter game is written on every change. A longer one costs too much, so it waits a little. */
const LONG_GAME_MOVES = 5000;
const BATCH_MS = 500;

/** The place in `localStorage` of one storage key and one combination of settings. */
export class SaveSlot {
  /** The highest best score that has been seen here, from any tab. */
  best = 0;
  readonly #prefix: string;
  #key: string;
  /** The text as this tab last read or wrote it. Any other text is newer play from elsewhere. */
  #seen: string | null = null;
  #waiting?: Game;
  #batch?: AbortController;
  readonly #warn: WarnOnce;

  constructor(storageKey: string, settingsId: string, warn: WarnOnce) {
    this.#warn = warn;
    this.#prefix = prefixOf(storageKey);
    this.#key = this.#prefix + settingsId;
  }

  /** The stored game, if it is one that this tab has not seen. */
  readNewer(): Game | undefined {
    return this.#attempt(() => {
      for (;;) {
        const text = localStorage.getItem(this.#key);
        if (text === null || text === this.#seen) return undefined;
        const stored = peekSave(text);
        const game = stored && decodeSave(stored);
        this.best = Math.max(this.best, stored?.best ?? 0);
        if (game) {
          this.#waiting = undefined;
          this.#seen = this.#attempt(() => this.#raiseBest(text)) ?? text;
          return game;
        }
        // Unreadable text may belong to a newer release. Keep it, and write under the next name.
        this.#warn('a saved game cannot be read, and is left as it is', this.#key);
        this.#key += '+';
      }
    });
  }

  write(game: Game, best: number): void {
    this.best = Math.max(this.best, best);
    this.#waiting = game;
    if (game.moves < LONG_GAME_MOVES) return this.flush();
    if (this.#batch) return;

    const { signal } = (this.#batch = new AbortController());
    const flush = (): void => this.flush();
    const timer = setTimeout(flush, BATCH_MS);
    signal.onabort = () => clearTimeout(timer);
    for (const type of ['pagehide', 'visibilitychange', 'blur']) {
      addEventListener(type, flush, { signal });
    }
  }

  /** Writes what is waiting, unless another tab has played since: its game is the newer one. */
  flush(): void {
    const game = this.#waiting;
    this.#batch?.abort();
    this.#batch = this.#waiting = undefined;
    if (!game) return;
    this.#attempt(() => {
      const text = localStorage.getItem(this.#key);
      if (text === null) this.#makeRoom();
      if (text === null || text === this.#seen)
        this.#seen = this.#store(encodeSave(game, this.best));
      else this.#raiseBest(text);
    });
  }

  /** Puts our best score into another tab's save, if it is higher. Gives the text now stored. */
  #raiseBest(text: string): string {
    const stored = peekSave(text);
    if (!stored || stored.best >= this.best) return text;
    return this.#store(JSON.stringify({ ...stored, best: this.best }));
  }

  #store(text: string): string {
    localStorage.setItem(this.#key, text);
    return text;
  }

  /** Drops this storage key's least recently played games, to leave room for one more. */
  #makeRoom(): void {
    // Unreadable text is never dropped: it is somebody's game, and the way to the save beside it.
    Object.keys(localStorage)
      .filter((key) => key.startsWith(this.#prefix) && !(`${key}+` in localStorage))
      .map((key) => ({ key, played: peekSave(localStorage.getItem(key))?.played ?? NaN }))
      .filter(({ played }) => played >= 0)
      .sort((a, b) => b.played - a.played)
      .slice(MAX_SAVES - 1)
      .forEach(({ key }) => localStorage.removeItem(key));
  }

  /** Storage can be blocked or full. Play goes on regardless. */
  #attempt<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch (error) {
      this.#warn('the game cannot be saved', error);
      return undefined;
    }
  }
}
