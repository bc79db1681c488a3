import { svg, type TemplateResult } from 'lit';
import { GAP, TILE } from './geometry.js';

/** A wall takes half of each gap around its cell, so that neighbours join. */
const SIDE = TILE + GAP;

export function wall(x: number, y: number): TemplateResult {
  return svg`<rect part="wall" class="wall" x=${x - SIDE / 2} y=${y - SIDE / 2}
    width=${SIDE} height=${SIDE} fill="url(#bricks)" />`;
}

/** What fills a wall: one brick over two halves, twice across each cell and twice down it. */
export function bricks(): TemplateResult {
  return svg`
    <pattern id="bricks" patternUnits="userSpaceOnUse" x="5" y="5" width="55" height="55">
      <rect x="2" y="2" width="51" height="23.5" />
      <rect x="-25.5" y="29.5" width="51" height="23.5" />
      <rect x="29.5" y="29.5" width="51" height="23.5" />
    </pattern>
  `;
}
