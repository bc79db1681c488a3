import type { LitElement, ReactiveController } from 'lit';
import { BoardArrow } from '../addon/board-arrow.js';
import type { Game2048 } from '../element.js';
import type { Direction } from '../engine/index.js';
import type { Advisor } from './advisor.js';

export interface HintDetail {
  readonly direction: Direction;
}

/** The hint that is on show: it asks for one, draws its arrow, and tells the page. */
export class Hint implements ReactiveController {
  direction?: Direction;
  /** How many hints have been given. It changes even when the same hint is given again. */
  count = 0;
  readonly #host: LitElement;
  readonly #advisor: Advisor;
  readonly #arrow = new BoardArrow();
  /** The `count` at the last `hint` event. */
  #reported = 0;

  constructor(host: LitElement, advisor: Advisor) {
    this.#host = host;
    this.#advisor = advisor;
    host.addController(this);
  }

  ask(game: Game2048): void {
    const board = game.game;
    this.#advisor.ask(board, (direction) => {
      if (game.game !== board) return;
      this.direction = direction;
      this.count++;
      this.#arrow.point(game, direction);
      this.#host.requestUpdate();
    });
  }

  /** It also drops an answer that is on its way. */
  clear(): void {
    this.direction = undefined;
    this.#advisor.cancel();
    this.#arrow.point(undefined, undefined);
  }

  hostUpdated(): void {
    const { direction, count } = this;
    if (!direction || count === this.#reported) return;
    this.#reported = count;
    const detail: HintDetail = { direction };
    this.#host.dispatchEvent(new CustomEvent('hint', { detail, bubbles: true, composed: true }));
  }
}
