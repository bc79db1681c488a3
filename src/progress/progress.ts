import { createGame, type Game } from '../engine/game.js';
import { type DeclaredSettings, findMismatch } from '../engine/settings.js';
import { settingsIdOf } from '../engine/stored-settings.js';
import { attempt } from './attempt.js';
import { createInfo, type GameInfo } from './game-info.js';
import {
  continues,
  movesBeyond,
  pack,
  type PackedGame,
  unpack,
  withProgress,
} from './packed-game.js';
import {
  chooseReplaced,
  isTooShortToReplace,
  MOVES_WORTH_KEEPING,
  type Replaced,
} from './replaced-game.js';

/** The player's game, best score and replaced game for one combination of settings, in memory. */
export class Progress {
  readonly settings: DeclaredSettings;
  readonly id: string;
  game: Game;
  info: GameInfo;
  replaced?: Replaced;
  best = 0;
  /** When it was last played, in milliseconds since 1970; 0 if never. */
  played = 0;
  /** Counts the changes. */
  revision = 0;
  /** The id of the last game that `end()` ended. */
  ended?: string;

  constructor(settings: DeclaredSettings, deal = createGame(settings), info = createInfo()) {
    this.settings = settings;
    this.id = settingsIdOf(settings);
    this.game = deal;
    this.info = info;
  }

  /**
   * The best score, counting this game's. A game that was loaded with other settings does not
   * count.
   */
  bestWith(game: Game): number {
    return findMismatch(game.settings, this.settings) ? this.best : Math.max(this.best, game.score);
  }

  /** The running game, as it is stored. */
  get packed(): PackedGame {
    return pack(this.game, this.info);
  }

  /**
   * The id and time for a loaded game. An earlier or later state of the running game is still that
   * game, so loading one cannot win time.
   */
  infoFor(game: Game): GameInfo {
    const { moves, undos, stop } = this.game;
    if (moves + undos === 0 || stop) return createInfo();
    const [other, own] = [pack(game), this.packed];
    const info = continues(own, other) || continues(other, own) ? own : {};
    // Loading the start is another try, as New game is.
    return createInfo(game.moves > 0 ? info : { ...info, id: undefined });
  }

  raiseBest(score: number): void {
    if (score <= this.best) return;
    this.best = score;
    this.revision++;
  }

  /** Takes the next state of the running game. */
  play(game: Game): void {
    const { played } = this;
    this.#follow(game);
    this.take(game, this.info);
    // Running out of time is not play, so it never replaces a newer game from another device.
    if (game.stop === 'time') this.played = played;
  }

  /** Keeps the running game, and starts a new one. */
  restart(game = createGame(this.settings), info = createInfo()): void {
    this.keep(this.packed);
    this.take(game, info);
  }

  /** Takes another game, and keeps the running one unless the new one is that game played on. */
  replace(game: Game, info: GameInfo): void {
    const running = this.packed;
    if (!continues(pack(game), running)) this.keep(running);
    this.take(game, info);
  }

  /** Makes a game the replaced one. Of two states of one game, only the moves that differ count. */
  keep(game: PackedGame, { isBeforeUndos = false } = {}): void {
    const { replaced } = this;
    const addsLittle =
      replaced &&
      replaced.id === game.id &&
      isTooShortToReplace(
        { moves: movesBeyond(game, replaced) },
        { moves: movesBeyond(replaced, game) },
      );
    // Undone moves push no other game out. That one is next in line, after them.
    const other = replaced?.id === game.id ? replaced?.earlier : replaced;
    const earlier = isBeforeUndos ? other : undefined;
    if (!addsLittle) this.replaced = chooseReplaced({ ...game, at: this.now(), earlier }, replaced);
    this.#touch();
  }

  /** Swaps the running game with the replaced one. Returns whether there was one that opens. */
  swap(): boolean {
    const { replaced, info, packed } = this;
    const game = replaced && attempt(() => unpack(replaced, this.game));
    this.replaced = replaced?.earlier;
    if (!game) return false;
    if (!this.replaced || movesBeyond(packed, replaced) >= MOVES_WORTH_KEEPING) {
      this.replaced = chooseReplaced({ ...packed, at: this.now() });
    }
    if (replaced.id === info.id) this.play(game);
    else this.take(game, createInfo(replaced));
    return true;
  }

  /** Makes a game the running one, and keeps nothing of the one before. */
  take(game: Game, info: GameInfo): void {
    this.game = game;
    this.info = info;
    this.best = this.bestWith(game);
    this.#touch();
  }

  /** The date of a change, in milliseconds since 1970. */
  protected now(): number {
    return Date.now();
  }

  /** The replaced game can be another state of the running one, such as before many undos. */
  #follow(game: Game): void {
    const { info, replaced } = this;
    if (game.stop === 'ended') this.ended = info.id;
    if (replaced?.id !== info.id) return;
    if (game.moves === replaced.moves && continues(pack(game), replaced)) {
      this.replaced = replaced.earlier;
    } else if (game.stop || game.justWon || game.undos > replaced.undos) {
      const { at } = replaced;
      this.replaced = attempt(() => ({ ...withProgress(replaced, game, game), at }));
    }
  }

  #touch(): void {
    this.revision++;
    const { moves, stop } = this.game;
    const isUntouched = this.played === 0 && moves === 0 && !stop && !this.replaced;
    if (!isUntouched) this.played = this.now();
  }
}
