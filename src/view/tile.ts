import { svg, type TemplateResult } from 'lit';
import type { Settings } from '../engine/settings.js';
import { fontSizeOf, labelOf } from './label.js';
import { coloursOf, type Palette } from './palette.js';

/** Drawn around its own origin, so that scaling it needs no `transform-origin`. */
export function tile(value: number, target: Settings['target'], palette: Palette): TemplateResult {
  const { fill, ink } = coloursOf(value, target, palette);
  return svg`
    <g>
      <rect part="tile tile-${value}" x="-50" y="-50" width="100" height="100" rx="10" fill=${fill} />
      <text part="label label-${value}" font-size=${fontSizeOf(value)} fill=${ink}>${labelOf(value)}</text>
    </g>
  `;
}
