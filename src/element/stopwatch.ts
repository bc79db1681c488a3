import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameChangeDetail } from './events.js';
import type { Session } from './session.js';

/** Times a game that has no time limit, from its first move. It pauses at a win or a loss. */
export class Stopwatch implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #getSession: () => Session;
  /** In milliseconds, up to `#runningSince`. */
  #counted = 0;
  #runningSince?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost & Element, getSession: () => Session) {
    this.#host = host;
    this.#getSession = getSession;
    host.addController(this);
  }

  get seconds(): number {
    return Math.floor(this.#elapsed / 1000);
  }

  follow({ cause, game }: GameChangeDetail): void {
    const isAnotherGame = cause === 'new' || cause === 'load';
    this.#counted = isAnotherGame ? 0 : this.#elapsed;
    this.#runningSince = isAnotherGame || game.status !== 'playing' ? undefined : performance.now();
  }

  /** A timer is set only while there is a running time to show. */
  hostUpdated(): void {
    clearTimeout(this.#timer);
    const { game, options } = this.#getSession();
    const isShown = this.#host.isConnected && !options.bare && options.stats?.includes('time');
    if (this.#runningSince === undefined || !isShown || game.settings.timeLimit) return;
    this.#timer = setTimeout(() => this.#host.requestUpdate(), 1000 - (this.#elapsed % 1000));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  get #elapsed(): number {
    const now = performance.now();
    return this.#counted + now - (this.#runningSince ?? now);
  }
}
