// Which of two games is kept. These functions are pure, and docs/saves.md gives them in words.
import {
  continues,
  movesBeyond,
  type PackedGame,
  withProgress,
} from '../../progress/packed-game.js';
import {
  chooseReplaced,
  isTooShortToReplace,
  MOVES_WORTH_KEEPING,
} from '../../progress/replaced-game.js';
import type { SaveData } from './format.js';

/**
 * Makes one save out of ours and a different one that was found in the store. One of the two games
 * goes on, and the other becomes the replaced game unless the result already has its moves.
 * `sharedAt` is the `played` of the last save that we read or wrote: any later play is new to the
 * other side.
 */
export function reconcile(ours: SaveData, theirs: SaveData, sharedAt: number): SaveData {
  const save = chooseGames(withEndings(ours, theirs), withEndings(theirs, ours), sharedAt);
  const [earlier, later] = ours.played > theirs.played ? [theirs, ours] : [ours, theirs];
  return { ...save, ended: later.ended ?? earlier.ended };
}

/**
 * Ends each game of `save` that `end()` has ended in `other`. A few moves that were made after the
 * ending do not count.
 */
function withEndings(save: SaveData, other: SaveData): SaveData {
  const follow = <Held extends PackedGame>(game: Held): Held => {
    const ended = [{ ...other.game, at: other.played }, other.replaced].find(
      (each) => each?.stop === 'ended' && each.id === game.id,
    );
    if (game.stop || !(ended || (other.ended && other.ended === game.id))) return game;
    const isLate =
      ended && save.played > ended.at && movesBeyond(game, ended) < MOVES_WORTH_KEEPING;
    return { ...game, ...(isLate ? ended : withProgress(game, { ...ended, stop: 'ended' })) };
  };
  return { ...save, game: follow(save.game), replaced: save.replaced && follow(save.replaced) };
}

function chooseGames(ours: SaveData, theirs: SaveData, sharedAt: number): SaveData {
  const oursGoesOn = isOursKept(ours, theirs, sharedAt);
  const [winner, loser] = oursGoesOn ? [ours, theirs] : [theirs, ours];

  // A later time makes the other side accept our game, whatever its clock says.
  const played = oursGoesOn ? Math.max(ours.played, theirs.played + 1) : theirs.played;

  const wasSeen = loser.played <= sharedAt;
  const [lost, lostEarlier] = [{ ...loser.game, at: played }, loser.replaced].map((game) =>
    game && !holds(winner, game, { wasSeen }) ? game : undefined,
  );
  const { replaced } = winner;
  const isLostEarlierNewer = (lostEarlier?.at ?? 0) > (replaced?.at ?? 0);
  const earlier = isLostEarlierNewer ? [lostEarlier, replaced] : [replaced, lostEarlier];
  // The other side has read our game, and has started two more since. Ours is then the oldest of
  // the candidates, so it comes last.
  const isOutdated =
    !oursGoesOn &&
    wasSeen &&
    replaced !== undefined &&
    replaced.at > ours.played &&
    !continues(ours.game, replaced);
  return {
    best: Math.max(ours.best, theirs.best),
    played,
    game: withTimeOf(loser.game, winner.game, wasSeen),
    replaced: isOutdated ? chooseReplaced(...earlier, lost) : chooseReplaced(lost, ...earlier),
  };
}

/**
 * No time is won back from the other side's state of the same game. The same moves, played again
 * without knowing of the other game, are still the same round, and keep its start.
 */
function withTimeOf(other: PackedGame, game: PackedGame, wasSeen: boolean): PackedGame {
  let { time = 0, clock } = game;
  if (other.id === game.id) time = Math.max(time, other.time ?? 0);
  if (!wasSeen && clock && other.clock && (continues(game, other) || continues(other, game))) {
    clock = { ...clock, started: Math.min(clock.started, other.clock.started) };
  }
  return { ...game, time, clock };
}

function isOursKept(ours: SaveData, theirs: SaveData, sharedAt: number): boolean {
  const ourPart = { moves: movesBeyond(ours.game, theirs.game) };
  const theirPart = { moves: movesBeyond(theirs.game, ours.game) };
  const areTheirsNew = !holds(ours, theirs.game, { wasSeen: theirs.played <= sharedAt });
  const areOursNew = ours.played > sharedAt && !holds(theirs, ours.game, { wasSeen: false });

  // A few moves do not replace more moves that their player had not seen.
  if (areTheirsNew && isTooShortToReplace(ourPart, theirPart)) return false;
  // Play from before there was a storage key has `played` 0. It never replaces stored moves.
  const mayReplace = ours.played > 0 || theirPart.moves === 0;
  if (areOursNew && mayReplace && isTooShortToReplace(theirPart, ourPart)) return true;
  return ours.played > theirs.played;
}

/**
 * True when the save has this game, or a later state of it, in either of its two places. Moves can
 * have been undone only by somebody who had seen them.
 */
function holds(save: SaveData, game: PackedGame, { wasSeen }: { wasSeen: boolean }): boolean {
  return [save.game, save.replaced].some(
    (held) => held && (continues(held, game) || (wasSeen && mayHaveUndone(held, game))),
  );
}

/** True when `later` has used enough undos to account for every move of `earlier` that it lacks. */
export function mayHaveUndone(later: PackedGame, earlier: PackedGame): boolean {
  return later.deal === earlier.deal && movesBeyond(earlier, later) <= later.undos - earlier.undos;
}
