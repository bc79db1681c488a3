import { html, nothing, type TemplateResult } from 'lit';
import { whyUnreachable } from '../engine/reach.js';
import type { Messages } from '../locales/messages.js';
import { extent, GAP } from './geometry.js';
import type { Scene } from './scene.js';
import { type Box, shownStats, targetName } from './stats.js';
import { translatable } from './text.js';

/** The intro needs empty rows that are as high as this share of the board's width. */
const ROOM_NEEDED = 0.2;

/** The tiles shrink for the intro only on a board that is as high as this share of its width. */
const HEIGHT_NEEDED = 0.5;

/** True for a board whose intro may have to lie on the header's boxes. */
export const isLow = ({ rows, columns }: Scene): boolean => rows < columns * HEIGHT_NEEDED;

type Place = 'rows' | 'bottom' | 'scores';

/**
 * The intro must hide no tile. So it lies on empty rows, or else at the bottom of the board, where
 * the tiles make room for it. On a board that is too low for that, it lies on the header's boxes.
 */
export function placeOfIntro(scene: Scene): Place | undefined {
  if (!scene.isNewPlayer) return undefined;
  if (emptyRowsOf(scene)) return 'rows';
  return isLow(scene) ? 'scores' : 'bottom';
}

/**
 * The goal and how to move, for a first-time player. It is left out if it would hide a limit that
 * its own text does not mention.
 */
export function intro(scene: Scene, place: Place): TemplateResult | typeof nothing {
  if (place !== placeOfIntro(scene)) return nothing;
  const { options, texts } = scene;
  const { keyboard } = options;
  const rows = emptyRowsOf(scene);
  const goal = goalOf(scene);
  const hidesLimit = ([name, { limit }]: [string, Box]): boolean =>
    !!limit && !(name === 'moves' && goal === 'goalMoves');
  if (place === 'scores' && shownStats(scene).some(hidesLimit)) return nothing;

  const values = { tile: targetName(scene) ?? '', count: scene.settings.maxMoves ?? 0 };
  const withFocus = keyboard === 'none' ? 'howToSwipe' : 'howToKeys';
  const withoutFocus = keyboard === 'focus' ? 'howToClick' : withFocus;
  const untapped = options.touch === 'focus' ? 'howToTap' : 'howToSwipe';
  return html`
    <div class="place" .style=${rows ? `--_top:${rows.top};--_height:${rows.height}` : ''}>
      <div part="intro" class="intro">
        <b dir="auto" lang=${texts.langOf(goal)}>${translatable(texts(goal, values))}</b>
        ${line(scene, 'touch blurred', untapped)} ${line(scene, 'touch focused', 'howToSwipe')}
        ${line(scene, 'keys blurred', withoutFocus)} ${line(scene, 'keys focused', withFocus)}
      </div>
    </div>
  `;
}

/**
 * With `touch="focus"`, it shows what a swipe will do: a ring around the board while it plays, and
 * else a note that says to tap. The intro says that itself.
 */
export function tapHint(scene: Scene): TemplateResult | typeof nothing {
  const { options, game, isNewPlayer } = scene;
  if (options.touch !== 'focus' || options.disabled || game?.status !== 'playing') return nothing;
  return html`<div class="tap">${isNewPlayer ? nothing : line(scene, 'blurred', 'howToTap')}</div>`;
}

/** The style sheet shows a line only `when` it applies. */
function line({ texts }: Scene, when: string, key: keyof Messages): TemplateResult {
  return html`<span class=${when} dir="auto" lang=${texts.langOf(key)}
    >${translatable(texts(key))}</span
  >`;
}

/** A target that is out of reach is no goal. The game is then played for points. */
function goalOf({ settings }: Scene): keyof Messages {
  if (settings.target === 'none' || whyUnreachable(settings)) return 'goalEndless';
  return settings.maxMoves ? 'goalMoves' : 'goal';
}

/** The longest run of empty rows with the gaps around it, in SVG units. There is none if that run is too low. */
function emptyRowsOf({ game, columns, rows }: Scene): { top: number; height: number } | undefined {
  let longest = { start: 0, length: 0 };
  let start = 0;
  for (let row = 0; row < rows; row++) {
    const hasTile = game?.cells.slice(row * columns, (row + 1) * columns).some(Boolean);
    if (hasTile) start = row + 1;
    else if (row - start >= longest.length) longest = { start, length: row - start + 1 };
  }
  const height = extent(longest.length);
  return height < extent(columns) * ROOM_NEEDED
    ? undefined
    : { top: extent(longest.start) - GAP, height };
}
