import type { Direction, Game } from '../engine/index.js';

/** A move that cost much. */
export interface Mark {
  /** How many moves came before it. At this position, the player is about to make it. */
  readonly move: number;
  readonly played: Direction;
  readonly better: Direction;
}

/** What is known of a game so far. */
export interface Review {
  /** From 0 to 1. It is 1 only in the last report. */
  readonly progress: number;
  /**
   * How well the player stood, from 0 for lost to 1 for safe, at even steps from the first position
   * to the last. A part that has not been looked at is `null`.
   */
  readonly chart: readonly (number | null)[];
  /** In the order of play. */
  readonly marks: readonly Mark[];
}

/** Reviews a game from its end backwards, and reports a few times a second until it is done or aborted. */
export function startReview(
  game: Game,
  report: (review: Review) => void,
  signal: AbortSignal,
): void {
  void [game, report, signal];
}
