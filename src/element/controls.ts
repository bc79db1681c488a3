import type { LitElement } from 'lit';
import { keepGesture } from '../base/own-input.js';
import { mustBe } from '../engine/arguments.js';
import {
  type Command,
  COMMANDS,
  type GameCommand,
  publicNameOf,
  type Readout,
} from '../input/commands.js';
import { FocusKeeper } from '../input/focus.js';
import { Keyboard } from '../input/keyboard.js';
import { PressGuard } from '../input/press-guard.js';
import { followSwipe } from '../input/swipe.js';
import type { Narrator } from '../speech/narrator.js';
import { CommandRunner } from './command-runner.js';
import type { GameInputDetail } from './events.js';
import { keyboardModeOf } from './options.js';
import type { Session } from './session.js';

/** The element's way in to its session. */
interface Access {
  getSession(): Session;
  /** Runs an action, and then fires its events. */
  act<Result>(action: (session: Session) => Result): Result;
  addInput(input: GameInputDetail): void;
}

/** Connects the player's keys, swipes and buttons to commands, and their results to speech. */
export class Controls {
  readonly focus: FocusKeeper;
  readonly commands: CommandRunner;
  readonly #host: LitElement;
  readonly #guard: PressGuard;
  readonly #narrator: Narrator;
  readonly #access: Access;

  constructor(host: LitElement, narrator: Narrator, access: Access) {
    this.focus = new FocusKeeper(host);
    this.commands = new CommandRunner(host, access.getSession);
    this.#host = host;
    this.#guard = new PressGuard(host);
    this.#narrator = narrator;
    this.#access = access;
    new Keyboard(host, {
      mode: () => keyboardModeOf(access.getSession().options),
      run: (command, event) => this.#runKey(command, event),
      readOut: (readout) => this.#readOut(readout),
    });
    host.addEventListener('command', this.#onCommand);
  }

  /** A command from the page's script, which may be anything. */
  press(command: GameCommand): boolean {
    if (COMMANDS.includes(command)) return this.send(command);
    throw new RangeError(mustBe('command', `one of ${COMMANDS.join(', ')}`, command));
  }

  /** Returns whether the game had a use for the command. */
  readonly send = (command: Command): boolean =>
    this.#access.act(({ options, mode }) => {
      const result = options.disabled ? 'unused' : this.commands.run(command);
      if (result === 'unused') return false;
      if (result === 'refused' && mode !== 'loading') this.#narrator.tellRefusal(command);
      this.#access.addInput({ command: publicNameOf(command), changed: result === 'changed' });
      return true;
    });

  readonly startSwipe = (event: PointerEvent): void => {
    const { options, game } = this.#access.getSession();
    if (options.disabled) return;
    this.focus.claim();
    if (game.status !== 'playing') return;
    keepGesture(event, this.#host);
    followSwipe(event, this.send);
  };

  /** One swipe too many must not scroll the page, or pull it down and reload it. */
  readonly catchOvershoot = (event: Event): void => {
    if (!this.#guard.isOvershooting || this.#access.getSession().options.disabled) return;
    if (event.type === 'pointerdown') return keepGesture(event as PointerEvent, this.#host);
    // A cancelled touch gives no click, and a finger that taps a button may shift a little.
    if (event.cancelable && !this.#guard.mayBeTap(event)) event.preventDefault();
  };

  /** From a `<button commandfor>`. Any other command is the page's own. */
  readonly #onCommand = (event: Event): void => {
    const { command: name, target, defaultPrevented } = event as Event & { command?: string };
    const command = COMMANDS.find((each) => `--${each}` === name?.trim().toLowerCase());
    if (command && target === this.#host && !defaultPrevented) this.send(command);
  };

  #runKey(command: Command, event: KeyboardEvent): boolean {
    if (command === 'confirm' && event.isTrusted && this.#guard.isPanelUnseen) return true;
    const { game } = this.#access.getSession();
    const used = this.send(command);
    if (this.#access.getSession().game !== game) this.focus.leaveButton();
    return used;
  }

  #readOut(readout: Readout): boolean {
    return this.#access.act((session) => {
      session.catchUp();
      return session.mode !== 'loading' && this.#narrator.readOut(readout);
    });
  }
}
