import type { LitElement, ReactiveController } from 'lit';
import type { Warnings } from '../base/warnings.js';
import { quote } from '../engine/arguments.js';
import type { Size } from '../engine/settings.js';
import { Pictures } from '../view/pictures.js';
import { Ruler } from '../view/ruler.js';
import { TileLayer } from '../view/tile-layer.js';
import type { Supplies } from '../view/tile.js';
import type { Session } from './session.js';

/** Keeps the tiles, which no template draws, in step with each render. */
export class TileDrawing implements ReactiveController {
  readonly #host: LitElement;
  readonly #getSession: () => Session;
  readonly #supplies: Supplies;
  #layer?: TileLayer;
  /** Of the board that was last drawn. */
  #size?: Size;

  constructor(host: LitElement, getSession: () => Session, warnings: Warnings) {
    this.#host = host;
    this.#getSession = getSession;
    const refresh = (): void => this.#layer?.refresh();
    this.#supplies = {
      ruler: new Ruler(refresh),
      pictures: new Pictures({
        loaded: refresh,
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
    this.#supplies.ruler.stop();
  }

  /** Tiles read a style, which is cheap until the render has changed the page. */
  hostUpdate(): void {
    const { mode, game, options } = this.#getSession();
    this.#supplies.pictures.load(options.tiles);
    if (mode === 'loading') {
      this.#layer?.clear();
      this.#layer = undefined;
    }
    this.#layer?.draw(game, options);
  }

  hostUpdated(): void {
    const { mode, game, options } = this.#getSession();
    if (mode !== 'loading') {
      this.#layer ??= new TileLayer(this.#host.renderRoot, game, options, this.#supplies);
    }
    // Another number of cells changes the scale, even when the board's box stays the same.
    if (game.settings.size !== this.#size && this.#host.isConnected) {
      this.#size = game.settings.size;
      this.#watchBoard();
    }
  }

  #watchBoard(): void {
    this.#supplies.ruler.watch(this.#host.renderRoot.querySelector('.board') as Element);
  }
}
