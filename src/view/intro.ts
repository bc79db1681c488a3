import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../locales/messages.js';
import { extent, GAP } from './geometry.js';
import type { Scene } from './scene.js';
import { targetName } from './stats.js';
import { translatable } from './text.js';

/** The intro needs empty rows that are as high as this share of the board's width. */
const ROOM_NEEDED = 0.2;

/**
 * The goal and how to move, for a first-time player. It must hide no tile, so it lies on empty rows
 * of the board, or else on the scores, which have nothing to tell yet.
 */
export function intro(scene: Scene, place: 'board' | 'scores'): TemplateResult | typeof nothing {
  const { isNewPlayer, keyboard, texts } = scene;
  if (!isNewPlayer) return nothing;
  const middle = middleOfEmptyRows(scene);
  if (place !== (middle ? 'board' : 'scores')) return nothing;

  const tile = targetName(scene);
  const goal = tile ? 'goal' : 'goalEndless';
  const withFocus = keyboard === 'none' ? 'howToSwipe' : 'howToKeys';
  const withoutFocus = keyboard === 'focus' ? 'howToClick' : withFocus;
  // The style sheet shows the one that applies.
  const way = (when: string, key: keyof Messages): TemplateResult =>
    html`<span class=${when} dir="auto" lang=${texts.langOf(key)}
      >${translatable(texts(key))}</span
    >`;
  return html`
    <div part="intro" class="intro" .style=${`--_y:${middle}`}>
      <b dir="auto" lang=${texts.langOf(goal)}
        >${translatable(texts(goal, { tile: tile ?? '' }))}</b
      >
      ${way('touch', 'howToSwipe')} ${way('blurred', withoutFocus)} ${way('focused', withFocus)}
    </div>
  `;
}

/** Of the longest run of empty rows, in SVG units. There is none if that run is too low. */
function middleOfEmptyRows({ game, columns, rows }: Scene): number | undefined {
  let longest = { start: 0, length: 0 };
  let start = 0;
  for (let row = 0; row < rows; row++) {
    const hasTile = game?.cells.slice(row * columns, (row + 1) * columns).some(Boolean);
    if (hasTile) start = row + 1;
    else if (row - start >= longest.length) longest = { start, length: row - start + 1 };
  }
  if (extent(longest.length) < extent(columns) * ROOM_NEEDED) return undefined;
  return (extent(longest.start) + extent(longest.start + longest.length) - GAP) / 2;
}
