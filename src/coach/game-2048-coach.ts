import type { CSSResultGroup, TemplateResult } from 'lit';
import { AddOn } from '../addon/add-on.js';
import { DEFAULT_PACE, readPace } from '../addon/pace.js';
import { Attributes } from '../base/attributes.js';
import type { TypedListeners } from '../base/listeners.js';
import { keepGesture } from '../base/own-input.js';
import { reflect } from '../base/reflect.js';
import type { Game2048, GameChangeDetail } from '../element.js';
import { type CoachMessages, LANGUAGES } from '../locales/coach.js';
import { Advisor } from './advisor.js';
import { afterRelease } from './after-release.js';
import { Autoplay } from './autoplay.js';
import { Hint, type HintDetail } from './hint.js';
import { styles } from './styles.js';
import { coachView } from './view.js';

export interface Game2048CoachEventMap {
  hint: CustomEvent<HintDetail>;
  playingchange: Event;
}

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging --
   The class inherits these methods, and the interface gives them its events. */
export interface Game2048Coach {
  addEventListener: TypedListeners<Game2048Coach, Game2048CoachEventMap>;
  removeEventListener: TypedListeners<Game2048Coach, Game2048CoachEventMap>;
}

/**
 * Hints and auto-play for a `<game-2048>`.
 *
 * @tag game-2048-coach
 *
 * @attr {string} for - The `id` of the game to serve. By default, the game around the coach.
 * @attr {boolean} autoplay - Starts auto-play by itself, unless the player prefers reduced motion.
 * @attr {number} [pace=250] - Milliseconds a move in auto-play, 0 to 60000.
 * @attr {string} messages - Replaces any of the texts: a JSON object.
 *
 * @fires {CustomEvent<{ direction: Direction }>} hint - A hint is shown.
 * @fires {Event} playingchange - Auto-play started or stopped.
 *
 * @csspart button - Both buttons.
 * @csspart hint - The Hint button, which also shows the hint.
 * @csspart autoplay - The Auto-play button.
 * @csspart pace - The box with the speed slider.
 */
export class Game2048Coach extends AddOn<CoachMessages> {
  static override styles: CSSResultGroup = styles;

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'autoplay', 'pace'];
  }

  readonly #advisor = new Advisor(this);
  readonly #autoplay: Autoplay = new Autoplay(this, this.#advisor);
  readonly #pace = new Attributes(
    this,
    this.warnings,
    { pace: readPace },
    ({ pace }: { pace?: number }) => pace ?? DEFAULT_PACE,
  );
  readonly #hint = new Hint(this, this.#advisor);

  constructor() {
    super('game-2048-coach', LANGUAGES);
    this.takeEarlyProperties(['autoplay', 'pace', 'playing']);
  }

  /** Starts auto-play by itself, unless the player prefers reduced motion. */
  get autoplay(): boolean {
    return this.hasAttribute('autoplay');
  }

  set autoplay(autoplay: boolean | null | undefined) {
    this.toggleAttribute('autoplay', !!autoplay);
  }

  /** Milliseconds a move in auto-play. */
  get pace(): number {
    return this.#pace.value;
  }

  set pace(pace: number | string | null | undefined) {
    reflect(this, 'pace', pace);
  }

  /** Whether auto-play is on, even while it waits out of sight. Setting it is like pressing the button. */
  get playing(): boolean {
    return this.#autoplay.playing;
  }

  set playing(playing: boolean | null | undefined) {
    this.#autoplay.request(!!playing);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    const addedOrRemoved = (old === null) !== (value === null);
    if (name === 'autoplay' && addedOrRemoved) {
      this.#autoplay.attributeChanged();
    } else if (name === 'pace' && old !== value) {
      this.#pace.commit();
      this.#autoplay.paceChanged();
    }
  }

  /** @internal */
  protected override render(): TemplateResult {
    const live = this.renderPass === 'live';
    return coachView({
      texts: this.texts,
      ready: !live || this.servedGame?.status === 'playing',
      playing: live && this.playing,
      pace: this.pace,
      hint: this.#hint.direction,
      hintCount: this.#hint.count,
      askForHint: this.#askForHint,
      togglePlay: this.#togglePlay,
      setPace: (pace) => (this.pace = pace),
      startDrag: this.#startDrag,
      focusGame: this.#focusGame,
      passEnter: this.#passEnter,
    });
  }

  /** @internal */
  protected override linked(game: Game2048 | undefined): void {
    this.#hint.clear();
    this.#autoplay.useGame(game);
    this.requestUpdate();
  }

  /** @internal */
  protected override gameChanged(change: GameChangeDetail): void {
    this.#hint.clear();
    this.#autoplay.gameChanged(change);
    this.requestUpdate();
  }

  readonly #askForHint = (click: MouseEvent): void => {
    if (!this.#acceptClick(click)) return;
    this.playing = false;
    if (this.servedGame) this.#hint.ask(this.servedGame);
  };

  readonly #togglePlay = (click: MouseEvent): void => {
    if (this.#acceptClick(click)) this.playing = !this.playing;
  };

  /** A slider that kept the focus after a pointer's use would take the arrow keys from the game. */
  readonly #startDrag = (down: PointerEvent): void => {
    keepGesture(down, this);
    if (down.button === 0) afterRelease(this.ownerDocument, this.#focusGame);
  };

  readonly #focusGame = (): void => {
    this.servedGame?.focus({ preventScroll: true, focusVisible: false });
  };

  /** After a win or a loss our controls have no use for Enter, so it answers the game's panel. */
  readonly #passEnter = (event: KeyboardEvent): void => {
    const game = this.servedGame;
    if (event.key !== 'Enter' || event.repeat) return;
    if (!game || game.status === 'playing' || game.keyboard === 'none') return;
    if (!game.press('confirm')) return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** Returns whether there is a move to make. After a pointer's click, the keys go to the game. */
  #acceptClick({ detail: clicks }: MouseEvent): boolean {
    const game = this.needGame();
    if (game?.status !== 'playing') return false;
    if (clicks > 0 && !game.matches(':focus-within')) this.#focusGame();
    return true;
  }
}
