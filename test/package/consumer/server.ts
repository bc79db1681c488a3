// A user's server. It also compiles with no DOM types at all.
import { createGame, RecordError, reduce, toRecord, verify } from 'game-2048-element/engine';
import { bestMove } from 'game-2048-element/solver';

export function play(seed: string): string {
  const game = createGame({ seed, size: '4x6' });
  const direction = bestMove(game);
  return toRecord(direction ? reduce(game, { type: 'move', direction }) : game);
}

export function scoreOf(record: string, seed: string): number | string {
  try {
    return verify(record, { seed }).score;
  } catch (error) {
    if (error instanceof RecordError) return error.code;
    throw error;
  }
}

// @ts-expect-error: not a setting.
createGame({ colour: 'red' });
