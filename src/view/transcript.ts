import { html, type TemplateResult } from 'lit';
import { range } from '../engine/range.js';
import { WALL } from '../engine/slide.js';
import { nameOf } from './faces.js';
import type { Scene } from './scene.js';
import { spoken } from './text.js';

/** The game for screen readers: a table of the cells, and the one live region. */
export function transcript(scene: Scene): TemplateResult {
  const { columns, rows, game, look, announcement, texts } = scene;
  const empty = texts('empty');
  const cell = (value = 0): TemplateResult =>
    value === WALL
      ? html`<td lang=${texts.langOf('wall')}>${texts('wall')}</td>`
      : html`<td>${value ? nameOf(value, look.tiles) : empty}</td>`;
  const table = range(rows).map(
    (row) =>
      html`<tr>
        ${range(columns).map((column) => cell(game?.cells[row * columns + column]))}
      </tr>`,
  );
  // Without the role, browsers treat a table with no headers as layout, and hide it as a table.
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
