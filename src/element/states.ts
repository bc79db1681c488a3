import type { GameController } from './game-controller.js';
import type { GameListener } from './game-listener.js';

/* eslint-disable browsers/new-members -- every use here is ready for the states to be missing */

/** The states that a page's CSS can select with `:state()`. An older browser goes without them. */
export class States implements GameListener {
  readonly #controller: GameController;
  readonly #states: CustomStateSet | undefined;

  constructor(host: HTMLElement, controller: GameController) {
    this.#controller = controller;
    this.#states = host.attachInternals()?.states;
  }

  afterChange(): void {
    const { isLoading: loading, game } = this.#controller;
    const states = { loading, won: !loading && game.won, over: !loading && game.status === 'over' };
    try {
      for (const [name, isOn] of Object.entries(states)) {
        if (isOn) this.#states?.add(name);
        else this.#states?.delete(name);
      }
    } catch {
      // Before Chrome 125 and Samsung Internet 27, a name has to start with two dashes.
    }
  }
}
