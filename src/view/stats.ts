import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../locales/numbers.js';
import { nameOf } from './faces.js';
import type { Scene } from './scene.js';
import { translatable } from './text.js';

/** The boxes that the header can show. */
export const STATS = ['score', 'best', 'target', 'moves', 'time'] as const;

export type Stat = (typeof STATS)[number];

export function isStat(word: string): word is Stat {
  return (STATS as readonly string[]).includes(word);
}

/** What the tile that wins is called. An endless game has none. */
export function targetName({ target, look }: Scene): string | undefined {
  // A target need not be a power of two, and is then reached by the next one.
  return target === 'none' ? undefined : nameOf(2 ** Math.ceil(Math.log2(target)), look.tiles);
}

export function stat(scene: Scene, name: Stat): TemplateResult {
  const { texts } = scene;
  // All the numbers are written alike, even if only one caption is translated.
  const lang = texts.langOf('score');
  const text = valueOf(scene, name, lang);
  // A name can be in a script whose letters are half as wide again as digits.
  const length = text.length * (/\p{L}/u.test(text) ? 1.4 : 1);
  return html`
    <div part=${name} class="stat">
      <span lang=${texts.langOf(name)}>${translatable(texts(name))}</span>
      <b lang=${lang} translate="no" .style=${`--_length:${length}`}>${text}</b>
    </div>
  `;
}

function valueOf(scene: Scene, name: Stat, lang: string): string {
  if (name === 'target') return targetName(scene) ?? '∞';
  if (name === 'time') return clockOf(scene.seconds, lang);
  return formatNumber(name === 'best' ? scene.best : (scene.game?.[name] ?? 0), lang);
}

/** Minutes and seconds, such as `2:05`. */
function clockOf(time: number, lang: string): string {
  const [minutes, seconds, zero] = [Math.floor(time / 60), time % 60, 0].map((value) =>
    formatNumber(value, lang),
  );
  return `${minutes}:${seconds.padStart(2, zero)}`;
}
