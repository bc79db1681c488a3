import { html, type TemplateResult } from 'lit';
import { WALL } from '../engine/slide.js';
import { nameOf } from './faces.js';
import type { Scene } from './scene.js';
import { spoken } from './text.js';

/** The game for screen readers: a table of the cells, and the one live region. */
export function transcript(scene: Scene): TemplateResult {
  const { columns, rows, game, look, announcement, texts } = scene;
  const empty = texts('empty');
  const table: TemplateResult[] = [];
  for (let row = 0; row < rows; row++) {
    const cells: TemplateResult[] = [];
    for (let cell = row * columns; cells.length < columns; cell++) {
      const value = game?.cells[cell] ?? 0;
      cells.push(
        value === WALL
          ? html`<td lang=${texts.langOf('wall')}>${texts('wall')}</td>`
          : html`<td>${value ? nameOf(value, look.tiles) : empty}</td>`,
      );
    }
    table.push(
      html`<tr>
        ${cells}
      </tr>`,
    );
  }
  // The explicit role stops browsers from taking a table with no headers for mere layout.
  return html`
    <div class="unseen" translate="no">
      <table role="table" lang=${texts.langOf('cells')} aria-label=${texts('cells')}>
        <tbody lang=${texts.langOf('empty')}>
          ${table}
        </tbody>
      </table>
      <div role="status" aria-live="polite">${spoken(announcement)}</div>
    </div>
  `;
}
