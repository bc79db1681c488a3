import { mustBe } from './arguments.js';
import { type Game, gameAt, play, type Stop } from './game.js';
import { unpackMoves } from './history.js';
import type { Settings } from './settings.js';
import { type Direction, DIRECTIONS } from './slide.js';

export type Action =
  | { readonly type: 'move'; readonly direction: Direction }
  | { readonly type: 'undo' }
  | { readonly type: 'keepPlaying' }
  | { readonly type: 'end'; readonly reason?: Stop };

/** The game after an action. Pure; gives the same object back when nothing changes. */
export function reduce(game: Game, action: Action): Game {
  assertGame(game);
  switch (action?.type) {
    case 'move': {
      const direction = DIRECTIONS.indexOf(action.direction);
      if (direction < 0) {
        throw new RangeError(mustBe('direction', 'up, right, down or left', action.direction));
      }
      return game.status === 'playing' ? play(game, direction) : game;
    }
    case 'undo':
      return canUndo(game) ? undo(game) : game;
    case 'keepPlaying':
      return game.status === 'won'
        ? { ...game, status: 'playing', justWon: false, lastMove: null }
        : game;
    case 'end':
      return end(game, action.reason ?? 'ended');
    default: {
      const type = (action as Action | undefined)?.type;
      throw new TypeError(mustBe('action.type', 'move, undo, keepPlaying or end', type));
    }
  }
}

export function isGame(value: unknown): value is Game {
  return !!(value as Game | undefined)?.checkpoints;
}

export function assertGame(game: Game): void {
  if (!isGame(game)) throw new TypeError(mustBe('game', 'a game from the engine', game));
}

export function canUndo(game: Game, maxUndos = Infinity): boolean {
  return !game.stop && game.moves > game.checkpoints[0].moves && game.undos < maxUndos;
}

/** The move that an undo would take back. The game must have one. */
export function lastDirectionOf(game: Game): Direction {
  return DIRECTIONS[Number(lastStretchOf(game).recent.at(-1))];
}

/** The history, with the last move in `recent` even if a checkpoint has just packed it. */
function lastStretchOf({ checkpoints, recent }: Game): Pick<Game, 'checkpoints' | 'recent'> {
  if (recent) return { checkpoints, recent };
  const { packed } = checkpoints[checkpoints.length - 1];
  return { checkpoints: checkpoints.slice(0, -1), recent: unpackMoves(packed) };
}

function undo(game: Game): Game {
  const { checkpoints, recent } = lastStretchOf(game);
  const start = gameAt(game.settings, checkpoints);
  // Carrying `won` into the replay keeps a win from pausing the game a second time.
  const won = keepsUndoneWin(game.settings) ? game.won : start.won;
  let earlier = { ...start, won, undos: game.undos + 1 };
  for (const digit of recent.slice(0, -1)) earlier = play(earlier, Number(digit));
  return { ...earlier, lastMove: null };
}

/** With a move limit a win is the end of the game, so undoing it takes the win back. */
export function keepsUndoneWin({ maxMoves }: Settings): boolean {
  return maxMoves === undefined;
}

/** A game that is already over keeps its `ending`, but can no longer be undone. */
function end(game: Game, stop: Stop): Game {
  if (stop !== 'ended' && (stop !== 'time' || game.settings.timeLimit === undefined)) {
    throw new RangeError(mustBe('reason', 'ended, or time in a game with a timeLimit', stop));
  }
  if (game.stop) return game;
  return { ...game, status: 'over', ending: game.ending ?? stop, lastMove: null, stop };
}
