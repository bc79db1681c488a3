import { LOOK_AGAIN_MS, watchSight } from '../addon/watch-sight.js';
import { isVisible } from '../base/sight.js';
import type { Game2048 } from '../element.js';
import type { Advisor } from './advisor.js';
import { watchInput } from './watch-input.js';

interface RunOptions {
  advisor: Advisor;
  getPace: () => number;
  onInput: () => void;
  /** The game would never end, and has no merge left to make. */
  onPointless: () => void;
}

/** Auto-play on one game, from a start to a stop. It makes the moves, and waits while nobody can see them. */
export class Run {
  readonly game: Game2048;
  readonly #options: RunOptions;
  readonly #watching = new AbortController();
  #inSight = false;
  #changedAt = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(game: Game2048, options: RunOptions) {
    this.game = game;
    this.#options = options;
    const { signal } = this.#watching;
    const onSight = (inSight: boolean): void => {
      this.#inSight = inSight;
      this.plan();
    };
    watchSight(game, onSight, signal);
    watchInput(game, options.onInput, signal);
  }

  /** We or the page changed the board. The next move comes one `pace` from now. */
  boardChanged(): void {
    this.#changedAt = performance.now();
    this.plan();
  }

  /** Plans the next move again. The search runs during the wait, and not after it. */
  plan(): void {
    const { advisor, getPace, onPointless } = this.#options;
    this.#cancel();
    if (!this.#inSight) return;
    const board = this.game.game;
    advisor.ask(board, (direction, pointless) => {
      const move = (): void => {
        if (this.game.game !== board) this.plan();
        else if (pointless) onPointless();
        else if (isVisible(this.game)) this.game.move(direction);
        else this.#timer = setTimeout(move, LOOK_AGAIN_MS);
      };
      this.#timer = setTimeout(move, Math.max(0, this.#changedAt + getPace() - performance.now()));
    });
  }

  end(): void {
    this.#watching.abort();
    this.#cancel();
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#options.advisor.cancel();
  }
}
