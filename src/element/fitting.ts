import type { LitElement, ReactiveController } from 'lit';
import { watchSizes } from '../base/sight.js';
import { matchTiles } from '../view/celebration.js';

/**
 * The parts of the layout that need a measurement: whether the header goes beside the board, and
 * how far the tiles shrink to clear a panel. A container query cannot ask about the height of a box
 * that takes its height from its content.
 */
export class Fitting implements ReactiveController {
  readonly #host: LitElement;
  #stopWatching?: () => void;
  /** The room above the panel that is on screen. */
  #clearing: HTMLElement | null = null;
  #halo: HTMLElement | null = null;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const [clearing, halo] = [this.#find('.clearing'), this.#find('.halo')];
    if (halo && halo !== this.#halo) matchTiles(this.#host.renderRoot);
    this.#halo = halo;
    if (clearing === this.#clearing && this.#stopWatching) return;
    const hadPanel = !!this.#clearing;
    this.#clearing = clearing;
    if (clearing || hadPanel) this.#clearPanel();
    this.#watch();
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  readonly #watch = (): void => {
    this.#stopWatching?.();
    if (!this.#host.isConnected) return;
    const boxes = this.#host.renderRoot.querySelectorAll(
      '.game, .header, .bare, .stage, .clearing',
    );
    this.#stopWatching = watchSizes([...boxes], this.#fit);
  };

  readonly #fit = (): void => {
    if (this.#placeHeader()) {
      // A browser reports an error if a box changes its size while its observer is being told.
      this.#stopWatching?.();
      requestAnimationFrame(this.#watch);
    }
    this.#clearPanel();
  };

  /** Tries the header in both places, and keeps the larger board. Returns whether it moved. */
  #placeHeader(): boolean {
    const [game, header, board] = ['.game', '.header, .bare', '.board'].map((each) =>
      this.#find(each),
    );
    if (!game || !header || !board) return false;
    const wasBeside = game.hasAttribute('data-beside');
    const widthOfBoard = (beside: boolean): number => {
      game.toggleAttribute('data-beside', beside);
      return board.offsetWidth;
    };
    const under = widthOfBoard(false);
    const isBeside =
      under < game.offsetWidth && widthOfBoard(true) > under && header.offsetTop >= 0;
    return game.toggleAttribute('data-beside', isBeside) !== wasBeside;
  }

  #clearPanel(): void {
    const share =
      this.#clearing && this.#clearing.offsetHeight / (this.#find('.board')?.offsetHeight || 1);
    this.#find('.game')?.style.setProperty('--_shrink', share ? `${share}` : '');
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }
}
