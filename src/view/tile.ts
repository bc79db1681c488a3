import { nothing, svg, type TemplateResult } from 'lit';
import type { Settings } from '../engine/settings.js';
import { type Label, numberLabel } from './label.js';
import { coloursOf, type Palette, type TileColours } from './palette.js';
import type { Ruler } from './ruler.js';

/** How the tiles of one value look. */
export interface TileLook extends TileColours {
  readonly value: number;
  label: Label;
  /** The page chose this tile's colours, so a theme must leave them. */
  hasOwnColours?: boolean;
  picture?: TemplateResult;
}

export function numberTile(
  value: number,
  target: Settings['target'],
  palette: Palette,
  ruler: Ruler,
): TileLook {
  return { value, ...coloursOf(value, target, palette), label: numberLabel(value, ruler) };
}

/**
 * Drawn around its own origin, so that scaling it needs no `transform-origin`.
 * A picture hides the label by an attribute, which a page's style can overrule to get a caption.
 */
export function tile({
  value,
  fill,
  ink,
  label,
  hasOwnColours,
  picture,
}: TileLook): TemplateResult {
  const { lines, size } = label;
  const labels = lines.map(
    (line, at) => svg`
      <text part="label label-${value}" y=${lines.length > 1 ? ['-0.58em', '0.58em'][at] : nothing}
        font-size=${Number(size.toFixed(2))} fill=${ink} ?data-own=${hasOwnColours} display=${picture ? 'none' : nothing}>${line}</text>
    `,
  );
  return svg`
    <g>
      <rect part="tile tile-${value}" class=${picture ? 'backdrop' : nothing}
        x="-50" y="-50" width="100" height="100" rx="10" fill=${fill} ?data-own=${hasOwnColours} />
      ${picture} ${labels}
    </g>
  `;
}
