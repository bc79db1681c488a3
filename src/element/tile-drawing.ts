import type { LitElement, ReactiveController } from 'lit';
import type { Warnings } from '../base/warnings.js';
import { TileLayer } from '../view/tile-layer.js';
import type { Session } from './session.js';

/** Keeps the tiles, which no template draws, in step with each render. */
export class TileDrawing implements ReactiveController {
  readonly #host: LitElement;
  readonly #getSession: () => Session;
  #layer?: TileLayer;

  constructor(
    host: LitElement,
    getSession: () => Session,
    readonly warnings: Warnings,
  ) {
    this.#host = host;
    this.#getSession = getSession;
    host.addController(this);
  }

  /** Tiles read a style, which is cheap until the render has changed the page. */
  hostUpdate(): void {
    const { mode, game, options } = this.#getSession();
    if (mode === 'loading') {
      this.#layer?.clear();
      this.#layer = undefined;
    }
    this.#layer?.draw(game, options);
  }

  hostUpdated(): void {
    const { mode, game, options } = this.#getSession();
    if (mode !== 'loading') this.#layer ??= new TileLayer(this.#host.renderRoot, game, options);
  }
}
