import { nothing, svg, type TemplateResult } from 'lit';
import type { Settings } from '../engine/settings.js';
import { faceOf, paintOf } from './faces.js';
import { TILE } from './geometry.js';
import { numberLabel, textLabel } from './label.js';
import type { Pictures } from './pictures.js';
import type { Ruler } from './ruler.js';
import type { Look } from './scene.js';

/** What a tile needs from the browser. */
export interface TileTools {
  readonly ruler: Ruler;
  readonly pictures: Pictures;
}

/**
 * Drawn around its own origin, so that scaling it needs no `transform-origin`.
 * A picture hides the label by an attribute, which a page's style can overrule to get a caption.
 */
export function tile(
  value: number,
  target: Settings['target'],
  look: Look,
  { ruler, pictures }: TileTools,
): TemplateResult {
  const { text, image, color } = faceOf(value, look.tiles) ?? {};
  const { fill, ink } = paintOf(value, target, look);
  const { lines, size } = text
    ? textLabel(text, value, look.tiles, ruler)
    : numberLabel(value, ruler);
  const ratio = image && pictures.ratioOf(image);
  const hasPicture = !!ratio;
  const labels = lines.map(
    (line, at) => svg`
      <text part="label label-${value}" y=${lines.length > 1 ? ['-0.58em', '0.58em'][at] : nothing}
        font-size=${Number(size.toFixed(2))} fill=${ink} ?data-own=${!!color} display=${hasPicture ? 'none' : nothing}>${line}</text>
    `,
  );
  return svg`
    <g>
      <rect part="tile tile-${value}" class=${hasPicture ? 'backdrop' : nothing}
        x="-50" y="-50" width="100" height="100" rx="10" fill=${fill} ?data-own=${!!color} />
      ${hasPicture ? picture(image, ratio) : nothing}
      ${labels}
    </g>
  `;
}

/**
 * The image overflows the tile and the style sheet clips it, because Chromium ignores `slice` for
 * an SVG file.
 */
function picture(address: string, ratio: number): TemplateResult {
  const [width, height] = [ratio, 1 / ratio].map((side) => TILE * Math.max(side, 1));
  return svg`
    <image part="image" href=${address} x=${-width / 2} y=${-height / 2}
      width=${width} height=${height} preserveAspectRatio="xMidYMid slice" />
  `;
}
