// Brings another state of a player's progress into the one in use. `reconcile` decides what is kept.
import { createInfo } from '../../progress/game-info.js';
import { type PackedGame, unpack } from '../../progress/packed-game.js';
import type { Progress } from '../../progress/progress.js';
import type { SaveData } from './format.js';
import { reconcile } from './reconcile.js';

/** Earlier than any `played`. */
const NEVER = -1;

export function dataOf({ best, played, packed, replaced, ended }: Progress): SaveData {
  return { best, played, game: packed, replaced, ended };
}

/**
 * Takes in a save from the store. Returns whether the result is that save, with nothing of ours
 * that the store lacks. Throws, and changes nothing, if its game does not open.
 */
export function mergeStored(
  progress: Progress,
  ours: SaveData,
  theirs: SaveData,
  sharedAt: number,
): boolean {
  const merged = reconcile(ours, theirs, sharedAt);
  openGame(progress, merged.game, progress);
  if (!isSame(merged.replaced, ours.replaced)) progress.replaced = merged.replaced;
  progress.ended = merged.ended;
  progress.best = merged.best;
  progress.played = merged.played;
  return (
    merged.best === theirs.best &&
    isSame(merged.game, theirs.game) &&
    isSame(merged.replaced, theirs.replaced)
  );
}

/** Takes in what was played elsewhere on this page. A guest's game does not replace one that was played here. */
export function mergePlay(progress: Progress, other: Progress, { isGuest = false } = {}): void {
  const own = dataOf(progress);
  const played = isGuest && progress.played > 0 ? 0 : other.played;
  const merged = reconcile({ ...dataOf(other), played }, own, isGuest ? NEVER : other.played);
  progress.raiseBest(merged.best);
  if (isSame(merged.game, own.game) && merged.replaced === own.replaced) return;
  progress.replaced = merged.replaced;
  openGame(progress, merged.game, hasSameText(merged.game, own.game) ? progress : other);
  progress.take(progress.game, progress.info);
}

/** If the `source` has this very game, it stays the same object, and its time keeps running. */
function openGame(progress: Progress, packed: PackedGame, source: Progress): void {
  const isKnown = hasSameText(packed, source.packed);
  const runningSince = isKnown ? source.info.runningSince : undefined;
  progress.game = isKnown ? source.game : unpack(packed, source.game);
  progress.info = { ...createInfo(packed), runningSince };
}

/** True for one state of one game, whatever the clocks say. */
function hasSameText(a: PackedGame | undefined, b: PackedGame | undefined): boolean {
  return a === b || JSON.stringify(a?.stored) === JSON.stringify(b?.stored);
}

/** The time used is left out, because it changes all the time. */
function isSame(a: PackedGame | undefined, b: PackedGame | undefined): boolean {
  const [ofA, ofB] = [a, b].map((game) => JSON.stringify([game?.stored, game?.id, game?.clock]));
  return ofA === ofB;
}
