import type { GameChangeDetail } from './events.js';

/** The button stays for this many moves, because a player may press a few keys before seeing it. */
export const OFFER_MOVES = 5;

/** A script or auto-play moves faster than anyone reads, so its moves count only after this time. */
const SCRIPT_GRACE_MS = 10_000;

/**
 * Decides how long the button that brings back a replaced game is shown. It counts moves, so it
 * needs no timer.
 */
export class Offer {
  #movesLeft = 0;
  #openedAt = 0;

  get isOpen(): boolean {
    return this.#movesLeft > 0;
  }

  open(): void {
    this.#movesLeft = OFFER_MOVES;
    this.#openedAt = performance.now();
  }

  close(): void {
    this.#movesLeft = 0;
  }

  countMove(source: GameChangeDetail['source']): void {
    if (!this.isOpen) return;
    const counts = source === 'user' || performance.now() - this.#openedAt > SCRIPT_GRACE_MS;
    if (counts) this.#movesLeft--;
  }
}
