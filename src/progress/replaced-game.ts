// The replaced game is the one that `recover()` brings back.
import type { PackedGame } from './packed-game.js';

export interface Replaced extends PackedGame {
  /** When it was replaced, on the same clock as `played`. */
  readonly at: number;
  /** When this is a game before many undos: the replaced game whose place it took. */
  readonly earlier?: Replaced;
}

/** From this many moves on, New game asks first, and a shorter game never takes a game's place. */
export const MOVES_WORTH_KEEPING = 10;

type HasMoves = { readonly moves: number } | undefined;

/** True when `game` has fewer moves than `other`, and fewer than `MOVES_WORTH_KEEPING`. */
export function isTooShortToReplace(game: HasMoves, other: HasMoves): boolean {
  const moves = game?.moves ?? 0;
  return moves < MOVES_WORTH_KEEPING && moves < (other?.moves ?? 0);
}

/**
 * Only one replaced game is kept: the first of these, unless it is too short to replace a later
 * one.
 */
export function chooseReplaced(...candidates: (Replaced | undefined)[]): Replaced | undefined {
  const chosen = candidates.reduce((first, next) =>
    isTooShortToReplace(first, next) ? next : first,
  );
  return chosen && chosen.moves > 0 ? chosen : undefined;
}
