import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import type { Game, Status } from '../engine/game.js';
import { fromRecord, toRecord } from '../engine/record.js';
import { shapeOf } from '../engine/settings.js';
import type { Direction } from '../engine/slide.js';
import { upgradeProperties } from '../host/properties.js';
import { openRoot, stylerFor } from '../host/root.js';
import { LANGUAGES } from '../locales/index.js';
import { Localiser } from '../locales/localiser.js';
import type { Messages } from '../locales/messages.js';
import { gameView } from '../view/game.js';
import type { Command } from '../view/scene.js';
import { styles } from '../view/styles/index.js';
import { attributeOf, Attributes, PROPERTY_NAMES, writeAttribute } from './attributes.js';
import { EventQueue, type GameChangeDetail, type TypedListeners } from './events.js';
import { FocusKeeper } from './focus.js';
import { Keyboard } from './keyboard.js';
import type { KeyCommand } from './keys.js';
import { Player } from './player.js';
import type { AttributeProperties } from './properties.js';
import { Session } from './session.js';
import { followSwipe } from './swipe.js';
import { TileLayer } from './tile-layer.js';
import { warn } from './warn.js';

const adoptStyles = stylerFor(styles);

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging --
   The class defines these accessors in one loop, and the interface gives them their types. */
export interface Game2048 extends AttributeProperties {
  addEventListener: TypedListeners<Game2048>;
  removeEventListener: TypedListeners<Game2048>;
}

/**
 * A game of 2048.
 *
 * @tag game-2048
 *
 * @attr {string} [size=4] - 2 to 32, or columns by rows, such as `4x6`.
 * @attr {string} target - The tile that wins: a whole number from 8, or `none`. By default 2048, or less on a board too small for it.
 * @attr {string} seed - Any text. The same seed and moves give the same game.
 * @attr {string} position - A starting board, such as `2 2 / 0 4`. Its shape overrides `size`.
 * @attr {number} [start-tiles=2] - How many tiles a game starts with.
 * @attr {number} [four-chance=0.1] - The chance, 0 to 1, that a new tile is a 4.
 * @attr {number} max-undos - Undos allowed in one game. 0 removes the button.
 * @attr {string} storage-key - A name to keep the game and the best score under, in `localStorage`.
 * @attr {number} [hue=38] - The hue of the 2 tile, in degrees.
 * @attr {number} [hue-step=-26] - Degrees of hue added with each doubling.
 * @attr {number} [saturation=80] - The tiles' saturation, 0 to 100.
 * @attr {'focus' | 'page' | 'none'} [keyboard=focus] - Takes keys while the game has focus, from the whole page, or never.
 * @attr {boolean} arrows - Shows four direction buttons.
 * @attr {boolean} bare - Leaves out the header. Slotted actions still show.
 * @attr {boolean} disabled - Ignores the player. Methods still work.
 *
 * @fires {CustomEvent<GameChangeDetail>} gamechange - The state changed.
 * @fires {CustomEvent<ScoreDetail>} score - The score changed, for any reason.
 * @fires {CustomEvent<ResultDetail>} win - A move reached the target. Once a game.
 * @fires {CustomEvent<ResultDetail>} gameover - A move ended the game.
 *
 * @slot actions - Controls of your own, in the header.
 * @slot win - Extra content on the win panel.
 * @slot gameover - Extra content on the game-over panel.
 *
 * @csspart board - The focusable box around the SVG.
 * @csspart cell - The `rect` of a cell.
 * @csspart tile - The `rect` of a tile.
 * @csspart tile-N - The `rect` of a tile of one value, such as `tile-2048`.
 * @csspart label - The `text` of a tile.
 * @csspart label-N - The `text` of a tile of one value, such as `label-2048`.
 * @csspart header - The scores and buttons above the board.
 * @csspart score - The box with the score.
 * @csspart best - The box with the best score.
 * @csspart button - Every button.
 * @csspart panel - The card for a win, a loss, or the question before a restart.
 *
 * @cssState won - The target has been reached in this game.
 * @cssState over - No move is left.
 *
 * @cssprop --game-2048-board-color - The board, the score boxes and plain buttons.
 * @cssprop --game-2048-cell-color - An empty cell.
 * @cssprop --game-2048-text-color - Text, other than on tiles and the main button.
 * @cssprop --game-2048-accent-color - The main button.
 * @cssprop --game-2048-accent-text-color - The main button's text.
 * @cssprop --game-2048-panel-color - The panel's card.
 * @cssprop --game-2048-focus-color - The focus ring.
 * @cssprop [--game-2048-radius=10px] - Corners. On tiles it scales, as if a tile were 100px wide.
 * @cssprop [--game-2048-duration=100ms] - A slide. The other animations keep in proportion; `0s` stops all.
 * @cssprop [--game-2048-touch-action=pinch-zoom] - The board's `touch-action` while a game is on.
 */
export class Game2048 extends LitElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...PROPERTY_NAMES.map(attributeOf)];
  }

  static {
    for (const name of PROPERTY_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: Game2048) {
          return this.#attributes.get(name);
        },
        set(this: Game2048, value: unknown) {
          writeAttribute(this, name, value);
        },
      });
    }
  }

  readonly #states: CustomStateSet | undefined = this.attachInternals().states;
  readonly #attributes = new Attributes(this);
  readonly #events = new EventQueue(this);
  readonly #session = new Session(this, (change, previous) => this.#changed(change, previous));
  readonly #localiser = new Localiser<keyof Messages>(this, LANGUAGES);
  readonly #player = new Player(this, this.#session, () => this.#localiser.texts);
  readonly #focus = new FocusKeeper(this);
  /** False while changes to the attributes wait to be applied. */
  #settled = false;
  /** Absent until the empty board has been drawn. */
  #tiles?: TileLayer;

  constructor() {
    super();
    new Keyboard(this, () => this.#settle().options, this.#runKey);
    upgradeProperties<Game2048>(this, [...PROPERTY_NAMES, 'messages']);
  }

  /** The current state. It is frozen, and stays the same object until something changes. */
  get game(): Game {
    return this.#settle().game;
  }

  /** The current score. */
  get score(): number {
    return this.game.score;
  }

  /** The best score with the current settings. */
  get best(): number {
    return this.#settle().best;
  }

  /** `won` while the win panel waits for the player. */
  get status(): Status {
    return this.game.status;
  }

  /** Replaces any of the texts, seen or spoken. */
  get messages(): Partial<Messages> | null {
    return this.#localiser.messages;
  }

  set messages(messages: Partial<Messages> | null | undefined) {
    this.#localiser.setMessages(messages, warn);
  }

  /** Slides the tiles. Returns whether anything moved. */
  move(direction: Direction): boolean {
    return this.#act((session) => session.act({ type: 'move', direction }, 'api'));
  }

  /** Returns whether a move was taken back. */
  undo(): boolean {
    return this.#act((session) => session.act({ type: 'undo' }, 'api'));
  }

  /** Goes on after a win. */
  keepPlaying(): void {
    this.#act((session) => session.act({ type: 'keepPlaying' }, 'api'));
  }

  /** Deals a new game, without asking. */
  restart(): void {
    this.#act((session) => session.restart('api'));
  }

  /** The game as a record: short, URL-safe text. */
  save(): string {
    return toRecord(this.game);
  }

  /** Opens a record. A bad one throws a `RecordError`, and changes nothing. */
  load(record: string): void {
    const game = fromRecord(record);
    this.#act((session) => session.load(game));
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    if (!this.disabled) this.#focus.board?.focus(options);
  }

  /** @internal */
  override blur(): void {
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  /** @internal Vue clears a number by setting 0, then removing the property's name as an attribute. */
  override removeAttribute(name: string): void {
    super.removeAttribute((PROPERTY_NAMES as string[]).includes(name) ? attributeOf(name) : name);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (old === value) return;
    this.#settled = false;
    this.requestUpdate();
    // Lit updates nothing before the first connection, but a game in use must still follow.
    if (this.#session.game) queueMicrotask(() => this.#settle());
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
    const { game, options } = this.#settle();
    // The first pass is the empty board, as a server draws it, so that hydration finds a match.
    if (!this.#tiles) super.update(changed);
    this.#tiles ??= new TileLayer(this.renderRoot);
    this.#tiles.draw(game, options);
    super.update(changed);
  }

  /** @internal */
  protected override render(): TemplateResult {
    // The first pass also runs on servers, so it deals no game and touches no storage.
    const live = this.#tiles && this.#session;
    const { settings, options } = live
      ? { settings: live.game.settings, options: live.options }
      : this.#attributes.peek();
    return gameView({
      ...shapeOf(settings.size),
      options,
      game: live?.game,
      best: live?.best ?? 0,
      texts: live ? this.#localiser.texts : this.#localiser.serverTexts,
      autofocus: this.hasAttribute('autofocus'),
      asking: this.#player.asking,
      announcement: this.#player.announcer.text,
      send: (command) => this.#run(command),
      startSwipe: this.#startSwipe,
    });
  }

  /** Applies any waiting changes to the attributes, all together. */
  #settle(): Session {
    if (!this.#settled) {
      this.#settled = true;
      this.#session.configure(this.#attributes.commit());
    }
    return this.#session;
  }

  /** Every action goes through here, so that its events fire before it returns. */
  #act<Result>(action: (session: Session) => Result): Result {
    const result = action(this.#settle());
    this.#events.flush();
    return result;
  }

  #run(command: Command | KeyCommand): boolean {
    return this.#act(({ options }) => !options.disabled && this.#player.run(command));
  }

  readonly #runKey = (command: KeyCommand): boolean => {
    const { game } = this;
    const used = this.#run(command);
    if (this.game !== game) this.#focus.leaveButton();
    return used;
  };

  readonly #startSwipe = (event: PointerEvent): void => {
    if (this.#settle().options.disabled) return;
    this.#focus.claim();
    if (this.status === 'playing') followSwipe(event, (direction) => this.#run(direction));
  };

  /** Every change of state ends here. */
  #changed(change: GameChangeDetail, previous?: Game): void {
    const { game } = change;
    this.#states?.[game.won ? 'add' : 'delete']('won');
    this.#states?.[game.status === 'over' ? 'add' : 'delete']('over');
    this.#events.add(change, game.score - (previous?.score ?? 0), this.#session.best);
    if (this.hasUpdated) this.#player.notice(change);
    this.requestUpdate();
  }
}
