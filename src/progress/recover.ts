// What `recover()` brings back, and what is kept for it after many undos.
import type { Game } from '../engine/game.js';
import { reduce } from '../engine/reduce.js';
import type { Direction } from '../engine/slide.js';
import type { LoadedRecord } from './loaded-record.js';
import { pack } from './packed-game.js';
import type { Progress } from './progress.js';
import { isTooShortToReplace, MOVES_WORTH_KEEPING } from './replaced-game.js';

/** `record` is the one on the board, if there is one. It may hide the player's own game. */
export function canRecover(progress: Progress, record?: LoadedRecord): boolean {
  const isHiding = !!record && (progress.game.moves > 0 || !!record.recoverable(progress));
  return isHiding || !!progress.replaced;
}

interface Recovered {
  /** What to show. Without it, that is the player's own game. */
  readonly record?: LoadedRecord;
  /** The player may have tapped by mistake, and the game that was just left is a long one. */
  readonly offer?: boolean;
}

/** Gives `undefined` if there is nothing to bring back. */
export function recover(progress: Progress, record?: LoadedRecord): Recovered | undefined {
  const earlier = record?.recoverable(progress);
  if (earlier) return { record: earlier };
  const { game, replaced } = progress;
  if (record && game.moves > 0 && !isTooShortToReplace(game, replaced)) return {};
  if (!progress.swap()) return undefined;
  return { offer: (progress.replaced?.moves ?? 0) >= MOVES_WORTH_KEEPING };
}

/**
 * A held key can undo a whole game. So the tenth undo in a row keeps the game as it was before the
 * first, as the replaced game. Returns whether this was that undo.
 */
export function keepUndoneMoves(progress: Progress, undone: readonly Direction[]): boolean {
  if (undone.length !== MOVES_WORTH_KEEPING) return false;
  const before = undone.reduceRight(
    (game: Game, direction) => reduce(game, { type: 'move', direction }),
    progress.game,
  );
  progress.keep(pack(before, progress.info), { isBeforeUndos: true });
  return true;
}
