import type { LitElement, ReactiveController } from 'lit';
import { watchSizes } from '../base/sight.js';
import type { Warnings } from '../base/warnings.js';
import { quote } from '../engine/arguments.js';
import { Pictures } from '../view/pictures.js';
import { Ruler } from '../view/ruler.js';
import { TileLayer } from '../view/tile-layer.js';
import type { TileTools } from '../view/tile.js';
import type { Session } from './session.js';

/**
 * Updates the tiles at each render. They are not part of the element's template: see `TileLayer`.
 */
export class TileDrawing implements ReactiveController {
  readonly #host: LitElement;
  readonly #getSession: () => Session;
  readonly #tools: TileTools;
  #layer?: TileLayer;
  #stopWatching?: () => void;
  readonly #refresh = (): void => this.#layer?.refresh();

  constructor(host: LitElement, getSession: () => Session, warnings: Warnings) {
    this.#host = host;
    this.#getSession = getSession;
    this.#tools = {
      ruler: new Ruler(this.#refresh),
      pictures: new Pictures({
        loaded: this.#refresh,
        failed: (address, entry) =>
          warnings.warnOnce(`the image of tiles entry ${entry} did not load: ${quote(address)}`),
      }),
    };
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#host.hasUpdated) this.#watchBoard();
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  /**
   * Drawing tiles reads a computed style. That is cheap here, before the render changes the DOM.
   */
  hostUpdate(): void {
    const { mode, game, options } = this.#getSession();
    this.#tools.pictures.load(options.tiles);
    if (mode === 'loading') {
      this.#layer?.clear();
      this.#layer = undefined;
    }
    this.#layer?.draw(game, options);
  }

  hostUpdated(): void {
    const { mode, game, options } = this.#getSession();
    if (mode !== 'loading') {
      this.#layer ??= new TileLayer(this.#host.renderRoot, game, options, this.#tools);
    }
    if (!this.#stopWatching && this.#host.isConnected) this.#watchBoard();
  }

  /** Fits the labels before the next paint, and again whenever the tiles' size or font changes. */
  #watchBoard(): void {
    this.#stopWatching?.();
    const { ruler } = this.#tools;
    const board = this.#host.renderRoot.querySelector('.board') as Element;
    // No event tells of a new `font-family` or a new scale, but each resizes this hidden text.
    const sample = board.appendChild(document.createElement('span'));
    sample.className = 'sample';
    const stopSample = watchSizes([sample], () => {
      ruler.svg = board.querySelector('svg');
      ruler.tilePixels = parseFloat(getComputedStyle(sample).height) || 0;
      this.#refresh();
    });
    // This is for a web font that only the labels use. Test tools such as jsdom have no fonts.
    const { fonts } = board.ownerDocument;
    fonts?.addEventListener('loadingdone', this.#refresh);
    this.#stopWatching = () => {
      stopSample();
      sample.remove();
      fonts?.removeEventListener('loadingdone', this.#refresh);
      ruler.tilePixels = 0;
    };
  }
}
