import { html, render, type TemplateResult } from 'lit';
import { adoptStyles } from '../base/style-sheets.js';
import type { Game2048 } from '../element.js';
import type { Direction, Game } from '../engine/index.js';
import { extent } from '../view/geometry.js';
import { arrowsPath } from './board-arrow-shape.js';
import { styles, withoutIntro } from './board-arrow-styles.js';

/** An arrow over a game's board, in its `board` slot. */
export class BoardArrow {
  #drawn?: { game: Game2048; layer: Element; look: string };

  /** Draws the arrow, or moves it. With no game or no direction, it takes the arrow away. */
  point(game: Game2048 | undefined, direction: Direction | undefined): void {
    if (!game?.isConnected || !direction) return this.#erase();
    const { columns, rows, moves } = game.game;
    const look = [direction, columns, rows].join();
    if (this.#drawn?.look === look && this.#drawn.layer.parentNode === game) return;
    this.#erase();

    const layer = game.ownerDocument.createElement('div');
    layer.slot = 'board';
    layer.setAttribute('aria-hidden', 'true');
    const root = layer.attachShadow({ mode: 'open' });
    adoptStyles(root, styles);
    render(arrowView(direction, game.game), root);
    // It goes first, because a template that renders the game's children may remove any after them.
    game.prepend(layer);
    if (moves === 0) hideIntro(game);
    this.#drawn = { game, layer, look };
  }

  #erase(): void {
    this.#drawn?.layer.remove();
    this.#drawn?.game.removeAttribute('data-game-2048-arrow');
    this.#drawn = undefined;
  }
}

function arrowView(direction: Direction, { columns, rows }: Game): TemplateResult {
  const path = arrowsPath(direction, columns, rows);
  return html`
    <div class="root">
      <svg viewBox="0 0 ${extent(columns)} ${extent(rows)}">
        <g class=${direction}>
          <path class="halo" d=${path} />
          <path class="ink" d=${path} />
        </g>
      </svg>
    </div>
  `;
}

function hideIntro(game: Game2048): void {
  adoptStyles(game.getRootNode() as ShadowRoot | Document, [withoutIntro]);
  game.toggleAttribute('data-game-2048-arrow', true);
}
