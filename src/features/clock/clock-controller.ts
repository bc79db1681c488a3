import type { GameChangeDetail } from '../../element/events.js';
import type { Feature, Parts } from '../../element/features.js';
import { timeInWords } from '../../locales/time.js';
import type { Scene } from '../../view/scene.js';
import { countTime, followGame, secondsOf, timeOf } from './stopwatch.js';
import { timeBox } from './time-box.js';

/** The seconds left at which a screen reader is told the time. */
const SPOKEN_AT = [300, 60, 30, 10];

/** Counts the time played, shows it, and ends a game whose time is up. */
export class ClockController implements Feature {
  readonly #parts: Parts;
  /** Which game's time left was last shown, and what it was. */
  #shown: { id?: string; seconds?: number } = {};
  #timer?: ReturnType<typeof setTimeout>;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  afterAttributes(): void {
    const { controller } = this.#parts;
    if (controller.progress) countTime(controller.info);
  }

  beforeAction(): void {
    countTime(this.#parts.controller.info);
    this.#endIfOutOfTime();
  }

  afterChange(change?: GameChangeDetail): void {
    const { info, game } = this.#parts.controller;
    const isPlay = change && change.cause !== 'new' && change.cause !== 'load';
    if (isPlay || (change && info.clock)) followGame(info, game);
    this.#endIfOutOfTime();
  }

  draw(scene: Scene): void {
    const { game, settings, texts } = scene;
    const seconds = (): number =>
      game ? secondsOf(this.#parts.controller.info, game) : (settings.timeLimit ?? 0);
    scene.boxes.time = () => timeBox(scene, seconds());
    if (!settings.timeLimit) return;
    scene.describeTimeLeft = () =>
      texts.phrases('timeStatus', { time: timeInWords(seconds(), texts.langOf('timeStatus')) });
  }

  hostUpdate(): void {
    const { controller, narrator } = this.#parts;
    const { info, game } = controller;
    const { id, seconds: before = 0 } = this.#shown;
    const seconds = game.settings.timeLimit ? secondsOf(info, game) : 0;
    this.#shown = { id: info.id, seconds };
    const hasPassedMark = SPOKEN_AT.some((mark) => seconds <= mark && mark < before);
    if (id === info.id && hasPassedMark && game.status !== 'over' && seconds > 0)
      narrator.tellTime();
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const wait = this.#untilNextChange;
    if (wait === undefined || !this.#parts.host.isConnected) return;
    this.#timer = setTimeout(this.#tick, Math.ceil(wait));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  readonly #tick = (): void => {
    const controller = this.#parts.controller.update();
    countTime(controller.info);
    // Another tab may have started a new round, so look there before ending this one.
    if (this.#timeLeft === 0) controller.catchUp();
    this.#parts.host.requestUpdate();
  };

  /**
   * In milliseconds, while the clock runs. It keeps running in a game that is over, if an undo can
   * still lead back to play.
   */
  get #timeLeft(): number | undefined {
    const { game, info, canUndo } = this.#parts.controller;
    const { timeLimit } = game.settings;
    const isRunning = timeLimit && info.clock && (game.status !== 'over' || canUndo);
    return isRunning ? Math.max(0, timeLimit * 1000 - timeOf(info)) : undefined;
  }

  /** In milliseconds. There is none if time will change nothing on screen, and no timer is set. */
  get #untilNextChange(): number | undefined {
    const { game, info, options } = this.#parts.controller;
    const untilNextSecond = 1000 - (timeOf(info) % 1000);
    const timeLeft = this.#timeLeft;
    if (game.settings.timeLimit) {
      // Once the game is over the display stops. One more render takes Undo away when time runs out.
      return timeLeft && game.status !== 'over' ? untilNextSecond : timeLeft;
    }
    const isShown = !options.bare && options.stats?.includes('time');
    return info.runningSince !== undefined && isShown ? untilNextSecond : undefined;
  }

  #endIfOutOfTime(): void {
    if (this.#timeLeft === 0) this.#parts.controller.apply({ type: 'end', reason: 'time' }, 'api');
  }
}
