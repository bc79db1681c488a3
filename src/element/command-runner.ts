import type { ReactiveControllerHost } from 'lit';
import type { Action } from '../engine/reduce.js';
import type { Command } from '../input/commands.js';
import { outcomeOf, type Prompt, RESTART_QUESTION } from '../input/prompt.js';
import { MOVES_WORTH_KEEPING } from '../progress/replaced-game.js';
import type { GameChangeDetail } from './events.js';
import type { GameController } from './game-controller.js';
import type { GameListener } from './game-listener.js';

/**
 * - `changed`: the command changed the game.
 * - `asked`: it changed no more than a panel, as by opening the question before a restart.
 * - `refused`: the rules do not allow it now, as with a move that is blocked.
 * - `unused`: it means nothing now, so its key is left to the page.
 */
export type CommandResult = 'changed' | 'asked' | 'refused' | 'unused';

/** Decides what each command from the player does. It says nothing and draws nothing. */
export class CommandRunner implements GameListener {
  readonly #host: ReactiveControllerHost;
  readonly #controller: GameController;
  /** The question before a restart is open. */
  #asking = false;

  constructor(host: ReactiveControllerHost, controller: GameController) {
    this.#host = host;
    this.#controller = controller;
    controller.listeners.push(this);
  }

  get hasPanels(): boolean {
    return this.#controller.options.panels !== 'none';
  }

  /** The choice that waits for the player, if any. */
  get prompt(): Prompt | undefined {
    const { game, canUndo, isLoading } = this.#controller;
    if (isLoading) return undefined;
    return this.#asking && this.hasPanels ? RESTART_QUESTION : outcomeOf(game, { canUndo });
  }

  /** `chosen` is what `confirm` does, if the player has moved to one of the panel's buttons. */
  run(command: Command, chosen?: Command): CommandResult {
    // If another tab has played, ask again before a restart: the player agreed to give up a
    // different game.
    const isAnotherGame = this.#controller.catchUp();
    switch (command) {
      case 'up':
      case 'right':
      case 'down':
      case 'left':
        this.#closeQuestion();
        return this.#act({ type: 'move', direction: command });
      case 'undo':
      case 'keepPlaying':
        return this.#act({ type: command });
      case 'redo':
        return this.#controller.redo('user') ? 'changed' : 'refused';
      case 'recover':
        return this.#controller.recover('user') ? 'changed' : 'refused';
      case 'restart':
        return this.#restart({ ask: true });
      case 'restartNow':
        return this.#restart({ ask: isAnotherGame });
      case 'confirm':
        return this.#confirm(chosen);
      case 'cancel':
        if (this.prompt !== RESTART_QUESTION) return 'unused';
        this.#closeQuestion();
        return 'asked';
    }
  }

  afterChange(change?: GameChangeDetail): void {
    if (change || this.#controller.isLoading) this.#closeQuestion();
  }

  #closeQuestion(): void {
    if (this.#asking) this.#host.requestUpdate();
    this.#asking = false;
  }

  #confirm(chosen?: Command): CommandResult {
    if (!this.hasPanels) return 'unused';
    const choices = this.prompt?.choices ?? [];
    const choice = choices.find(({ command }) => command === chosen) ?? choices.at(0);
    return choice ? this.run(choice.command) : 'unused';
  }

  #act(action: Action): CommandResult {
    return this.#controller.act(action, 'user') ? 'changed' : 'refused';
  }

  #restart({ ask }: { ask: boolean }): CommandResult {
    const { status, moves } = this.#controller.game;
    if (ask && this.hasPanels && status !== 'over' && moves >= MOVES_WORTH_KEEPING) {
      this.#asking = true;
      this.#host.requestUpdate();
      return 'asked';
    }
    return this.#controller.restart('user') ? 'changed' : 'refused';
  }
}
