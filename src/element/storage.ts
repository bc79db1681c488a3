import type { Game } from '../engine/game.js';
import { decodeSave, encodeSave, peekSave, type SavedGame } from './saved-game.js';
import { warn } from './warn.js';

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
  #waiting?: SavedGame;
  #batch?: AbortController;
  #warned = false;

  constructor(storageKey: string, settingsId: string) {
    this.#prefix = `game-2048:${JSON.stringify(storageKey)}:`;
    this.#key = this.#prefix + settingsId;
  }

  /** The stored game, if it is one that this tab has not seen. */
  readNewer(): Game | undefined {
    return this.#attempt(() => {
      for (let text; (text = localStorage.getItem(this.#key)) !== this.#seen;) {
        this.#seen = null;
        if (text === null) break;
        const stored = peekSave(text);
        const game = stored && decodeSave(stored);
        this.best = Math.max(this.best, stored?.best ?? 0);
        if (game) {
          this.#seen = text;
          this.#waiting = undefined;
          // Two tabs that write at the same instant could otherwise lower the best score.
          if (stored.best < this.best) this.#store({ game, best: this.best });
          return game;
        }
        // Unreadable text may belong to a newer release. It stays, and we move next door.
        this.#warnOnce(`the saved game under ${this.#key} cannot be read, and is left as it is`);
        this.#key += '+';
      }
      return undefined;
    });
  }

  write(saved: SavedGame): void {
    this.#waiting = saved;
    if (saved.game.moves < LONG_GAME_MOVES) return this.flush();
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
    const saved = this.#waiting;
    this.#batch?.abort();
    this.#batch = this.#waiting = undefined;
    if (!saved) return;
    this.#attempt(() => {
      const text = localStorage.getItem(this.#key);
      if (text === null) this.#makeRoom();
      this.best = Math.max(this.best, saved.best);
      if (text === null || text === this.#seen) this.#store({ ...saved, best: this.best });
    });
  }

  #store(saved: SavedGame): void {
    const text = encodeSave(saved);
    localStorage.setItem(this.#key, text);
    this.#seen = text;
  }

  /** Drops this storage key's least recently played games, to leave room for one more. */
  #makeRoom(): void {
    Object.keys(localStorage)
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => ({ key, played: peekSave(localStorage.getItem(key))?.played ?? 0 }))
      .filter(({ played }) => played)
      .sort((a, b) => b.played - a.played)
      .slice(MAX_SAVES - 1)
      .forEach(({ key }) => localStorage.removeItem(key));
  }

  /** Storage can be blocked or full. Play goes on regardless. */
  #attempt<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch (error) {
      this.#warnOnce(`the game cannot be saved (${error})`);
      return undefined;
    }
  }

  #warnOnce(problem: string): void {
    if (!this.#warned) warn(problem);
    this.#warned = true;
  }
}
