import { html, nothing, type TemplateResult } from 'lit';
import type { DeclaredSettings } from '../engine/settings.js';
import type { Messages } from '../locales/messages.js';
import { formatNumber } from '../locales/numbers.js';
import { splitTime } from '../locales/time.js';
import { nameOf } from './faces.js';
import type { Scene } from './scene.js';
import { translatable } from './text.js';

/** The boxes that the header can show. */
export const STATS = ['score', 'best', 'target', 'moves', 'time'] as const;

/** The clock stands out for this long before the end. */
const LAST_SECONDS = 10;

export type Stat = (typeof STATS)[number];

export function isStat(word: string): word is Stat {
  return (STATS as readonly string[]).includes(word);
}

/** The boxes of a game whose page has not chosen any. */
export function usualStats({ maxMoves, timeLimit }: DeclaredSettings): string {
  return `score best${maxMoves ? ' moves' : ''}${timeLimit ? ' time' : ''}`;
}

export function shownStats({ look, settings }: Pick<Scene, 'look' | 'settings'>): Stat[] {
  return look.bare ? [] : (look.stats ?? usualStats(settings)).split(' ').filter(isStat);
}

/** True for a box that shows what is left of a limit. */
export function countsDown({ settings }: Scene, name: Stat): boolean {
  return (name === 'moves' && !!settings.maxMoves) || (name === 'time' && !!settings.timeLimit);
}

/** What the tile that wins is called. An endless game has none. */
export function targetName({ settings: { target }, look }: Scene): string | undefined {
  // A target need not be a power of two, and is then reached by the next one.
  return target === 'none' ? undefined : nameOf(2 ** Math.ceil(Math.log2(target)), look.tiles);
}

export function stat(scene: Scene, name: Stat): TemplateResult {
  const { texts } = scene;
  // All the numbers are written alike, even if only one caption is translated.
  const lang = texts.langOf('score');
  const text = valueOf(scene, name, lang);
  // A tile's name can be in a script whose letters are much wider than digits.
  const length = text.length * (/\p{L}/u.test(text) ? 1.4 : 1);
  const caption = captionOf(scene, name);
  return html`
    <div
      part=${name}
      class="stat ${isRunningOut(scene, name) ? 'urgent' : ''}"
      data-limit=${limitOf(scene, name, lang) ?? nothing}
    >
      <span lang=${texts.langOf(caption)}>${translatable(texts(caption))}</span>
      <b lang=${lang} translate="no" .style=${`--_length:${length}`}>${text}</b>
    </div>
  `;
}

function captionOf(scene: Scene, name: Stat): keyof Messages {
  if (!countsDown(scene, name)) return name;
  return name === 'moves' ? 'movesLeft' : 'timeLeft';
}

/** What a box that counts down shows at the start. It keeps room for that, so it never changes size. */
function limitOf({ settings }: Scene, name: Stat, lang: string): string | undefined {
  if (name === 'moves' && settings.maxMoves) return formatNumber(settings.maxMoves, lang);
  if (name === 'time' && settings.timeLimit) return clockOf(settings.timeLimit, lang);
  return undefined;
}

function isRunningOut(scene: Scene, name: Stat): boolean {
  const { game, seconds } = scene;
  const isOn = !!game && game.moves + game.undos > 0 && game.status !== 'over';
  return isOn && name === 'time' && countsDown(scene, name) && seconds <= LAST_SECONDS;
}

function valueOf(scene: Scene, name: Stat, lang: string): string {
  if (name === 'target') return targetName(scene) ?? '∞';
  if (name === 'time') return clockOf(scene.seconds, lang);
  const value = name === 'best' ? scene.best : (scene.game?.[name] ?? 0);
  const limit = name === 'moves' ? scene.settings.maxMoves : undefined;
  return formatNumber(limit ? limit - value : value, lang);
}

/** Such as `2:05`, or `1:02:05` from an hour on. */
function clockOf(time: number, lang: string): string {
  const [hours, minutes, seconds] = splitTime(time).map((value) => formatNumber(value, lang));
  const zero = formatNumber(0, lang);
  const start = time < 3600 ? minutes : `${hours}:${minutes.padStart(2, zero)}`;
  return `${start}:${seconds.padStart(2, zero)}`;
}
