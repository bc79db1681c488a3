import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Session } from './session.js';

/** The seconds left at which a screen reader is told the time. */
const SPOKEN_AT = [300, 60, 30, 10];

/** What is left of a time limit, in whole seconds, as the header shows it. */
export function secondsLeftIn({ game, info }: Session): number | undefined {
  const { timeLimit } = game.settings;
  if (!timeLimit) return undefined;
  const { clock } = info;
  const used = clock?.stopped ? clock.stopped - clock.started : info.time;
  return game.ending === 'time' ? 0 : Math.max(0, Math.ceil(timeLimit - Math.max(0, used) / 1000));
}

/** Renders the element again for each second. It sets a timer only while there is a use for one. */
export class Ticker implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #getSession: () => Session;
  readonly #tellTime: () => void;
  /** Which game's time left was last shown, and what it was. */
  #shown: { id?: string; seconds?: number } = {};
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

    const { id, seconds: before = 0 } = this.#shown;
    const seconds = secondsLeftIn(session) ?? 0;
    this.#shown = { id: session.info.id, seconds };
    const hasPassedMark = SPOKEN_AT.some((mark) => seconds <= mark && mark < before);
    if (id === session.info.id && hasPassedMark && session.game.status !== 'over') this.#tellTime();
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const session = this.#getSession();
    const wait = waitForNextRender(session);
    if (wait === undefined || !this.#host.isConnected) return;
    this.#timer = setTimeout(() => {
      session.noteTime();
      this.#host.requestUpdate();
    }, Math.ceil(wait));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}

/** In milliseconds. There is none if time will change nothing on screen. */
function waitForNextRender({ game, info, options, timeLeft }: Session): number | undefined {
  const untilNextSecond = 1000 - (info.time % 1000);
  if (game.settings.timeLimit) {
    // Once the game is over the display stops. One more render takes Undo away when time runs out.
    return timeLeft && game.status !== 'over' ? untilNextSecond : timeLeft;
  }
  const isShown = !options.bare && options.stats?.includes('time');
  return info.isRunning && isShown ? untilNextSecond : undefined;
}
