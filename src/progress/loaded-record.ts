import type { Game } from '../engine/game.js';
import { type Action, reduce } from '../engine/reduce.js';
import { createInfo, type GameInfo } from './game-info.js';
import { pack } from './packed-game.js';
import type { Progress } from './progress.js';
import { isTooShortToReplace } from './replaced-game.js';

/**
 * A game that `load()` has put on the board. It is only shown: the player's own game waits, and
 * nothing is saved, until a move is made.
 */
export class LoadedRecord {
  game: Game;
  readonly info: GameInfo;
  /** The record that a restart replaced. */
  readonly #earlier?: LoadedRecord;

  constructor(game: Game, info: GameInfo, earlier?: LoadedRecord) {
    this.game = game;
    this.info = info;
    this.#earlier = earlier;
  }

  /** A new game in this one's place. It too is only shown until a move is made. */
  restart(game: Game): LoadedRecord {
    const isKept = !isTooShortToReplace(this.game, this.#earlier?.game);
    const earlier = isKept ? new LoadedRecord(this.game, this.info) : this.#earlier;
    return new LoadedRecord(game, createInfo(), earlier);
  }

  /** The record that `recover()` brings back. The player's own games come first, unless they are too short. */
  recoverable({ game, replaced }: Progress): LoadedRecord | undefined {
    const comesFirst = [game, replaced].every((own) =>
      isTooShortToReplace(own, this.#earlier?.game),
    );
    return comesFirst ? this.#earlier : undefined;
  }

  /** Takes the state after an action. A move makes it the player's own game, and gives `undefined`. */
  play(game: Game, action: Action, progress: Progress): LoadedRecord | undefined {
    this.game = game;
    // The record may be a state of the player's own game. Ending one then ends both.
    if (game.stop && this.info.id === progress.info.id)
      progress.play(reduce(progress.game, action));
    if (action.type !== 'move') return this;
    const earlier = this.recoverable(progress);
    if (earlier) progress.keep(pack(earlier.game, earlier.info));
    progress.replace(game, this.info);
    return undefined;
  }
}
