import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { centreOf, extent } from './geometry.js';
import { fontSizeOf, labelOf } from './label.js';
import { coloursOf } from './palette.js';
import type { Scene } from './scene.js';
import type { Tile } from './tiles.js';

/**
 * The focusable board. Its role is `application` because arrows change it rather than explore it;
 * screen readers explore the table beside it.
 */
export function board(scene: Scene): TemplateResult {
  const { columns, rows, game, options, texts } = scene;
  const live = game?.status === 'playing' && !options.disabled;
  return html`
    <div
      part="board"
      class="board ${live ? 'live' : ''}"
      role="application"
      tabindex=${options.disabled ? -1 : 0}
      aria-label=${texts('board', { columns, rows })}
      aria-describedby=${options.keyboard === 'none' ? nothing : 'help'}
      aria-disabled=${options.disabled}
      @pointerdown=${scene.startSwipe}
    >
      <svg viewBox="0 0 ${extent(columns)} ${extent(rows)}" aria-hidden="true">
        ${guard([columns, rows], () => cells(columns, rows))}
        ${repeat(
          scene.tiles,
          ({ id }) => id,
          (each) => tile(each, scene),
        )}
      </svg>
    </div>
  `;
}

function cells(columns: number, rows: number): TemplateResult[] {
  return Array.from({ length: columns * rows }, (_, cell) => {
    const [x, y] = centreOf(cell, columns);
    return svg`<rect part="cell" class="cell" x=${x - 50} y=${y - 50} width="100" height="100" rx="10"></rect>`;
  });
}

/** Drawn around its own origin, so that scaling it needs no `transform-origin`. */
function tile({ value, cell, role }: Tile, { columns, game, options }: Scene): TemplateResult {
  const { fill, ink } = coloursOf(value, game?.settings.target ?? 'none', options);
  return svg`<g class=${role === 'new' ? 'new' : nothing} transform="translate(${centreOf(cell, columns)})"><rect part="tile tile-${value}" x="-50" y="-50" width="100" height="100" rx="10" fill=${fill}></rect><text part="label label-${value}" font-size=${fontSizeOf(value)} fill=${ink}>${labelOf(value)}</text></g>`;
}
