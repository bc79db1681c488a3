import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import type { GameChangeDetail } from '../element/index.js';
import { mustBe } from '../engine/arguments.js';
import type { Direction } from '../engine/index.js';
import { reflect, upgradeProperties } from '../host/properties.js';
import { openRoot, stylerFor } from '../host/root.js';
import { Localiser } from '../locales/localiser.js';
import { Advisor } from './advisor.js';
import { Autoplay } from './autoplay.js';
import { GameLink } from './game-link.js';
import { type CoachMessages, LANGUAGES } from './messages.js';
import { DEFAULT_PACE, PACE_ACCEPTS, readPace } from './pace.js';
import { styles } from './styles.js';
import { coachView } from './view.js';

const adoptStyles = stylerFor(styles);

/**
 * Hints and auto-play for a `<game-2048>`.
 *
 * @tag game-2048-coach
 *
 * @attr {string} for - The `id` of the game to serve. By default, the game around the coach.
 * @attr {boolean} autoplay - Starts auto-play by itself, unless the player prefers reduced motion.
 * @attr {number} [pace=250] - Milliseconds a move in auto-play, 0 to 60000.
 *
 * @fires {Event} playingchange - Auto-play started or stopped.
 *
 * @csspart button - Both buttons.
 * @csspart hint - The Hint button, which also shows the hint.
 * @csspart autoplay - The Auto-play button.
 * @csspart pace - The box with the speed slider.
 */
export class Game2048Coach extends LitElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'for', 'autoplay', 'pace'];
  }

  readonly #localiser = new Localiser<keyof CoachMessages>(this, LANGUAGES);
  readonly #link = new GameLink(this, (change) => this.#gameChanged(change));
  readonly #advisor = new Advisor(this);
  readonly #autoplay: Autoplay = new Autoplay(this, this.#advisor);
  readonly #warned = new Set<string>();
  #lastGoodPace = DEFAULT_PACE;
  #hint?: Direction;
  #hints = 0;
  #blank = true;

  constructor() {
    super();
    upgradeProperties<Game2048Coach>(this, ['for', 'autoplay', 'pace', 'playing', 'messages']);
  }

  /** The `id` of the game to serve. */
  get for(): string | null {
    return this.getAttribute('for')?.trim() || null;
  }

  set for(id: string | null | undefined) {
    reflect(this, 'for', id);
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
    return readPace(this.getAttribute('pace')) ?? this.#lastGoodPace;
  }

  set pace(pace: number | string | null | undefined) {
    reflect(this, 'pace', pace);
  }

  /** Whether auto-play is on, even if resting out of sight. Setting it is like pressing the button. */
  get playing(): boolean {
    return this.#autoplay.playing;
  }

  set playing(playing: boolean | null | undefined) {
    this.#autoplay.request(!!playing);
  }

  /** Replaces any of the texts, seen or spoken. */
  get messages(): Partial<CoachMessages> | null {
    return this.#localiser.messages;
  }

  set messages(messages: Partial<CoachMessages> | null | undefined) {
    this.#localiser.setMessages(messages, (problem) => this.#warn(problem));
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'autoplay' && (old === null) !== (value === null)) {
      this.#autoplay.attributeChanged();
    } else if (name === 'pace' && old !== value) {
      if (readPace(value) === undefined) this.#warn(mustBe('pace', PACE_ACCEPTS, value));
      this.#lastGoodPace = this.pace;
      this.#autoplay.paceChanged();
    }
    this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this);
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    return openRoot(this, () => super.createRenderRoot());
  }

  /** @internal */
  protected override update(changed: PropertyValues): void {
    // The first pass is what a server draws, so that hydration finds a match.
    if (this.#blank) super.update(changed);
    this.#blank = false;
    super.update(changed);
  }

  /** @internal */
  protected override render(): TemplateResult {
    const live = !this.#blank;
    return coachView({
      texts: live ? this.#localiser.texts : this.#localiser.serverTexts,
      ready: !live || this.#link.game?.status === 'playing',
      playing: live && this.playing,
      pace: this.pace,
      hint: this.#hint,
      hints: this.#hints,
      askForHint: this.#askForHint,
      togglePlay: this.#togglePlay,
      setPace: (pace) => (this.pace = pace),
    });
  }

  #gameChanged(change?: GameChangeDetail): void {
    this.#hint = undefined;
    this.#advisor.cancel();
    if (change) this.#autoplay.notice(change);
    else this.#autoplay.serve(this.#link.game);
    this.requestUpdate();
  }

  readonly #askForHint = (click: MouseEvent): void => {
    if (!this.#acceptClick(click)) return;
    this.playing = false;
    const board = this.#link.game?.game;
    if (!board) return;
    this.#advisor.ask(board, (direction) => {
      if (this.#link.game?.game !== board) return;
      this.#hint = direction;
      this.#hints++;
      this.requestUpdate();
    });
  };

  readonly #togglePlay = (click: MouseEvent): void => {
    if (this.#acceptClick(click)) this.playing = !this.playing;
  };

  /** Returns whether there is a move to make. After a pointer's click, the keys go to the game. */
  #acceptClick({ detail: clicks }: MouseEvent): boolean {
    const { game } = this.#link;
    if (!game) this.#warn('no game was found. Put the coach inside one, or give its id in for');
    if (game?.status !== 'playing') return false;
    if (clicks && !game.matches(':focus-within')) {
      game.focus({ preventScroll: true, focusVisible: false });
    }
    return true;
  }

  #warn(problem: string): void {
    if (!this.#warned.has(problem)) console.warn(`<game-2048-coach>: ${problem}.`);
    this.#warned.add(problem);
  }
}
