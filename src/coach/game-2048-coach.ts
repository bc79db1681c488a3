import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import type { GameChangeDetail } from '../element/index.js';
import { mustBe } from '../engine/arguments.js';
import type { Direction } from '../engine/index.js';
import { Language } from '../locales/language.js';
import { isMessage } from '../locales/translate.js';
import { Advisor } from './advisor.js';
import { Autoplay } from './autoplay.js';
import { GameLink } from './game-link.js';
import { type CoachMessages, en, type Texts, textsFor } from './messages.js';
import { DEFAULT_PACE, PACE_ACCEPTS, readPace } from './pace.js';
import { styles } from './styles.js';
import { coachView } from './view.js';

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

  readonly #language = new Language(this);
  readonly #link = new GameLink(this, (change) => this.#gameChanged(change));
  readonly #advisor = new Advisor(this);
  readonly #autoplay: Autoplay = new Autoplay(this, this.#advisor);
  readonly #warned = new Set<string>();
  #lastGoodPace = DEFAULT_PACE;
  #messages: Partial<CoachMessages> | null = null;
  #texts?: { tag: string; texts: Texts };
  #hint?: Direction;
  #hints = 0;
  #blank = true;

  constructor() {
    super();
    // A property set before the tag was defined hides its accessor until it is set again.
    for (const name of ['for', 'autoplay', 'pace', 'playing', 'messages'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** The `id` of the game to serve. */
  get for(): string | null {
    return this.getAttribute('for')?.trim() || null;
  }

  set for(id: string | null | undefined) {
    this.#write('for', id);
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
    this.#write('pace', pace);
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
    return this.#messages;
  }

  set messages(messages: Partial<CoachMessages> | null | undefined) {
    if (messages && typeof messages !== 'object') {
      this.#warn(mustBe('messages', 'an object', messages));
      return;
    }
    for (const [key, text] of Object.entries(messages || {})) {
      const good = key in en && (text === undefined || isMessage(text));
      if (!good) this.#warn(mustBe(`messages.${key}`, 'a known text or its plural forms', text));
    }
    this.#messages = messages || null;
    this.#texts = undefined;
    this.requestUpdate();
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
    // Lit's style sheets belong to one document, and are lost on a move into an iframe.
    const view = this.ownerDocument.defaultView;
    if (!view || this.shadowRoot?.adoptedStyleSheets?.length !== 0) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(styles.join(''));
    this.shadowRoot.adoptedStyleSheets = [sheet];
  }

  /** @internal */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    // Markup from a server is of use only to Lit's hydration. Without that, we draw afresh.
    if (!('litElementHydrateSupport' in globalThis)) this.shadowRoot?.replaceChildren();
    if (this.ownerDocument === document) return super.createRenderRoot();
    return this.shadowRoot ?? this.attachShadow({ mode: 'open' });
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
      texts: live ? this.#getTexts() : textsFor(this.getAttribute('lang') ?? ''),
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

  #getTexts(): Texts {
    const { tag } = this.#language;
    if (this.#texts?.tag !== tag) this.#texts = { tag, texts: textsFor(tag, this.#messages) };
    return this.#texts.texts;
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

  #write(attribute: string, value: unknown): void {
    if ((value ?? '') === '') this.removeAttribute(attribute);
    else this.setAttribute(attribute, String(value));
  }

  #warn(problem: string): void {
    if (!this.#warned.has(problem)) console.warn(`<game-2048-coach>: ${problem}.`);
    this.#warned.add(problem);
  }
}
