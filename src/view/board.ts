import { html, nothing, svg, type TemplateResult } from 'lit';
import { range } from '../engine/range.js';
import { centreOf, extent, TILE } from './geometry.js';
import type { Scene } from './scene.js';

/**
 * The focusable board, with an empty layer for the tiles. Its role is `application` because arrows
 * change it rather than explore it; screen readers explore the table beside it.
 */
export function board(scene: Scene): TemplateResult {
  const { columns, rows, game, look, showsKeyHelp, texts, autofocus, startSwipe } = scene;
  const cells = range(columns * rows).map((cell) => {
    const [x, y] = centreOf(cell, columns).map((centre) => centre - TILE / 2);
    return svg`<rect part="cell" class="cell" x=${x} y=${y} width="100" height="100" rx="10" />`;
  });
  return html`
    <div
      part="board"
      class="board ${game?.status === 'playing' && !look.disabled ? 'live' : ''}"
      role="application"
      tabindex=${look.disabled ? -1 : 0}
      ?autofocus=${autofocus}
      aria-label=${texts('board', { columns, rows })}
      aria-describedby=${showsKeyHelp ? 'help' : nothing}
      aria-busy=${scene.isLoading ? 'true' : nothing}
      aria-disabled=${look.disabled}
      @pointerdown=${startSwipe}
    >
      <svg viewBox="0 0 ${extent(columns)} ${extent(rows)}" aria-hidden="true">
        ${cells}
        <g class="tiles"></g>
      </svg>
    </div>
    <div id="help" hidden>${texts('help')}</div>
  `;
}
