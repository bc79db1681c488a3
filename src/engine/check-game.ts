// A save holds a game's moves and not its board, so a game that a page has edited cannot be saved.
import type { Game } from './game.js';
import type { Checkpoint } from './history.js';
import { MAX_MOVES, openRecord, parseRecord, toRecord } from './record.js';
import type { Settings } from './settings.js';
import { fromSnapshot, toSnapshot } from './snapshot.js';

const KEY = Symbol.for('game-2048.checked');
const page = globalThis as { [KEY]?: WeakMap<Checkpoint, Settings> };

/**
 * The checkpoints that the moves are known to give, and under which settings. All scripts on the
 * page share it, so that the game does not replay a long record again for each step of a replay.
 */
const checked = (): WeakMap<Checkpoint, Settings> => (page[KEY] ??= new WeakMap());

/** Notes that the game was made by its own moves. */
export function markChecked(game: Game): void {
  for (const checkpoint of game.checkpoints) checked().set(checkpoint, game.settings);
}

/** Throws a `RangeError` unless the game's own moves give that game. */
export function checkGame(game: Game): void {
  try {
    if (textOf(replayed(game)) === textOf(game)) return markChecked(game);
  } catch {
    // Its moves cannot even be played.
  }
  throw new RangeError('game must be what its own moves give. For another board, set position');
}

function replayed(game: Game): Game {
  if (game.moves > MAX_MOVES) return fromSnapshot(toSnapshot(game));
  const checkpoints = game.checkpoints.filter((each) => checked().get(each) === game.settings);
  const known = checkpoints.length > 0 ? { ...game, checkpoints } : undefined;
  return openRecord(parseRecord(toRecord(game)), known);
}

function textOf(game: Game): string {
  return JSON.stringify([toSnapshot(game), game.columns, game.rows, game.ending]);
}
