// The stored format is specified in docs/save-format.md. Every value ever stored must keep opening.
import { isScore } from '../engine/numbers.js';
import type { Clock } from './clock.js';
import { type PackedGame, readPacked } from './packed-game.js';

export interface Replaced extends PackedGame {
  /** When it was replaced, on the same clock as `played`. */
  readonly at: number;
}

/** All that is kept for one storage key and one combination of settings. */
export interface Save {
  readonly best: number;
  /** When it was last played, in milliseconds since 1970; 0 for a deal that nobody has touched. */
  readonly played: number;
  readonly game: PackedGame;
  /** The game that `recover()` brings back. */
  readonly replaced?: Replaced;
}

interface Fields {
  version: 1;
  best: number;
  played: number;
  game: PackedGame['stored'];
  clock?: Clock;
  replaced?: { game: PackedGame['stored']; clock?: Clock; at: number };
}

export function encodeSave({ best, played, game, replaced }: Save): string {
  const fields: Fields = {
    version: 1,
    best,
    played,
    game: game.stored,
    clock: game.clock,
    replaced: replaced && { game: replaced.stored, clock: replaced.clock, at: replaced.at },
  };
  return JSON.stringify(fields);
}

/** The fields, with the games still unchecked. There are none if the text is not a save. */
export function readFields(text: string): Fields | undefined {
  const fields = attempt((): Fields => JSON.parse(text));
  if (fields?.version !== 1 || !isScore(fields.best)) return undefined;
  return { ...fields, played: timeOf(fields.played) };
}

/** There is no save if its game is damaged. A damaged replaced game is only left out. */
export function readSave({ best, played, game, clock, replaced }: Fields): Save | undefined {
  return attempt(() => ({
    best,
    played,
    game: readPacked(game, clock),
    replaced: replaced
      ? attempt(() => ({ ...readPacked(replaced.game, replaced.clock), at: timeOf(replaced.at) }))
      : undefined,
  }));
}

function timeOf(stored: number): number {
  return Number.isFinite(stored) ? stored : 0;
}

/** Stored text can be anything, so a failure to read it is a result and not an error. */
export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
