import { html, nothing, type TemplateResult } from 'lit';
import type { DeclaredSettings } from '../engine/settings.js';
import type { Messages } from '../locales/messages.js';
import { formatNumber } from '../locales/numbers.js';
import type { Scene } from './scene.js';
import { translatable } from './text.js';

/** The names that the `stats` attribute takes. */
export const STATS = ['score', 'best', 'target', 'moves', 'time'];

/** What one box of the header shows. */
export interface Box {
  readonly caption: keyof Messages;
  readonly text: string;
  /** What a box that counts down shows at the start. It keeps room for that, so it never changes size. */
  readonly limit?: string;
  /** It stands out. */
  readonly isUrgent?: boolean;
}

export const BOXES: Scene['boxes'] = {
  score: (scene) => ({ caption: 'score', text: numberIn(scene, scene.game?.score) }),
  best: (scene) => ({ caption: 'best', text: numberIn(scene, scene.best) }),
  target: (scene) => ({ caption: 'target', text: targetName(scene) ?? '∞' }),
  moves(scene) {
    const { maxMoves } = scene.settings;
    const moves = scene.game?.moves ?? 0;
    return maxMoves
      ? {
          caption: 'movesLeft',
          text: numberIn(scene, maxMoves - moves),
          limit: numberIn(scene, maxMoves),
        }
      : { caption: 'moves', text: numberIn(scene, moves) };
  },
};

/** All the numbers are written alike, even if only one caption is translated. */
export function numberIn({ texts }: Scene, value = 0): string {
  return formatNumber(value, texts.langOf('score'));
}

/** The boxes of a game whose page has not chosen any. */
export function usualStats({ maxMoves, timeLimit }: DeclaredSettings): string {
  return `score best${maxMoves ? ' moves' : ''}${timeLimit ? ' time' : ''}`;
}

/** The boxes to show, with their names. One whose feature is missing is left out. */
export function shownStats(scene: Scene): [name: string, box: Box][] {
  const { options, settings, boxes } = scene;
  const names = options.bare ? [] : (options.stats ?? usualStats(settings)).split(' ');
  return names.flatMap((name) => (boxes[name] ? [[name, boxes[name](scene)]] : []));
}

/** What the tile that wins is called. An endless game has none. */
export function targetName({ settings: { target }, nameOf }: Scene): string | undefined {
  // A target need not be a power of two, and is then reached by the next one.
  return target === 'none' ? undefined : nameOf(2 ** Math.ceil(Math.log2(target)));
}

export function stat({ texts }: Scene, name: string, box: Box): TemplateResult {
  const { caption, text, limit, isUrgent } = box;
  // A tile's name can be in a script whose letters are much wider than digits.
  const length = text.length * (/\p{L}/u.test(text) ? 1.4 : 1);
  return html`
    <div part=${name} class="stat ${isUrgent ? 'urgent' : ''}" data-limit=${limit ?? nothing}>
      <span lang=${texts.langOf(caption)}>${translatable(texts(caption))}</span>
      <b lang=${texts.langOf('score')} translate="no" .style=${`--_length:${length}`}>${text}</b>
    </div>
  `;
}
