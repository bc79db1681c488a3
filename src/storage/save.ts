// The stored format is specified in docs/saves.md. Every value ever stored must keep opening.
import type { Game } from '../engine/game.js';
import { isCount } from '../engine/numbers.js';
import { fromRecord, MAX_MOVES, toRecord } from '../engine/record.js';
import { fromSnapshot, type Snapshot, toSnapshot } from '../engine/snapshot.js';

interface Stored {
  version: 1;
  best: number;
  /** When it was written, in milliseconds since 1970; 0 if nobody has played these settings yet. */
  played: number;
  game: string | Snapshot;
}

export function encodeSave(game: Game, best: number): string {
  const stored: Stored = {
    version: 1,
    best,
    played: game.moves || best ? Date.now() : 0,
    game: game.moves > MAX_MOVES ? toSnapshot(game) : toRecord(game),
  };
  return JSON.stringify(stored);
}

/** The stored fields, without the cost of replaying the game. Nothing if they cannot be read. */
export function peekSave(text: string | null): Stored | undefined {
  if (text === null) return undefined;
  try {
    const stored: Stored = JSON.parse(text);
    return stored.version === 1 && isCount(stored.best) ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function decodeSave({ game }: Stored): Game | undefined {
  try {
    return typeof game === 'string' ? fromRecord(game) : fromSnapshot(game);
  } catch {
    return undefined;
  }
}
