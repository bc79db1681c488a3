import type { LitElement, ReactiveController } from 'lit';
import type { Game } from '../engine/game.js';
import { animateMove } from '../view/motion.js';
import { nextTiles, type Tile, tilesOf, withoutSpent } from '../view/tiles.js';

/**
 * Keeps the list of tiles on screen, and animates each change to it. What is drawn is always the
 * end state, and an animation only leads up to it, so one can be cut short at any moment.
 */
export class Animator implements ReactiveController {
  tiles: readonly Tile[] = [];
  readonly #host: LitElement;
  #shown?: Game;
  /** The duration of a slide in the animations to start after this render; 0 for none. */
  #slideTime = 0;
  #running: Animation[] = [];

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Works out the tiles for the render that is about to happen. */
  prepare(game: Game): void {
    const shown = this.#shown;
    if (game.cells === shown?.cells) return;
    this.#shown = game;
    for (const animation of this.#running) animation.cancel();
    this.#running = [];

    const dealt = !game.moves && !game.undos;
    const board = shown && (dealt || game.motion) && this.#host.renderRoot.querySelector('.board');
    this.#slideTime = (board && parseFloat(getComputedStyle(board).transitionDuration) * 1000) || 0;
    const tiles =
      dealt && this.#slideTime
        ? tilesOf(game.cells, 'new')
        : nextTiles(game, this.tiles, shown?.cells);
    this.tiles = this.#slideTime ? tiles : withoutSpent(tiles);
  }

  hostUpdated(): void {
    if (!this.#slideTime || !this.#shown) return;
    const { tiles } = this;
    this.#running = animateMove(this.#host.renderRoot, tiles, this.#shown.columns, this.#slideTime);
    this.#slideTime = 0;
    if (tiles.some(({ role }) => role === 'spent')) {
      this.#running[0].onfinish = () => {
        if (this.tiles !== tiles) return;
        this.tiles = withoutSpent(tiles);
        this.#host.requestUpdate();
      };
    }
  }
}
