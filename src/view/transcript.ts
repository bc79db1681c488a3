import { html, type TemplateResult } from 'lit';
import { WALL } from '../engine/slide.js';
import type { Scene } from './scene.js';
import { spoken } from './text.js';

/** The game for screen readers: a table of the cells, and the one live region. */
export function transcript(scene: Scene): TemplateResult {
  const { columns, rows, game, nameOf, announcement, texts } = scene;
  const empty = texts('empty');
  const cell = (value = 0): TemplateResult =>
    value === WALL
      ? html`<td lang=${texts.langOf('wall')}>${texts('wall')}</td>`
      : html`<td>${value ? nameOf(value) : empty}</td>`;
  const table = [...Array(rows).keys()].map(
    (row) =>
      html`<tr>
        ${[...Array(columns).keys()].map((column) => cell(game?.cells[row * columns + column]))}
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
