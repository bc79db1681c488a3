// A timed game keeps the moment that it started, and not the time that it has left. So nothing
// has to run for the time to pass: it passes on a closed page and on a sleeping laptop too.
import type { Game } from '../engine/game.js';

/** In milliseconds since 1970. A game has none before its first move, or with no time limit. */
export interface Clock {
  readonly started: number;
  /** Present while the game is over. It only holds the display still: an undo gets no time back. */
  readonly stopped?: number;
}

/** The clock that goes with the next state of a game. */
export function clockAfter(clock: Clock | undefined, game: Game): Clock | undefined {
  if (!game.settings.timeLimit || (!clock && !game.lastMove)) return undefined;
  const now = Date.now();
  const { started = now, stopped = now } = clock ?? {};
  return game.status === 'over' ? { started, stopped } : { started };
}

/** In milliseconds. It is never more than the limit, even if the device's clock is put back. */
export function timeLeft({ settings }: Game, clock: Clock | undefined, at = Date.now()): number {
  const limit = (settings.timeLimit ?? Infinity) * 1000;
  const used = clock ? Math.max(0, at - clock.started) : 0;
  return Math.max(0, limit - used);
}

/** Keeps the valid parts of a stored clock. */
export function readClock(stored: Clock | undefined): Clock | undefined {
  if (!stored || !Number.isFinite(stored.started)) return undefined;
  const { started, stopped } = stored;
  return Number.isFinite(stopped) ? { started, stopped } : { started };
}
