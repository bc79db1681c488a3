import { createGame, type Game, gameAt } from './game.js';
import { isCell, isCount, isScore } from './numbers.js';
import { isGeneratorState } from './random.js';
import { MAX_MOVES } from './record.js';

/**
 * A game without its history, for saving one that has outgrown a record.
 * It proves nothing, so it never leaves the player's own browser.
 */
export type Snapshot = Omit<Game, 'columns' | 'rows' | 'checkpoints' | 'recent' | 'lastMove'>;

export function toSnapshot(game: Game): Snapshot {
  const { settings, cells, score, moves, random, undos, status, won, justWon } = game;
  return { settings, cells, score, moves, random, undos, status, won, justWon };
}

/** Throws if the snapshot is damaged. */
export function fromSnapshot(snapshot: Snapshot): Game {
  const { cells, score, moves, random, undos, won, justWon } = snapshot;
  const { settings, columns, rows } = createGame(snapshot.settings);
  const sound =
    settings.seed === snapshot.settings.seed &&
    cells.length === columns * rows &&
    cells.every(isCell) &&
    isScore(score) &&
    [moves, undos].every(isCount) &&
    moves > MAX_MOVES &&
    isGeneratorState(random) &&
    [won, justWon].every((flag) => typeof flag === 'boolean');
  if (!sound) throw new RangeError('The snapshot is damaged');

  const game = gameAt(settings, [{ cells, score, moves, random, packed: '' }]);
  const paused = justWon && game.status === 'playing';
  return { ...game, undos, won, justWon, status: paused ? 'won' : game.status };
}
