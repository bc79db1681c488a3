import { createGame, endingAtLimit, type Game, gameAt, statusOf } from './game.js';
import { isCell, isCount, isScore } from './numbers.js';
import { isGeneratorState } from './random.js';
import { MAX_MOVES } from './record.js';
import { reduce } from './reduce.js';
import { WALL } from './slide.js';

/**
 * A game without its history, for saving one that has too many moves for a record.
 * It cannot be verified, so it is used only in the player's own save.
 */
export type Snapshot = Omit<
  Game,
  'columns' | 'rows' | 'ending' | 'checkpoints' | 'recent' | 'lastMove'
>;

export function toSnapshot(game: Game): Snapshot {
  const { settings, cells, score, moves, random, undos, status, won, justWon, stop } = game;
  return { settings, cells, score, moves, random, undos, status, won, justWon, stop };
}

/** Throws if the snapshot is damaged. */
export function fromSnapshot(snapshot: Snapshot): Game {
  const { cells, score, moves, random, undos, won, justWon, stop } = snapshot;
  const { settings, cells: dealt } = createGame(snapshot.settings);
  const isValid =
    settings.seed === snapshot.settings.seed &&
    cells.length === dealt.length &&
    cells.every((value, cell) => (dealt[cell] === WALL ? value === WALL : isCell(value))) &&
    isScore(score) &&
    [moves, undos].every(isCount) &&
    moves > MAX_MOVES &&
    isGeneratorState(random) &&
    [won, justWon].every((flag) => typeof flag === 'boolean');
  if (!isValid) throw new RangeError('The snapshot is damaged');

  const game = gameAt(settings, [{ cells, score, moves, random, packed: '' }]);
  const ending = endingAtLimit(settings, moves, justWon) ?? game.ending;
  const status = statusOf(ending, justWon);
  const restored: Game = { ...game, undos, won, justWon, status, ending };
  return stop ? reduce(restored, { type: 'end', reason: stop }) : restored;
}
