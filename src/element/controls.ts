import type { LitElement } from 'lit';
import { keepGesture } from '../base/own-input.js';
import { mustBe } from '../engine/arguments.js';
import { type Direction, isDirection } from '../engine/slide.js';
import {
  type Command,
  COMMANDS,
  type GameCommand,
  publicNameOf,
  type Readout,
} from '../input/commands.js';
import { FocusKeeper } from '../input/focus.js';
import { Keyboard } from '../input/keyboard.js';
import { PanelButtons } from '../input/panel-buttons.js';
import { PressGuard } from '../input/press-guard.js';
import type { PanelKind } from '../input/prompt.js';
import { followSwipe } from '../input/swipe.js';
import { TouchFocus } from '../input/touch.js';
import type { Narrator } from '../speech/narrator.js';
import { type CommandResult, CommandRunner } from './command-runner.js';
import type { GameController } from './game-controller.js';

/** Connects the player's keys, swipes and buttons to commands, and their results to speech. */
export class Controls {
  readonly focus: FocusKeeper;
  readonly commands: CommandRunner;
  readonly #host: LitElement;
  readonly #buttons: PanelButtons;
  readonly #guard: PressGuard;
  readonly #touch: TouchFocus;
  readonly #narrator: Narrator;
  readonly #controller: GameController;

  constructor(host: LitElement, controller: GameController, narrator: Narrator) {
    const getPanel = (): PanelKind | undefined => this.commands.prompt?.kind;
    this.#buttons = new PanelButtons(host);
    this.focus = new FocusKeeper(host, this.#buttons, getPanel);
    this.commands = new CommandRunner(host, controller);
    this.#host = host;
    this.#guard = new PressGuard(host, getPanel);
    this.#touch = new TouchFocus(host, () => controller.update().options.touch);
    this.#narrator = narrator;
    this.#controller = controller;
    new Keyboard(host, {
      mode: () => {
        const { disabled, keyboard } = controller.update().options;
        return disabled ? 'none' : keyboard;
      },
      run: (command, event) => this.#runKey(command, event),
      readOut: (readout) => this.#readOut(readout),
    });
    host.addEventListener('command', this.#onCommand);
  }

  /** The page's own button that Enter presses on the open panel, if it has slotted one in. */
  get autofocusButton(): HTMLElement | undefined {
    const { hasPanels, prompt } = this.commands;
    return hasPanels ? this.#buttons.autofocusOn(prompt?.kind) : undefined;
  }

  /** A command from the page's script. It is checked, because a script can pass any value. */
  press(command: GameCommand): boolean {
    if (!COMMANDS.includes(command)) {
      throw new RangeError(mustBe('command', `one of ${COMMANDS.join(', ')}`, command));
    }
    // On a panel, a direction moves among the buttons, as an arrow key does.
    if (isDirection(command) && this.focus.isAvailable && this.#step(command)) return true;
    return this.send(command);
  }

  /** Returns whether the game had a use for the command. */
  readonly send = (command: Command): boolean =>
    this.#controller.run(({ options, events }) => {
      if (options.disabled) return false;
      const result = command === 'confirm' ? this.#confirm() : this.commands.run(command);
      if (result === 'unused') return false;
      if (result === 'refused' && !this.#controller.isLoading) this.#narrator.tellRefusal(command);
      events.push('gameinput', { command: publicNameOf(command), changed: result === 'changed' });
      return true;
    });

  readonly startSwipe = (event: PointerEvent): void => {
    const { options, game } = this.#controller.update();
    if (options.disabled || this.#touch.scrolls(event)) return;
    this.focus.focusWithoutRing();
    if (game.status !== 'playing') return;
    keepGesture(event, this.#host);
    followSwipe(event, this.send);
  };

  /**
   * A player may swipe once more just after the game ends. That must not scroll or reload the page.
   */
  readonly catchOvershoot = (event: Event): void => {
    if (!this.#guard.isOvershooting || this.#controller.update().options.disabled) return;
    if (event.type === 'pointerdown') return keepGesture(event as PointerEvent, this.#host);
    // A cancelled touch gives no click, so do not cancel one that may be a tap on a button.
    if (event.cancelable && !this.#guard.mayBeTap(event)) event.preventDefault();
  };

  /** From a `<button commandfor>`. Any other command is the page's own. */
  readonly #onCommand = (event: Event): void => {
    const { command: name, target, defaultPrevented } = event as Event & { command?: string };
    const command = COMMANDS.find((each) => `--${each}` === name?.trim().toLowerCase());
    if (command && target === this.#host && !defaultPrevented) this.press(command);
  };

  #runKey(command: Command, event: KeyboardEvent): boolean {
    const { hasPanels, prompt } = this.commands;
    // Enter must not answer a panel that the player has had no time to see.
    const isTooEarly = hasPanels && event.isTrusted && this.#guard.isPanelUnseen;
    if (command === 'confirm' && isTooEarly) return true;
    const isArrow = isDirection(command) && event.key.startsWith('Arrow');
    if (isArrow && prompt) {
      if (!this.#guard.isStrayKey(event) && this.#step(command)) return true;
      // A move would close the question, so an arrow key that is still held makes none.
      if (prompt.kind === 'confirm') return true;
    }
    const { game } = this.#controller.update();
    const used = this.send(command);
    if (isDirection(command) || this.#controller.update().game !== game) this.focus.leaveButton();
    return used;
  }

  /** Moves among the buttons of a panel. Returns whether there was one. */
  #step(direction: Direction): boolean {
    return this.#controller.run(({ options, events }) => {
      const kind = this.commands.prompt?.kind;
      if (!kind || options.disabled || !this.#buttons.step(direction, kind)) return false;
      events.push('gameinput', { command: direction, changed: false });
      return true;
    });
  }

  /** Presses the panel's button that has the focus, or else the one that takes Enter. */
  #confirm(): CommandResult {
    const button = this.commands.prompt && (this.#buttons.focused ?? this.autofocusButton);
    if (!button || this.#buttons.isOwn(button)) {
      return this.commands.run('confirm', button?.getAttribute('value') as Command | undefined);
    }
    const { game } = this.#controller.update();
    button.click();
    return this.#controller.update().game === game ? 'asked' : 'changed';
  }

  #readOut(readout: Readout): boolean {
    return this.#controller.run((controller) => {
      controller.catchUp();
      return !controller.isLoading && this.#narrator.readOut(readout);
    });
  }
}
