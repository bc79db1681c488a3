import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { extent, TILE } from '../../view/geometry.js';
import { translatable } from '../../view/text.js';
import type { Scene } from '../scene.js';

/** The number of cells along each side of the empty board. */
const SIDE = 4;

/** What stands in the board's place until a record is open. */
export function notice({ texts, problem, isOpening }: Scene): TemplateResult {
  const title = (key: 'badRecord' | 'opening'): TemplateResult =>
    html`<b dir="auto" lang=${texts.langOf(key)}>${translatable(texts(key))}</b>`;
  if (problem) {
    return html`
      <div part="error" class="notice" role="alert">
        ${title('badRecord')}
        <span dir="ltr" lang="en">${translatable(`${problem}.`)}</span>
      </div>
    `;
  }
  return html`<div class="notice">${isOpening ? title('opening') : emptyBoard()}</div>`;
}

/** Having no record is not an error, because the page may still be fetching it. */
function emptyBoard(): TemplateResult {
  const cell = (column: number, row: number): SVGTemplateResult =>
    svg`<rect x=${extent(column)} y=${extent(row)} width=${TILE} height=${TILE} rx="10" />`;
  return html`
    <svg
      viewBox="0 0 ${extent(SIDE)} ${extent(SIDE)}"
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
    >
      ${[...Array(SIDE).keys()].map((row) => [...Array(SIDE).keys()].map((column) => cell(column, row)))}
    </svg>
  `;
}
