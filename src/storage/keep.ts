// Which of two games is kept. These functions are pure, and docs/saves.md gives them in words.
import { continues, movesBeyond, type PackedGame } from './packed-game.js';
import type { Replaced, Save } from './save.js';

/** From this many moves on, New game asks first, and a shorter game never takes a game's place. */
export const MOVES_WORTH_KEEPING = 10;

type Measured = { readonly moves: number } | undefined;

/** True when `game` is too short to take the place of `other`. */
export function givesWay(game: Measured, other: Measured): boolean {
  const moves = game?.moves ?? 0;
  return moves < MOVES_WORTH_KEEPING && moves < (other?.moves ?? 0);
}

/** Only one replaced game is kept: the first of these, unless it gives way to a later one. */
export function chooseReplaced(...candidates: (Replaced | undefined)[]): Replaced | undefined {
  const chosen = candidates.reduce((first, next) => (givesWay(first, next) ? next : first));
  return chosen && chosen.moves > 0 ? chosen : undefined;
}

/**
 * Makes one save out of ours and a different one that was found in the store. One of the two games
 * goes on, and the other becomes the replaced game unless the result already has its moves.
 * `unsaved` says that ours has play which the other side cannot have seen.
 */
export function reconcile(ours: Save, theirs: Save, { unsaved }: { unsaved: boolean }): Save {
  const oursGoesOn = isOursKept(ours, theirs, unsaved);
  const [winner, loser] = oursGoesOn ? [ours, theirs] : [theirs, ours];

  // A later time makes the other side accept our game, whatever its clock says.
  const played = oursGoesOn ? Math.max(ours.played, theirs.played + 1) : theirs.played;

  const [lost, lostEarlier] = [{ ...loser.game, at: played }, loser.replaced].map((game) =>
    game && !holds(winner, game) ? game : undefined,
  );
  const { replaced } = winner;
  // They had our game from the store, and have replaced both it and another since.
  const isOutdated =
    !oursGoesOn &&
    !unsaved &&
    replaced !== undefined &&
    replaced.at > ours.played &&
    !continues(ours.game, replaced);
  return {
    best: Math.max(ours.best, theirs.best),
    played,
    game: winner.game,
    replaced: isOutdated
      ? chooseReplaced(replaced, lost, lostEarlier)
      : chooseReplaced(lost, replaced, lostEarlier),
  };
}

function isOursKept(ours: Save, theirs: Save, unsaved: boolean): boolean {
  // A few moves of ours do not replace more of theirs that we knew nothing about.
  const ourPart = { moves: movesBeyond(ours.game, theirs.game) };
  const theirPart = { moves: movesBeyond(theirs.game, ours.game) };
  if (givesWay(ourPart, theirPart) && !holds(ours, theirs.game)) return false;
  // Play that they have not seen is not replaced by a deal, or by an earlier state of itself.
  const isAhead = unsaved && ours.game.moves > theirs.game.moves;
  const isDeal = theirs.game.moves === 0;
  if (isAhead && (isDeal ? !holds(theirs, ours.game) : continues(ours.game, theirs.game)))
    return true;
  return ours.played > theirs.played;
}

/** True when the save has this game, or a later state of it, in either of its two places. */
function holds(save: Save, game: PackedGame): boolean {
  return continues(save.game, game) || continues(save.replaced, game);
}
