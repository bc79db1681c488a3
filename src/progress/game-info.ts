import { freshSeed } from '../engine/random.js';

/**
 * What a game's record does not hold. The core only gives out the id. The clock feature counts the
 * time, and a save keeps it even on a page without that feature.
 */
export interface GameInfo {
  id: string;
  /** The milliseconds used, when they were last counted. */
  time: number;
  /** A timed game has one from its first move. */
  clock?: Clock;
  /** While the time runs on this page: the `performance.now()` at which it would have been 0. */
  runningSince?: number;
}

/**
 * Dates, in milliseconds since 1970, so that time also passes on a closed page and on a sleeping
 * laptop.
 */
export interface Clock {
  readonly started: number;
  /** Present while the game is over. It only holds the display still: an undo gets no time back. */
  readonly stopped?: number;
}

/** The info of a new game, or a paused copy of another's. */
export function createInfo({
  id = freshSeed(),
  time = 0,
  clock,
}: Partial<GameInfo> = {}): GameInfo {
  return { id, time, clock };
}
