import type { CSSResultGroup, TemplateResult } from 'lit';
import { BaseElement } from '../base/base-element.js';
import type { Game, Status } from '../engine/game.js';
import { fromRecord, toRecord } from '../engine/record.js';
import type { Direction } from '../engine/slide.js';
import type { GameCommand } from '../input/commands.js';
import { LANGUAGES } from '../locales/index.js';
import { Localiser } from '../locales/localiser.js';
import type { Messages } from '../locales/messages.js';
import { Narrator } from '../speech/narrator.js';
import type { Situation } from '../speech/sentences.js';
import type { GameStorage } from '../storage/store.js';
import { gameView } from '../view/game.js';
import { styles } from '../view/styles/index.js';
import { attributeOf, Attributes, PROPERTY_NAMES, writeAttribute } from './attributes.js';
import { Controls } from './controls.js';
import { EventQueue, type TypedListeners } from './events.js';
import { Fitting } from './fitting.js';
import type { AttributeProperties } from './properties.js';
import { SaveProperties } from './save-properties.js';
import { emptyScene, liveScene, type Wiring } from './scene.js';
import { type News, Session } from './session.js';
import { situationOf } from './situation.js';
import { States } from './states.js';
import { Stopwatch } from './stopwatch.js';
import { TileDrawing } from './tile-drawing.js';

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
 * @attr {string} storage-key - A name to keep the game and the best score under, in `storage`.
 * @attr {number} [hue=60] - The hue of the 2 tile, in degrees.
 * @attr {number} [hue-step=-57] - Degrees of hue added with each doubling.
 * @attr {number} [saturation=65] - The tiles' saturation, 0 to 100.
 * @attr {'focus' | 'page' | 'page-arrows' | 'none'} [keyboard=focus] - Takes keys while the game has focus; from the whole page; the same, but for letters; or never.
 * @attr {string} tiles - What the tiles show, from the 2 upward: texts separated by commas, or a JSON array.
 * @attr {string} [stats=score best] - The header's boxes, in order: any of `score best target moves time`, or `none`.
 * @attr {'all' | 'none'} [panels=all] - With `none`, the game draws no panel and asks no question.
 * @attr {string} messages - Replaces any of the texts: a JSON object.
 * @attr {boolean} arrows - Shows four direction buttons.
 * @attr {boolean} bare - Leaves out the header. Slotted actions still show.
 * @attr {boolean} disabled - Ignores the player. Methods still work.
 *
 * @fires {CustomEvent<GameChangeDetail>} gamechange - The state changed.
 * @fires {CustomEvent<ScoreDetail>} score - The score changed, for any reason.
 * @fires {CustomEvent<ResultDetail>} win - A move reached the target. Once a game.
 * @fires {CustomEvent<ResultDetail>} gameover - A move ended the game.
 * @fires {CustomEvent<GameInputDetail>} gameinput - The player gave a command, even a blocked move.
 * @fires {CustomEvent<SaveErrorDetail>} saveerror - Saving has started to fail.
 *
 * @slot actions - Controls of your own, in the header.
 * @slot board - Content laid over the board, which takes no input from it.
 * @slot win - Extra content on the win panel.
 * @slot gameover - Extra content on the game-over panel.
 *
 * @csspart board - The focusable box around the SVG.
 * @csspart cell - The `rect` of a cell.
 * @csspart tile - The `rect` of a tile.
 * @csspart tile-N - The `rect` of a tile of one value, such as `tile-2048`.
 * @csspart label - The `text` of a tile.
 * @csspart label-N - The `text` of a tile of one value, such as `label-2048`.
 * @csspart image - The `image` of a tile that has a picture.
 * @csspart ladder - The list of a page's own tiles, in order.
 * @csspart intro - The goal and how to move, shown until the first move.
 * @csspart header - The scores and buttons, above the board or beside it.
 * @csspart score - The box with the score.
 * @csspart best - The box with the best score.
 * @csspart target - The box with the tile that wins.
 * @csspart moves - The box with the number of moves.
 * @csspart time - The box with the time played.
 * @csspart button - Every button.
 * @csspart primary - The main button, in the header and on a panel.
 * @csspart undo - The header's Undo button.
 * @csspart restart - The header's New game button.
 * @csspart arrows - The box around the four direction buttons.
 * @csspart recover - The button that offers the way back to a replaced game.
 * @csspart panel - The card for a win, a loss, or the question before a restart.
 * @csspart title - The title of that card.
 * @csspart confetti - Each piece of confetti.
 *
 * @cssState won - The target has been reached in this game.
 * @cssState over - No move is left.
 * @cssState loading - A slow store has yet to answer.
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
export class Game2048 extends BaseElement {
  static override styles: CSSResultGroup = styles;

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...PROPERTY_NAMES.map(attributeOf), 'messages'];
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

  readonly #states = new States(this);
  readonly #attributes = new Attributes(this, this.consoleWarnings);
  readonly #events = new EventQueue(this);
  readonly #saveProperties = new SaveProperties(this.consoleWarnings);
  readonly #localiser = new Localiser<keyof Messages>(this, LANGUAGES, this.consoleWarnings);
  readonly #narrator = new Narrator(this, (): Situation =>
    situationOf(this.#session ?? this.#settle(), this.#localiser.texts, this.#controls.pagesButton),
  );
  readonly #controls = new Controls(this, this.#narrator, {
    getSession: () => this.#settle(),
    act: (action) => this.#act(action),
    addInput: (input) => this.#events.addInput(input),
  });
  readonly #stopwatch = new Stopwatch(this, () => this.#settle().options);
  /** Absent until the game is first drawn or used. */
  #session?: Session;
  /** False while changes to the attributes and properties wait to be applied. */
  #settled = false;

  constructor() {
    super('game-2048');
    new TileDrawing(this, () => this.#settle(), this.consoleWarnings);
    new Fitting(this);
    this.takeEarlyProperties([...PROPERTY_NAMES, 'messages', 'storage', 'best']);
  }

  /** The current state. It is frozen, and stays the same object until something changes. */
  get game(): Game {
    return this.#settle().game;
  }

  /** The current score. */
  get score(): number {
    return this.game.score;
  }

  /** The best score with the current settings. A write can only raise it. */
  get best(): number {
    return this.#settle().best;
  }

  set best(score: number | string | null | undefined) {
    this.#saveProperties.setBest(score);
    this.#unsettle();
  }

  /** Where `storage-key` keeps things: `localStorage`, or a store of your own with its shape. */
  get storage(): GameStorage {
    return this.#saveProperties.storage;
  }

  set storage(storage: GameStorage | null | undefined) {
    this.#saveProperties.setStorage(storage);
    this.#unsettle();
  }

  /** Whether `undo()` would take back a move. */
  get canUndo(): boolean {
    return this.#settle().canUndo;
  }

  /** Whether `redo()` would play a move again. */
  get canRedo(): boolean {
    return this.#settle().canRedo;
  }

  /** Whether `recover()` has a game to bring back. */
  get canRecover(): boolean {
    return this.#settle().canRecover;
  }

  /** `won` while the win panel waits for the player. */
  get status(): Status {
    return this.game.status;
  }

  /** Replaces any of the texts, seen or spoken. */
  get messages(): Partial<Messages> | null {
    return this.#localiser.messages;
  }

  set messages(messages: Partial<Messages> | string | null | undefined) {
    this.#localiser.setMessages(messages);
  }

  /** Acts as the player would with a key or a button. Returns whether the game had a use for it. */
  press(command: GameCommand): boolean {
    return this.#controls.press(command);
  }

  /** Slides the tiles. Returns whether anything moved. */
  move(direction: Direction): boolean {
    return this.#act((session) => session.act({ type: 'move', direction }, 'api'));
  }

  /** Returns whether a move was taken back. */
  undo(): boolean {
    return this.#act((session) => session.act({ type: 'undo' }, 'api'));
  }

  /** Plays the last undone move again. Returns whether there was one. */
  redo(): boolean {
    return this.#act((session) => session.redo('api'));
  }

  /** Swaps this game with the one that was last replaced. Returns whether there was one. */
  recover(): boolean {
    return this.#act((session) => session.recover('api'));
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
    if (!this.disabled) this.#controls.focus.focusBoard(options);
  }

  /** @internal */
  override blur(): void {
    this.#controls.focus.release();
  }

  /** @internal Vue clears a number by setting 0, then removing the property's name as an attribute. */
  override removeAttribute(name: string): void {
    super.removeAttribute((PROPERTY_NAMES as string[]).includes(name) ? attributeOf(name) : name);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (old === value) return;
    if (name === 'messages') this.messages = value;
    else this.#unsettle();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const isLive = this.renderPass === 'live';
    const texts = isLive ? this.#localiser.texts : this.#localiser.serverTexts;
    const { send, startSwipe, catchOvershoot } = this.#controls;
    const autofocus = this.hasAttribute('autofocus');
    const wiring: Wiring = { texts, autofocus, send, startSwipe, catchOvershoot };
    if (!isLive) return gameView(emptyScene(this.#attributes.peek(), wiring));
    const progress = {
      prompt: this.#controls.commands.prompt,
      pageTakesEnter: !!this.#controls.pagesButton,
      announcement: this.#narrator.announcement,
      seconds: this.#stopwatch.seconds,
      hasMoved: this.#stopwatch.hasRun,
    };
    return gameView(liveScene(this.#settle(), wiring, progress));
  }

  #unsettle(): void {
    this.#settled = false;
    this.requestUpdate();
    // Lit updates nothing before the first connection, but a game in use must still follow.
    if (this.#session) queueMicrotask(() => this.#settle());
  }

  /** Applies any waiting changes to the attributes and properties, all together. */
  #settle(): Session {
    if (this.#session && this.#settled) return this.#session;
    this.#settled = true;
    const { settings, options } = this.#attributes.commit();
    const setup = { settings, options, home: this.#saveProperties.homeOf(options) };
    this.#session ??= new Session(this, setup, {
      warnings: this.consoleWarnings,
      updated: (news) => this.#updated(news),
      savingFailed: (error) => this.#events.addSaveError(error),
    });
    this.#session.configure(setup, this.#saveProperties.takeBest());
    return this.#session;
  }

  /** Every action goes through here, so that its events fire before it returns. */
  #act<Result>(action: (session: Session) => Result): Result {
    const result = action(this.#settle());
    this.#events.flush();
    return result;
  }

  /** Every change of state ends here. */
  #updated({ change, offered }: News): void {
    const session = this.#session ?? this.#settle();
    const { mode, best, options } = session;
    this.#states.follow(session);
    if (change) this.#events.add(change, best);
    if (change) this.#stopwatch.follow(change);
    if (change || mode === 'loading') this.#controls.commands.closeQuestion();
    if (this.hasUpdated) this.#narrator.tell(change, { offered: offered && !options.disabled });
    this.requestUpdate();
  }
}
