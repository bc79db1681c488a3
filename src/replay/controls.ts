import type { ReactiveController } from 'lit';
import { keepGesture } from '../base/own-input.js';
import type { Phrases } from '../locales/phrases.js';
import type { Texts } from '../locales/replay.js';
import { Announcer } from '../speech/announcer.js';
import { type Command, commandOfKey, snapped, targetOf } from './commands.js';
import type { Host, Player } from './player.js';
import type { Actions } from './scene.js';
import { describePosition, describeReview } from './sentences.js';

/** Steps closer together than this are one run, of which only the last is spoken. */
const RUN_MS = 100;

/** From this pace on, there is time to speak every move as it plays. */
const SPOKEN_PACE = 1500;

/** Turns the viewer's clicks and keys into commands, and speaks what comes of them. */
export class Controls implements ReactiveController, Actions {
  readonly #host: Host;
  readonly #player: Player;
  readonly #getTexts: () => Texts;
  readonly #announcer: Announcer;
  /** A replay is silent until it is used, so that one which plays by itself interrupts nobody. */
  #isInUse = false;
  #lastClicked?: Command;
  #lastInput?: 'pointer' | 'key';
  /** The slider's width, while a pointer is down on it. */
  #dragWidth?: number;
  /** The state at the last update, to see what has changed since. */
  #before = { move: 0, playing: false, isReviewed: false };

  constructor(host: Host, player: Player, getTexts: () => Texts) {
    this.#host = host;
    this.#player = player;
    this.#getTexts = getTexts;
    this.#announcer = new Announcer(host);
    host.addController(this);
    host.addEventListener('keydown', this.#onKey);
    host.addEventListener('click', this.#onClick);
    host.addEventListener('pointerdown', () => (this.#lastInput = 'pointer'));
    // Firefox moves the slider once more after `pointerup`, in the same task.
    const endDrag = (): void => void setTimeout(() => (this.#dragWidth = undefined));
    for (const type of ['pointerup', 'pointercancel']) host.addEventListener(type, endDrag);
    host.addEventListener('focusin', () => (this.#isInUse = true));
    host.addEventListener('focusout', () => (this.#isInUse = false));
  }

  get announcement(): Phrases {
    return this.#announcer.said;
  }

  can(command: Command): boolean {
    const { cursor, marks, screen } = this.#player;
    const { game, line, length } = cursor;
    if (!game) return false;
    if (command === 'toggleLine') return !!line || game.status !== 'over';
    if (command === 'undo') return !!line && !!screen.game?.canUndo;
    // A swipe that misses the board and hits a button must not end the viewer's line.
    if (line) return false;
    return command === 'togglePlay' ? length > 0 : targetOf(command, cursor, marks) !== undefined;
  }

  click(command: Command, { detail: clicks }: MouseEvent): void {
    // The second click of a double one would end the line that the first began.
    const isSlip = command === 'toggleLine' && command === this.#lastClicked && clicks > 1;
    this.#lastClicked = command;
    if (!isSlip) this.#run(command);
    if (command === 'toggleLine' && clicks === 0) this.#focusLine({ focusVisible: true });
  }

  /** It announces nothing, because a screen reader speaks the slider's new value. */
  scrub(move: number): void {
    const { cursor, playback, marks } = this.#player;
    const width = this.#dragWidth;
    playback.request(false);
    this.#player.goTo(width ? snapped(move, { length: cursor.length, width }, marks) : move);
    this.#before.playing = false;
  }

  setPace(pace: number): void {
    this.#host.pace = pace;
    // If the menu kept the focus after a pointer's use, the arrow keys would change the speed.
    if (this.#lastInput === 'pointer') {
      this.#host.focus({ preventScroll: true, focusVisible: false });
    }
  }

  startDrag(down: PointerEvent): void {
    this.#dragWidth = (down.currentTarget as HTMLElement).offsetWidth;
    keepGesture(down, this.#host);
  }

  /** Speaks of what happens by itself: playing has stopped or made a slow step, or the review is done. */
  hostUpdate(): void {
    const state = this.#player.getState(this.#getTexts());
    const { move, review } = state;
    const { playing } = this.#player.playback;
    const before = this.#before;
    this.#before = { move, playing, isReviewed: review?.progress === 1 };
    if (!this.#isInUse) return;
    const isSlowStep = playing && move !== before.move && this.#host.pace >= SPOKEN_PACE;
    if (isSlowStep || (before.playing && !playing)) {
      this.#announcer.say(describePosition(state));
    } else if (this.#before.isReviewed && !before.isReviewed) {
      this.#announcer.say(describeReview(state));
    }
  }

  #run(command: Command): void {
    const player = this.#player;
    const { cursor, playback, screen, marks } = player;
    this.#isInUse = true;
    // A step that has nowhere to go still stops the playing.
    if (command !== 'togglePlay' && command !== 'undo') playback.request(false);
    if (!this.can(command)) return;
    if (command === 'togglePlay') return playback.request(!playback.playing);
    if (command === 'undo') {
      screen.game?.press('undo');
      return;
    }

    if (command === 'toggleLine') player.toggleLine();
    else player.goTo(targetOf(command, cursor, marks) ?? cursor.move);
    this.#before.playing = false;
    this.#announcer.say(describePosition(player.getState(this.#getTexts())), RUN_MS);
  }

  /** The viewer's line is played by the game's own keys, so the game needs the focus. */
  #focusLine({ focusVisible }: FocusOptions): void {
    const { cursor, screen } = this.#player;
    if (cursor.line) screen.game?.focus({ preventScroll: true, focusVisible });
  }

  /** Comparing `target` with the host is not enough: happy-dom gives a node of the shadow tree. */
  #isFromSlot({ target }: Event): boolean {
    return target !== this.#host && this.#host.contains(target as Node);
  }

  /** During a line, a click gives the focus back to the game. The speed menu needs it to stay open. */
  readonly #onClick = (event: MouseEvent): void => {
    const isMenu = (event.composedPath()[0] as Element).closest('select');
    const isOurs = !this.#isFromSlot(event);
    if (isOurs && event.detail > 0 && !isMenu) this.#focusLine({ focusVisible: false });
  };

  /** The keys work from the controls and from the board, but not from what a page has slotted. */
  readonly #onKey = (event: KeyboardEvent): void => {
    this.#lastInput = 'key';
    this.#dragWidth = undefined;
    const { cursor, screen } = this.#player;
    const isOurs = !this.#isFromSlot(event) || event.target === screen.game;
    const command = isOurs && cursor.game && !cursor.line ? commandOfKey(event) : undefined;
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    if (command !== 'togglePlay' || !event.repeat) this.#run(command);
  };
}
