import { html, type TemplateResult } from 'lit';
import type { Scene } from './scene.js';

/** The game for screen readers: the help, a table of the cells, and the one live region. */
export function transcript(scene: Scene): TemplateResult {
  const { columns, rows, game, texts } = scene;
  const empty = texts('empty');
  const cell = (index: number): TemplateResult => html`<td>${game?.cells[index] || empty}</td>`;
  const row = (index: number): TemplateResult =>
    html`<tr>
      ${Array.from({ length: columns }, (_, column) => cell(index * columns + column))}
    </tr>`;
  // The explicit role stops browsers from taking a table with no headers for mere layout.
  return html`
    <div id="help" hidden>${texts('help')}</div>
    <div class="unseen">
      <table role="table" aria-label=${texts('cells')}>
        <tbody>
          ${Array.from({ length: rows }, (_, index) => row(index))}
        </tbody>
      </table>
    </div>
    <div class="unseen" role="status" aria-live="polite">${scene.announcement}</div>
  `;
}
