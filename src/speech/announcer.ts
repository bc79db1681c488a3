import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { asRepeat, joinPhrases, type Phrases, plainTextOf } from '../locales/phrases.js';

/** How long a win or a loss stays in the live region before anything may replace it. */
const HOLD_MS = 400;

/** Decides when the live region changes, so that fast play does not build up a queue of speech. */
export class Announcer implements ReactiveController {
  said: Phrases = [];
  readonly #host: ReactiveControllerHost;
  #lastAsked = -Infinity;
  #heldUntil = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  /**
   * Speaks at once after a pause of `pauseMs`. In a quicker run of messages, only the newest is
   * spoken, once the run ends.
   */
  say(text: Phrases, pauseMs = 0): void {
    const now = performance.now();
    const isInRun = now - this.#lastAsked < pauseMs;
    const wait = Math.max(this.#heldUntil - now, isInRun ? pauseMs : 0);
    this.#lastAsked = now;
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.#show(text), wait);
    else this.#show(text);
  }

  /** Speaks at once, and is never dropped. */
  insist(text: Phrases): void {
    const now = performance.now();
    clearTimeout(this.#timer);
    this.#show(now < this.#heldUntil ? joinPhrases([this.said, text], ' ') : text);
    this.#heldUntil = now + HOLD_MS;
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  #show(text: Phrases): void {
    this.said = plainTextOf(text) === plainTextOf(this.said) ? asRepeat(text) : text;
    this.#host.requestUpdate();
  }
}
