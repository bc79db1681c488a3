import type { LitElement, ReactiveController, TemplateResult } from 'lit';
import { watchSizes } from '../base/sight.js';
import type { Game } from '../engine/game.js';
import { Ruler } from '../view/ruler.js';
import type { Options } from '../view/scene.js';
import { TileLayer } from '../view/tile-layer.js';
import { numberTile, tile } from '../view/tile.js';
import type { Feature } from './features.js';
import type { GameController } from './game-controller.js';

/**
 * Updates the tiles at each render. They are not part of the element's template: see `TileLayer`.
 */
export class TileDrawing implements ReactiveController {
  /** Draws what is on each tile again. */
  readonly refresh = (): void => this.#layer?.refresh();
  readonly #host: LitElement;
  readonly #controller: GameController;
  readonly #getFeatures: () => readonly Feature[];
  readonly #ruler = new Ruler(this.refresh);
  #layer?: TileLayer;
  #stopWatching?: () => void;

  constructor(host: LitElement, controller: GameController, getFeatures: () => readonly Feature[]) {
    this.#host = host;
    this.#controller = controller;
    this.#getFeatures = getFeatures;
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
    const { isLoading, game, options } = this.#controller;
    if (isLoading) {
      this.#layer?.clear();
      this.#layer = undefined;
    }
    this.#layer?.draw(game, options);
  }

  hostUpdated(): void {
    const { isLoading, game, options } = this.#controller;
    if (!isLoading) {
      this.#layer ??= new TileLayer(this.#host.renderRoot, game, options, this.#drawTile);
    }
    if (!this.#stopWatching && this.#host.isConnected) this.#watchBoard();
  }

  readonly #drawTile = (value: number, game: Game, options: Options): TemplateResult => {
    const look = numberTile(value, game.settings.target, options, this.#ruler);
    for (const feature of this.#getFeatures()) feature.drawTile?.(look, this.#ruler);
    return tile(look);
  };

  /** Fits the labels before the next paint, and again whenever the tiles' size or font changes. */
  #watchBoard(): void {
    this.#stopWatching?.();
    const ruler = this.#ruler;
    const board = this.#host.renderRoot.querySelector('.board') as Element;
    // No event tells of a new `font-family` or a new scale, but each resizes this hidden text.
    const sample = board.appendChild(document.createElement('span'));
    sample.className = 'sample';
    const stopSample = watchSizes([sample], () => {
      ruler.svg = board.querySelector('svg');
      ruler.tilePixels = parseFloat(getComputedStyle(sample).height) || 0;
      this.refresh();
    });
    // This is for a web font that only the labels use. Test tools such as jsdom have no fonts.
    const { fonts } = board.ownerDocument;
    fonts?.addEventListener('loadingdone', this.refresh);
    this.#stopWatching = () => {
      stopSample();
      sample.remove();
      fonts?.removeEventListener('loadingdone', this.refresh);
      ruler.tilePixels = 0;
    };
  }
}
