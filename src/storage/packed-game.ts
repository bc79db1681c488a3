import type { Game } from '../engine/game.js';
import { countSharedMoves, packedMovesOf } from '../engine/history.js';
import { MAX_MOVES, openRecord, parseRecord, toRecord } from '../engine/record.js';
import { fromSnapshot, type Snapshot, toSnapshot } from '../engine/snapshot.js';
import { type Clock, readClock } from './clock.js';
import { settingsIdOf } from './names.js';

/** A game as it is stored, with what can be known about it without replaying it. */
export interface PackedGame {
  readonly stored: string | Snapshot;
  /** Its settings and seed. Two games with the same deal start from the same board. */
  readonly deal: string;
  readonly moves: number;
  readonly undos: number;
  /** Its moves, packed. A snapshot has none. */
  readonly history?: string;
  /** A record holds no time, so this is stored beside it. */
  readonly clock?: Clock;
}

export function pack(game: Game, clock?: Clock): PackedGame {
  const { moves, undos } = game;
  const deal = settingsIdOf(game.settings);
  return moves > MAX_MOVES
    ? { stored: toSnapshot(game), deal, moves, undos, clock }
    : { stored: toRecord(game), deal, moves, undos, clock, history: packedMovesOf(game) };
}

/** Throws if what was stored is damaged. */
export function readPacked(stored: string | Snapshot, storedClock?: Clock): PackedGame {
  const clock = readClock(storedClock);
  if (typeof stored !== 'string') return pack(fromSnapshot(stored), clock);
  const { start, moves, undos, packed } = parseRecord(stored);
  return { stored, deal: settingsIdOf(start.settings), moves, undos, clock, history: packed };
}

/** Replays only the moves that `known` does not share. Throws if one of them is illegal. */
export function unpack({ stored }: PackedGame, known: Game): Game {
  return typeof stored === 'string' ? openRecord(parseRecord(stored), known) : fromSnapshot(stored);
}

/** True for one state of one game, whatever the clocks say. */
export function hasSameText(a: PackedGame | undefined, b: PackedGame | undefined): boolean {
  return a === b || JSON.stringify(a?.stored) === JSON.stringify(b?.stored);
}

export function isSame(a: PackedGame | undefined, b: PackedGame | undefined): boolean {
  return hasSameText(a, b) && JSON.stringify(a?.clock) === JSON.stringify(b?.clock);
}

/** How many of the game's moves the other lacks: all those from their first different move on. */
export function movesBeyond(game: PackedGame, other: PackedGame): number {
  if (game.deal !== other.deal) return game.moves;
  const shared =
    game.history === undefined || other.history === undefined
      ? Infinity
      : countSharedMoves(game.history, other.history);
  return game.moves - Math.min(shared, game.moves, other.moves);
}

/** True when `later` is `earlier`, or that game played on. */
export function continues(later: PackedGame, earlier: PackedGame): boolean {
  return later.deal === earlier.deal && movesBeyond(earlier, later) === 0;
}

/** True when `later` has used enough undos to account for every move of `earlier` that it lacks. */
export function mayHaveUndone(later: PackedGame, earlier: PackedGame): boolean {
  return later.deal === earlier.deal && movesBeyond(earlier, later) <= later.undos - earlier.undos;
}
