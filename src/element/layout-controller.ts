import type { LitElement, ReactiveController } from 'lit';
import { watchSizes } from '../base/sight.js';
import { copyTileColours } from '../view/celebration.js';
import { chooseLayout, shrinkTiles, fitIntro, markTooTall, placePoints } from '../view/measure.js';

/**
 * Decides when to measure the layout: when a box is resized, and when a panel, the intro or the
 * recover button appears.
 */
export class LayoutController implements ReactiveController {
  readonly #host: LitElement;
  #stopWatching?: () => void;
  /** What was on screen after the last render. */
  #shown: { atBottom?: Element; halo?: Element; score?: Element } = {};

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const game = this.#game;
    if (!game) return;
    const before = this.#shown;
    const [atBottom, halo, score, intro] = ['.clearing + *', '.halo', '[part=score]', '.intro'].map(
      (selector) => game.querySelector(selector) ?? undefined,
    );
    this.#shown = { atBottom, halo, score };
    if (halo && halo !== before.halo) copyTileColours(game);
    if (atBottom !== before.atBottom) shrinkTiles(game);
    const hasChanged = atBottom !== before.atBottom || score !== before.score;
    // A new observer reports once before the next paint, when the page is laid out and measuring is
    // cheap.
    if (hasChanged || intro || !this.#stopWatching) this.#watch();
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  /** A subclass may draw something else. */
  get #game(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('.game');
  }

  readonly #watch = (): void => {
    this.#stopWatching?.();
    if (!this.#host.isConnected) return;
    const boxes = this.#host.renderRoot.querySelectorAll(
      '.game, .header, .bare, .stage, .clearing, [part=score]',
    );
    this.#stopWatching = watchSizes([...boxes], this.#onResize);
  };

  /** A browser reports an error if a watched box is resized inside an observer's callback. */
  readonly #onResize = (): void => {
    // Going back to the usual layout can change the size of the page, which others may watch.
    if (this.#game?.dataset.layout) {
      requestAnimationFrame(() => this.#fit());
    } else if (this.#fit()) {
      this.#stopWatching?.();
      requestAnimationFrame(this.#watch);
    }
  };

  /** Returns whether a watched box may have changed. */
  #fit(): boolean {
    const game = this.#game;
    if (!game) return false;
    const changes = [markTooTall(game), chooseLayout(game)];
    shrinkTiles(game);
    fitIntro(game);
    placePoints(game);
    return changes.includes(true);
  }
}
