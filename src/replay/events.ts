import type { LitElement, ReactiveController } from 'lit';
import { stopGameEvents } from '../addon/stop-game-events.js';
import type { RecordError } from '../engine/index.js';

export interface Game2048ReplayEventMap {
  seek: Event;
  playingchange: Event;
  error: CustomEvent<{ readonly error: RecordError }>;
}

type Host = LitElement & { currentMove: number; playing: boolean };

/** Fires the replay's events after each render, and keeps those of its game from the page. */
export class Events implements ReactiveController {
  readonly #host: Host;
  readonly #getError: () => RecordError | undefined;
  /** The values at the last events. */
  #told: { move: number; playing: boolean; error?: RecordError } = { move: 0, playing: false };

  constructor(host: Host, getError: () => RecordError | undefined) {
    this.#host = host;
    this.#getError = getError;
    host.addController(this);
  }

  hostConnected(): void {
    for (const target of [this.#host, this.#host.renderRoot]) stopGameEvents(target);
  }

  hostUpdated(): void {
    const host = this.#host;
    const before = this.#told;
    const now = { move: host.currentMove, playing: host.playing, error: this.#getError() };
    this.#told = now;
    if (now.move !== before.move) this.#fire('seek');
    if (now.playing !== before.playing) this.#fire('playingchange');
    // It fires in a later task, so that a script after the tag has time to add its listener.
    const { error } = now;
    if (error && error !== before.error) setTimeout(() => this.#fireError(error));
  }

  #fire(type: keyof Game2048ReplayEventMap): void {
    this.#host.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }

  /** As on an image, it does not bubble, so it never reaches `window.onerror`. */
  #fireError(error: RecordError): void {
    if (error !== this.#getError()) return;
    this.#host.dispatchEvent(new CustomEvent('error', { detail: { error } }));
  }
}
