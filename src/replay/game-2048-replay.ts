import type { CSSResultGroup, TemplateResult } from 'lit';
import { DEFAULT_PACE, readPace } from '../addon/pace.js';
import { Attributes } from '../base/attributes.js';
import { BaseElement } from '../base/base-element.js';
import type { TypedListeners } from '../base/listeners.js';
import { reflect } from '../base/reflect.js';
import { mustBe } from '../engine/arguments.js';
import { readWholeNumber } from '../engine/numbers.js';
import { withoutInvisible } from '../engine/text.js';
import { Localiser } from '../locales/localiser.js';
import { LANGUAGES, type ReplayMessages } from '../locales/replay.js';
import { Controls } from './controls.js';
import { Events, type Game2048ReplayEventMap } from './events.js';
import { Player } from './player.js';
import { NOT_STARTED } from './reviewer.js';
import type { Scene } from './scene.js';
import { styles } from './view/styles.js';
import { replayView } from './view/replay.js';

const ATTRIBUTES = ['record', 'move', 'autoplay', 'loop', 'pace', 'review', 'messages'] as const;

const asMove = (text: string | null): number | undefined =>
  readWholeNumber(withoutInvisible(text ?? '').trim() || '0', 0);

function readMove(text: string | null): number {
  const move = asMove(text);
  if (move === undefined) throw new RangeError(mustBe('move', 'a whole number from 0', text));
  return move;
}

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging --
   The class inherits these methods, and the interface gives them its events. */
export interface Game2048Replay {
  addEventListener: TypedListeners<Game2048Replay, Game2048ReplayEventMap>;
  removeEventListener: TypedListeners<Game2048Replay, Game2048ReplayEventMap>;
}

/**
 * Plays a recorded game of 2048, on the `<game-2048>` inside it or on one of its own.
 *
 * @tag game-2048-replay
 *
 * @attr {string} record - The game, as `save()` gives it.
 * @attr {number} [move=0] - The move that it opens at. A number past the end opens at the end.
 * @attr {boolean} autoplay - Starts playing by itself, unless the viewer prefers reduced motion.
 * @attr {boolean} loop - Starts again after the end.
 * @attr {number} [pace=250] - Milliseconds a move, 0 to 60000.
 * @attr {boolean} review - Finds the moves that cost the most, and shows better ones.
 * @attr {string} messages - Replaces any of the texts: a JSON object.
 *
 * @fires {Event} seek - `currentMove` changed.
 * @fires {Event} playingchange - Playing started or stopped.
 * @fires {CustomEvent<{ error: RecordError }>} error - The record cannot be opened. It does not bubble.
 *
 * @slot - A `<game-2048>` of your own, for its tiles and its theme.
 *
 * @csspart controls - The box under the board.
 * @csspart button - Every button.
 * @csspart play - The button that plays and pauses.
 * @csspart branch - The button for a line of the viewer's own.
 * @csspart pace - The speed menu.
 * @csspart error - The box that says what is wrong with a record.
 */
export class Game2048Replay extends BaseElement {
  static override styles: CSSResultGroup = styles;

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  readonly #warnings = { warn: (problem: string) => this.consoleWarnings.warnOnce(problem) };
  readonly #localiser = new Localiser<keyof ReplayMessages>(this, LANGUAGES, this.#warnings);
  readonly #numbers = new Attributes(
    this,
    this.#warnings,
    { move: readMove, pace: readPace },
    (values: { move?: number; pace?: number }) => ({ move: 0, pace: DEFAULT_PACE, ...values }),
  );
  readonly #player: Player = new Player(this, this.consoleWarnings);
  readonly #controls: Controls = new Controls(this, this.#player, () => this.#localiser.texts);

  constructor() {
    super('game-2048-replay');
    new Events(this, () => this.#player.opener.error);
    this.takeEarlyProperties([...ATTRIBUTES, 'currentMove', 'playing']);
  }

  /** The game, as `save()` gives it. */
  get record(): string | null {
    return this.getAttribute('record')?.trim() || null;
  }

  set record(record: string | null | undefined) {
    reflect(this, 'record', record);
  }

  /** The move that it opens at. */
  get move(): number {
    return this.#numbers.value.move;
  }

  set move(move: number | string | null | undefined) {
    reflect(this, 'move', move);
  }

  /** Starts playing by itself, unless the viewer prefers reduced motion. */
  get autoplay(): boolean {
    return this.hasAttribute('autoplay');
  }

  set autoplay(autoplay: boolean | null | undefined) {
    this.toggleAttribute('autoplay', !!autoplay);
  }

  /** Starts again after the end. */
  get loop(): boolean {
    return this.hasAttribute('loop');
  }

  set loop(loop: boolean | null | undefined) {
    this.toggleAttribute('loop', !!loop);
  }

  /** Milliseconds a move. */
  get pace(): number {
    return this.#numbers.value.pace;
  }

  set pace(pace: number | string | null | undefined) {
    reflect(this, 'pace', pace);
  }

  /** Finds the moves that cost the most, and shows better ones. */
  get review(): boolean {
    return this.hasAttribute('review');
  }

  set review(review: boolean | null | undefined) {
    this.toggleAttribute('review', !!review);
  }

  /** Replaces any of the texts, seen or spoken. */
  get messages(): Partial<ReplayMessages> | null {
    return this.#localiser.messages;
  }

  set messages(messages: Partial<ReplayMessages> | string | null | undefined) {
    this.#localiser.setMessages(messages);
  }

  /** How many of the record's moves have been made, from 0 to `length`. A number outside goes to that end. */
  get currentMove(): number {
    return this.#player.readAttributes().cursor.move;
  }

  set currentMove(move: number | string | null | undefined) {
    if (move === null || move === undefined) return;
    const number = typeof move === 'string' ? (asMove(move) ?? NaN) : Math.floor(move);
    if (Number.isNaN(number)) {
      this.consoleWarnings.warnOnce(mustBe('currentMove', 'a number', move));
    } else {
      this.#player.readAttributes().goTo(number);
    }
  }

  /** The number of moves in the record. It is 0 with no record, or a bad one. */
  get length(): number {
    return this.#player.readAttributes().cursor.length;
  }

  /** Whether it plays, even while it waits out of sight. Setting it is like pressing the button. */
  get playing(): boolean {
    return this.#player.readAttributes().playback.playing;
  }

  set playing(playing: boolean | null | undefined) {
    const { playback, opener } = this.#player.readAttributes();
    playback.request(!!playing && !opener.error);
  }

  /** Focuses the slider, or the board while the viewer plays. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    const { cursor, screen } = this.#player;
    (cursor.line ? screen.game : this.renderRoot?.querySelector('input'))?.focus(options);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (old === value) return;
    const { playback } = this.#player;
    this.#numbers.commit();
    if (name === 'messages') this.messages = value;
    if (name === 'move' && this.#numbers.isGood(name)) this.#player.moveAttributeChanged();
    if (name === 'pace' && this.#numbers.isGood(name)) playback.plan();
    if (name === 'loop') playback.plan();
    if (name === 'autoplay' && (old === null || value === null)) playback.autoplayChanged();
    this.requestUpdate();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return replayView(this.renderPass === 'server' ? this.#serverScene() : this.#liveScene());
  }

  /** A server does not open the record. */
  #serverScene(): Scene {
    return {
      texts: this.#localiser.serverTexts,
      move: 0,
      length: 0,
      isOwnLine: false,
      review: this.review ? NOT_STARTED : undefined,
      playing: false,
      announcement: [],
      pace: this.pace,
      actions: this.#controls,
    };
  }

  #liveScene(): Scene {
    const { screen, opener, playback } = this.#player;
    return {
      ...this.#player.getState(this.#localiser.texts),
      ownGame: screen.ownGame,
      isOpening: opener.isOpening,
      problem: opener.error?.message,
      playing: playback.playing,
      announcement: this.#controls.announcement,
      pace: this.pace,
      actions: this.#controls,
    };
  }
}
