import { html, nothing, svg, type TemplateResult } from 'lit';
import { cellsOf } from '../engine/board.js';
import { WALL } from '../engine/slide.js';
import { centreOf, extent, TILE } from './geometry.js';
import type { Scene } from './scene.js';
import { bricks } from './walls.js';

/**
 * The focusable board, with an empty layer for the tiles. It is the only cell of a grid, because
 * that is a role for which Orca, NVDA and JAWS all hand the keys to the page. Screen readers
 * explore the table beside it. docs/accessibility.md gives the sources.
 */
export function board(scene: Scene): TemplateResult {
  const { columns, rows, game, options, texts, autofocus, startSwipe } = scene;
  const values = cellsOf(scene.settings);
  const cells = values.map((value, cell) => {
    const [x, y] = centreOf(cell, columns);
    const name = value === WALL ? 'wall' : 'cell';
    return svg`<rect part=${name} class=${name} x=${x - TILE / 2} y=${y - TILE / 2} width="100" height="100" rx="10"
      fill=${value === WALL ? 'url(#bricks)' : nothing} />`;
  });
  // The name is text, because axe reports an aria-label that differs from the text in the cell.
  const name = html`<div class="unseen" translate="no" lang=${texts.langOf('board')}>
    ${texts('board', { columns, rows })}
  </div>`;
  // When a focused button goes, Orca moves silently to the first thing on the stage. If that were
  // the board, Orca would miss the focus coming to it, and keep the keys. So the name comes first.
  return html`
    ${name}
    <div role="grid" translate="no" lang=${texts.langOf('board')}>
      <div role="row">
        <div
          part="board"
          class="board ${game?.status === 'playing' && !options.disabled ? 'live' : ''}"
          role="gridcell"
          tabindex=${options.disabled ? -1 : 0}
          ?autofocus=${autofocus}
          aria-describedby=${options.keyboard === 'none' ? nothing : 'help'}
          aria-busy=${scene.isLoading ? 'true' : nothing}
          aria-disabled=${options.disabled}
          @pointerdown=${startSwipe}
        >
          ${name}
          <svg viewBox="0 0 ${extent(columns)} ${extent(rows)}" aria-hidden="true">
            ${values.includes(WALL) ? bricks() : nothing} ${cells}
            <g class="tiles"></g>
          </svg>
        </div>
      </div>
    </div>
    <div id="help" hidden translate="no" lang=${texts.langOf('help')}>${texts('help')}</div>
  `;
}
