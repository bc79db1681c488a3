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
    this.#stopWatching = watchSizes([...boxes], this.#onResize);
  };

  /** A browser reports an error if a watched box changes its size while observers are being told. */
  readonly #onResize = (): void => {
    // Moving the header back above the board can change the size of the page, which others may watch.
    if (this.#find('[data-beside]')) {
      requestAnimationFrame(() => this.#fit());
    } else if (this.#fit()) {
      this.#stopWatching?.();
      requestAnimationFrame(this.#watch);
    }
  };

  /** Returns whether the header is beside the board. */
  #fit(): boolean {
    const isBeside = this.#placeHeader();
    this.#clearPanel();
    return isBeside;
  }

  /** Tries the header in both places, and keeps the larger board. */
  #placeHeader(): boolean {
    const [game, header, board] = ['.game', '.header, .bare', '.board'].map((each) =>
      this.#find(each),
    );
    if (!game || !header || !board) return false;
    const widthOfBoard = (beside: boolean): number => {
      game.toggleAttribute('data-beside', beside);
      return board.offsetWidth;
    };
    const under = widthOfBoard(false);
    const isBeside =
      under < game.offsetWidth && widthOfBoard(true) > under && header.offsetTop >= 0;
    return game.toggleAttribute('data-beside', isBeside);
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
