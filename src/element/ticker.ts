import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { timeLeft } from '../storage/clock.js';
import type { Session } from './session.js';

/** The seconds left at which a screen reader is told the time. */
const SPOKEN_AT = [300, 60, 30, 10];

/** What the clock shows, in whole seconds. There is nothing to show with no time limit. */
export function secondsLeftIn({ game, clock }: Session): number | undefined {
  if (!game.settings.timeLimit) return undefined;
  return game.ending === 'time' ? 0 : Math.ceil(timeLeft(game, clock, clock?.stopped) / 1000);
}

/**
 * Renders the element again for each second of a time limit. It sets a timer only while the clock
 * runs.
 */
export class Countdown implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #getSession: () => Session;
  readonly #tellTime: () => void;
  /** Which clock was last shown, and what it showed. */
  #shown: { started?: number; seconds?: number } = {};
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    host: ReactiveControllerHost & Element,
    getSession: () => Session,
    tellTime: () => void,
  ) {
    this.#host = host;
    this.#getSession = getSession;
    this.#tellTime = tellTime;
    host.addController(this);
  }

  hostUpdate(): void {
    const session = this.#getSession();
    if (session.timeLeft === 0) session.catchUp();

    const { started, seconds: before = 0 } = this.#shown;
    const seconds = secondsLeftIn(session) ?? 0;
    this.#shown = { started: session.clock?.started, seconds };
    const isSameRound = started !== undefined && started === this.#shown.started;
    const hasPassedMark = SPOKEN_AT.some((mark) => seconds <= mark && mark < before);
    if (isSameRound && hasPassedMark && session.game.status !== 'over') this.#tellTime();
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const { game, timeLeft: left } = this.#getSession();
    if (left === undefined || !this.#host.isConnected) return;
    // Once the game is over the display stops. One more render takes Undo away when time runs out.
    const isTicking = game.status !== 'over' && left > 0;
    const untilNextSecond = left % 1000 || 1000;
    const wait = isTicking ? untilNextSecond : left;
    this.#timer = setTimeout(() => this.#host.requestUpdate(), wait);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
