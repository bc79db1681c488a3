import type { CSSResultGroup, TemplateResult } from 'lit';
import { attributeOf } from '../base/attributes.js';
import { BaseElement } from '../base/base-element.js';
import type { TypedListeners } from '../base/listeners.js';
import { checkGame } from '../engine/check-game.js';
import type { Game, Status } from '../engine/game.js';
import { readWholeNumber } from '../engine/numbers.js';
import { fromRecord, toRecord } from '../engine/record.js';
import { type Action, isGame } from '../engine/reduce.js';
import { readValue } from '../engine/settings.js';
import type { Direction } from '../engine/slide.js';
import type { GameCommand } from '../input/commands.js';
import { LANGUAGES } from '../locales/built-in.js';
import { Localiser } from '../locales/localiser.js';
import type { Messages } from '../locales/messages.js';
import { Narrator } from '../speech/narrator.js';
import { gameView } from '../view/game.js';
import type { Scene } from '../view/scene.js';
import { styles } from '../view/styles/index.js';
import { PROPERTY_NAMES, propertiesOf, writeAttribute } from './attributes.js';
import { Controls } from './controls.js';
import type { Game2048EventMap } from './events.js';
import { Features, featureStyles } from './features.js';
import { GameController } from './game-controller.js';
import { LayoutController } from './layout-controller.js';
import type { AttributeProperties, GameStorage } from './properties.js';
import { emptyScene, liveScene } from './scene.js';
import { States } from './states.js';
import { TileDrawing } from './tile-drawing.js';

const SCORE_READER = {
  accepts: 'a whole number from 0',
  read: (text: string) => readWholeNumber(text, 0, Number.MAX_VALUE),
};

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging --
   The class defines these accessors in one loop, and the interface gives them their types. */
export interface Game2048 extends AttributeProperties {
  addEventListener: TypedListeners<Game2048, Game2048EventMap>;
  removeEventListener: TypedListeners<Game2048, Game2048EventMap>;
}

/**
 * A game of 2048.
 *
 * @tag game-2048
 *
 * @attr {string} [size=4] - 2 to 32, or columns by rows, such as `4x6`.
 * @attr {string} target - The tile that wins: a whole number from 8, or `none`. By default 2048, or less on a board too small for it.
 * @attr {string} seed - Any text. The same seed and moves give the same game.
 * @attr {string} position - A starting board, such as `2 2 / 0 4`, with `#` for a wall. Its shape overrides `size`.
 * @attr {number} [start-tiles=2] - How many tiles a game starts with.
 * @attr {number} [four-chance=0.1] - The chance, 0 to 1, that a new tile is a 4.
 * @attr {number} [spawn-tiles=1] - New tiles after each move, from 0.
 * @attr {number} max-moves - The game is over after this many moves, or as soon as it is won.
 * @attr {string} time-limit - The game is over this long after its first move: seconds, or such as `2m` or `2:00`.
 * @attr {number} max-undos - Undos allowed in one game. 0 removes the button.
 * @attr {string} storage-key - A name to keep the game and the best score under, in `storage`.
 * @attr {number} [hue=50] - The hue of the 2 tile, in degrees.
 * @attr {number} [hue-step=-16] - Degrees of hue added with each doubling. The default fits the target.
 * @attr {number} [saturation=72] - The tiles' saturation, 0 to 100.
 * @attr {'focus' | 'page' | 'page-arrows' | 'none'} [keyboard=focus] - Takes keys while the game has focus; from the whole page; from the whole page, except letters; or never.
 * @attr {'always' | 'focus'} [touch=always] - With `focus`, a swipe scrolls the page until a tap gives the game the focus.
 * @attr {string} tiles - What the tiles show, from the 2 upward: texts separated by commas, or a JSON array.
 * @attr {string} [stats=score best] - The header's boxes, in order: any of `score best target moves time`, or `none`. A limit adds its box to the default.
 * @attr {'all' | 'none'} [panels=all] - With `none`, the game draws no panel and asks no question.
 * @attr {string} messages - Replaces any of the texts: a JSON object.
 * @attr {boolean} arrows - Shows four direction buttons.
 * @attr {boolean} bare - Leaves out the header. Slotted actions still show.
 * @attr {boolean} disabled - Ignores the player. Methods still work.
 *
 * @fires {CustomEvent<GameChangeDetail>} gamechange - The state changed.
 * @fires {CustomEvent<ScoreDetail>} score - The score changed, for any reason.
 * @fires {CustomEvent<ResultDetail>} win - A move reached the target. Once a game, unless a move limit lets undo take it back.
 * @fires {CustomEvent<GameOverDetail>} gameover - A move, the clock or `end()` ended the game.
 * @fires {CustomEvent<{ command: GameCommand, changed: boolean }>} gameinput - The player gave a command, even a blocked move.
 * @fires {CustomEvent<{ error: unknown }>} saveerror - Saving has started to fail.
 * @fires {CustomEvent<null>} saveresume - Saving works again, after `saveerror`.
 *
 * @slot actions - Controls of your own, in the header.
 * @slot board - Content laid over the board, which takes no input from it.
 * @slot win - Extra content on the win panel.
 * @slot gameover - Extra content on the game-over panel.
 *
 * @csspart board - The focusable box around the SVG.
 * @csspart cell - The `rect` of a cell.
 * @csspart wall - The `rect` of a wall. A `fill` replaces its bricks.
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
 * @csspart moves - The box with the moves made, or those left.
 * @csspart time - The box with the time played, or the time left.
 * @csspart button - Every button.
 * @csspart primary - The main button, in the header and on a panel.
 * @csspart undo - The header's Undo button.
 * @csspart restart - The header's New game button.
 * @csspart arrows - The box around the four direction buttons.
 * @csspart recover - The button that brings back a replaced game.
 * @csspart panel - The card for a win, a loss, or the question before a restart.
 * @csspart title - The title of that card.
 * @csspart confetti - Each piece of confetti.
 *
 * @cssState won - The target has been reached in this game.
 * @cssState over - The game is over.
 * @cssState loading - An asynchronous store has not answered yet.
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
  static override styles: CSSResultGroup = [styles, featureStyles];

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
          return name === 'tiles'
            ? this.#features.holderOf(name)[name]
            : propertiesOf(this.#controller.attributes.value)[name];
        },
        set(this: Game2048, value: unknown) {
          writeAttribute(this, name, value);
        },
      });
    }
  }

  readonly #controller = new GameController(this, this.consoleWarnings);
  readonly #localiser = new Localiser<keyof Messages>(this, LANGUAGES, this.consoleWarnings);
  readonly #narrator: Narrator = new Narrator(this, () => this.#scene({ isLive: true }));
  readonly #controls = new Controls(this, this.#controller, this.#narrator);
  readonly #features: Features;

  constructor() {
    super('game-2048');
    const controller = this.#controller;
    controller.listeners.push(new States(this, controller), this.#narrator);
    const tiles = new TileDrawing(this, controller, () => this.#features.attach());
    new LayoutController(this);
    const parts = { controller, tiles, narrator: this.#narrator };
    this.#features = new Features({ ...parts, host: this, warnings: this.consoleWarnings }, () =>
      this.applyStyles(),
    );
    this.#features.attach();
    this.takeEarlyProperties([...PROPERTY_NAMES, 'messages', 'storage', 'best']);
  }

  /** The current state. It is frozen, and stays the same object until something changes. */
  get game(): Game {
    return this.#current.game;
  }

  /** Text that tells this game from any other, even with the same seed. It stays through a reload. */
  get gameId(): string {
    return this.#current.info.id;
  }

  /** The current score. */
  get score(): number {
    return this.game.score;
  }

  /** The best score with the current settings. A write can only raise it. */
  get best(): number {
    return this.#current.best;
  }

  set best(score: number | string | null | undefined) {
    try {
      this.#controller.markChanged(readValue('best', score, SCORE_READER) ?? 0);
    } catch (error) {
      this.consoleWarnings.warnOnce((error as Error).message);
    }
  }

  /** Where `storage-key` keeps things: `localStorage`, or a store of your own with its shape. */
  get storage(): GameStorage {
    return this.#features.holderOf('storage').storage as GameStorage;
  }

  set storage(storage: GameStorage | null | undefined) {
    this.#features.holderOf('storage').storage = storage;
    this.#controller.markChanged();
  }

  /** Whether `undo()` would take back a move. */
  get canUndo(): boolean {
    return this.#current.canUndo;
  }

  /** Whether `redo()` would play a move again. */
  get canRedo(): boolean {
    return this.#current.undone.length > 0;
  }

  /** Whether `recover()` has a game to bring back. */
  get canRecover(): boolean {
    return this.#current.canRecover;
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

  /** Acts as the player would with a key or a button. Returns whether the game took the command. */
  press(command: GameCommand): boolean {
    return this.#controls.press(command);
  }

  /** Slides the tiles. Returns whether anything moved. */
  move(direction: Direction): boolean {
    return this.#act({ type: 'move', direction });
  }

  /** Returns whether a move was taken back. */
  undo(): boolean {
    return this.#act({ type: 'undo' });
  }

  /** Plays the last undone move again. Returns whether there was one. */
  redo(): boolean {
    return this.#current.run((controller) => controller.redo('api'));
  }

  /** Swaps this game with the one that was last replaced. Returns whether there was one. */
  recover(): boolean {
    return this.#current.run((controller) => controller.recover('api'));
  }

  /** Goes on after a win. */
  keepPlaying(): void {
    this.#act({ type: 'keepPlaying' });
  }

  /** Ends the game, which cannot be undone. Returns whether the game was still running. */
  end(): boolean {
    return this.#current.run(
      (controller) => controller.act({ type: 'end' }, 'api') && controller.game.ending === 'ended',
    );
  }

  /** Deals a new game, without asking. */
  restart(): void {
    this.#current.run((controller) => controller.restart('api'));
  }

  /** The game as a record: short, URL-safe text. */
  save(): string {
    return toRecord(this.game);
  }

  /** Opens a record, or a game from the engine. A bad record or an edited game throws, and changes nothing. */
  load(record: string | Game): void {
    if (isGame(record)) checkGame(record);
    const game = isGame(record) ? { ...record, lastMove: null } : fromRecord(record);
    this.#current.run((controller) => controller.load(game));
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    if (!this.disabled) this.#controls.focus.focusBoard(options);
  }

  /** @internal */
  override blur(): void {
    this.#controls.focus.blur();
  }

  /**
   * @internal Vue clears `maxUndos` by setting it to 0, and then calling
   * `removeAttribute('maxUndos')`.
   */
  override removeAttribute(name: string): void {
    super.removeAttribute((PROPERTY_NAMES as string[]).includes(name) ? attributeOf(name) : name);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (old === value) return;
    if (name === 'messages') this.messages = value;
    else this.#controller.markChanged();
  }

  /** @internal */
  protected override render(): TemplateResult {
    if (this.renderPass === 'live') this.#controller.update();
    return gameView(this.#scene({ isLive: this.renderPass === 'live' }));
  }

  /** The controller, with every feature and every change of an attribute applied. */
  get #current(): GameController {
    this.#features.attach();
    return this.#controller.update();
  }

  #act(action: Action): boolean {
    return this.#current.run((controller) => controller.act(action, 'api'));
  }

  /** Unless `isLive`, this is the empty board, which a server can draw too. */
  #scene({ isLive }: { isLive: boolean }): Scene {
    const own = {
      texts: isLive ? this.#localiser.texts : this.#localiser.serverTexts,
      autofocus: this.hasAttribute('autofocus'),
      announcement: this.#narrator.announcement,
    };
    const scene = isLive
      ? liveScene(this.#controller, this.#controls, own)
      : emptyScene(this.#controller.attributes.value, this.#controls, own);
    for (const feature of this.#features.attach()) feature.draw?.(scene);
    return scene;
  }
}
