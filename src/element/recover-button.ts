import type { DeclaredSettings } from '../engine/settings.js';
import { MOVES_WORTH_KEEPING } from '../progress/replaced-game.js';
import type { Source } from './game-listener.js';

/** The button stays for this many moves, because a player may press a few keys before seeing it. */
export const BUTTON_MOVES = 5;

/** A script or auto-play moves faster than anyone reads, so its moves count only after this time. */
const SCRIPT_GRACE_MS = 10_000;

/**
 * Decides how long the button that brings back a replaced game is shown. It counts moves, so it
 * needs no timer.
 */
export class RecoverButton {
  #movesLeft = 0;
  #openedAt = 0;

  get isOpen(): boolean {
    return this.#movesLeft > 0;
  }

  /** Returns whether it is shown. In a short puzzle, it would cover the board for most of the next try. */
  open({ maxMoves = Infinity }: DeclaredSettings): boolean {
    if (maxMoves < MOVES_WORTH_KEEPING) return false;
    this.#movesLeft = BUTTON_MOVES;
    this.#openedAt = performance.now();
    return true;
  }

  close(): void {
    this.#movesLeft = 0;
  }

  countMove(source: Source): void {
    if (!this.isOpen) return;
    const counts = source === 'user' || performance.now() - this.#openedAt > SCRIPT_GRACE_MS;
    if (counts) this.#movesLeft--;
  }
}
