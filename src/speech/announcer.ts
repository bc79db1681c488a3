import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** How long a win or a loss stays in the live region before anything may replace it. */
const HOLD_MS = 400;

/** Decides when the live region changes, so that fast play does not build up a queue of speech. */
export class Announcer implements ReactiveController {
  text = '';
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
  say(text: string, pauseMs = 0): void {
    const now = performance.now();
    const isInRun = now - this.#lastAsked < pauseMs;
    const wait = Math.max(this.#heldUntil - now, isInRun ? pauseMs : 0);
    this.#lastAsked = now;
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.#show(text), wait);
    else this.#show(text);
  }

  /** Speaks at once, and is never dropped. */
  insist(text: string): void {
    const now = performance.now();
    clearTimeout(this.#timer);
    this.#show(now < this.#heldUntil ? `${this.text} ${text}` : text);
    this.#heldUntil = now + HOLD_MS;
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  #show(text: string): void {
    // A region speaks only when its text changes, so a repeat gains a no-break space.
    this.text = text === this.text ? `${text}\u00a0` : text;
    this.#host.requestUpdate();
  }
}
