import type { LitElement } from 'lit';
import type { Command, Readout } from '../input/commands.js';
import { FocusKeeper } from '../input/focus.js';
import { Keyboard } from '../input/keyboard.js';
import { PressGuard } from '../input/press-guard.js';
import { followSwipe } from '../input/swipe.js';
import type { Narrator } from '../speech/narrator.js';
import { CommandRunner } from './command-runner.js';
import { keyboardModeOf } from './options.js';
import type { Session } from './session.js';

/** The element's way in to its session. */
interface Access {
  getSession(): Session;
  /** Runs an action, and then fires its events. */
  act<Result>(action: (session: Session) => Result): Result;
}

/** Connects the player's keys, swipes and buttons to commands, and their results to speech. */
export class Controls {
  readonly focus: FocusKeeper;
  readonly commands: CommandRunner;
  readonly #guard: PressGuard;
  readonly #narrator: Narrator;
  readonly #access: Access;

  constructor(host: LitElement, narrator: Narrator, access: Access) {
    this.focus = new FocusKeeper(host);
    this.commands = new CommandRunner(host, access.getSession);
    this.#guard = new PressGuard(host);
    this.#narrator = narrator;
    this.#access = access;
    new Keyboard(host, {
      mode: () => keyboardModeOf(access.getSession().options),
      run: (command, event) => this.#runKey(command, event),
      readOut: (readout) => this.#readOut(readout),
    });
  }

  /** Returns whether the game had a use for the command. */
  readonly send = (command: Command): boolean =>
    this.#access.act(({ options, mode }) => {
      if (options.disabled) return false;
      const result = this.commands.run(command);
      if (result === 'refused' && mode !== 'loading') this.#narrator.tellRefusal(command);
      return result !== 'unused';
    });

  readonly startSwipe = (event: PointerEvent): void => {
    const { options, game } = this.#access.getSession();
    if (options.disabled) return;
    this.focus.claim();
    if (game.status === 'playing') followSwipe(event, this.send);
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
