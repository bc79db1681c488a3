import type { Game, Stop } from '../engine/game.js';
import { countSharedMoves, packedMovesOf } from '../engine/history.js';
import { MAX_MOVES, openRecord, parseRecord, toRecord } from '../engine/record.js';
import { keepsUndoneWin, reduce } from '../engine/reduce.js';
import { fromSnapshot, type Snapshot, toSnapshot } from '../engine/snapshot.js';
import { settingsIdOf } from '../engine/stored-settings.js';
import type { GameInfo } from './game-info.js';

/** A game as it is stored, with what can be known about it without replaying it. */
export interface PackedGame extends Partial<GameInfo> {
  readonly stored: string | Snapshot;
  /** Its settings and seed. Two games with the same deal start from the same board. */
  readonly deal: string;
  readonly moves: number;
  readonly undos: number;
  /** Its moves, packed. A snapshot has none. */
  readonly history?: string;
  readonly stop?: Stop;
}

export function pack(game: Game, info?: Partial<GameInfo>): PackedGame {
  const { moves, undos, stop } = game;
  const facts = { ...info, deal: settingsIdOf(game.settings), moves, undos, stop };
  return moves > MAX_MOVES
    ? { ...facts, stored: toSnapshot(game) }
    : { ...facts, stored: toRecord(game), history: packedMovesOf(game) };
}

/** Replays only the moves that `known` does not share. Throws if one of them is illegal. */
export function unpack({ stored }: PackedGame, known?: Game): Game {
  return typeof stored === 'string' ? openRecord(parseRecord(stored), known) : fromSnapshot(stored);
}

/**
 * Gives one state of a game what another state of it has that cannot be taken back: the undos used,
 * a win, and an ending. Throws as `unpack` does.
 */
export function withProgress(packed: PackedGame, other: Partial<Game>, known?: Game): PackedGame {
  const own = unpack(packed, known);
  const undos = Math.max(own.undos, other.undos ?? 0);
  const won = own.won || (!!other.won && undos > 0 && keepsUndoneWin(own.settings));
  const game = { ...own, undos, won };
  return pack(other.stop ? reduce(game, { type: 'end', reason: other.stop }) : game, packed);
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
