import { createGame, type Game } from '../engine/game.js';
import { type DeclaredSettings, findMismatch } from '../engine/settings.js';
import { GameInfo } from './game-info.js';
import { chooseReplaced, isTooShortToReplace, MOVES_WORTH_KEEPING, reconcile } from './keep.js';
import { settingsIdOf } from './names.js';
import {
  continues,
  hasSameText,
  isSame,
  movesBeyond,
  pack,
  type PackedGame,
  unpack,
  withProgress,
} from './packed-game.js';
import { attempt, type Replaced, type Save } from './save.js';

/** Earlier than any `played`. */
const NEVER = -1;

/**
 * A save slot, as in a video game: it has nothing to do with HTML's `<slot>`. It holds the player's
 * game, best score and replaced game for one combination of settings, in memory.
 */
export class Slot {
  readonly settings: DeclaredSettings;
  readonly id: string;
  game: Game;
  info: GameInfo;
  /** The new game that `restart` last made. */
  restarted?: Game;
  replaced?: Replaced;
  best = 0;
  /** When it was last played, in milliseconds since 1970; 0 if never. */
  played = 0;
  /** The latest `played` that was read from the store, or written to it with success. */
  protected sharedAt = 0;
  /** The latest `played` that was sent to the store. That write may have failed. */
  protected sentAt = 0;
  /** Counts the changes that a store should get. */
  protected revision = 0;
  #ended?: string;

  constructor(settings: DeclaredSettings, deal: Game, info: GameInfo) {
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
    return pack(this.game, this.info.stored);
  }

  /**
   * The id and time for a loaded game. An earlier or later state of the running game is still that
   * game, so loading one cannot win time.
   */
  infoFor(game: Game): GameInfo {
    const { moves, undos, stop } = this.game;
    if (moves + undos === 0 || stop) return new GameInfo();
    const [other, own] = [pack(game), this.packed];
    const info = continues(own, other) || continues(other, own) ? own : {};
    // Loading the start is another try, as New game is.
    return new GameInfo(game.moves > 0 ? info : { ...info, id: undefined });
  }

  raiseBest(score: number): void {
    if (score <= this.best) return;
    this.best = score;
    this.revision++;
  }

  /** Takes the next state of the running game. */
  play(game: Game): void {
    this.#follow(game);
    this.#take(game, this.info);
  }

  /**
   * Takes the game that ran out of time. `played` stays, so this never replaces play on another
   * device.
   */
  expire(game: Game): void {
    this.#follow(game);
    this.game = game;
    this.revision++;
  }

  /** Keeps the running game, and starts a new one. */
  restart(game = createGame(this.settings), info = new GameInfo()): void {
    this.keep(this.packed);
    this.#take(game, info);
    this.restarted = game;
  }

  /** Takes another game, and keeps the running one unless the new one is that game played on. */
  replace(game: Game, info: GameInfo): void {
    const running = this.packed;
    if (!continues(pack(game), running)) this.keep(running);
    this.#take(game, info);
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
    if (!addsLittle)
      this.replaced = chooseReplaced({ ...game, at: this.#now(), earlier }, replaced);
    this.#touch();
  }

  /** Swaps the running game with the replaced one. Returns whether there was one that opens. */
  swap(): boolean {
    const { replaced, info, packed } = this;
    const game = replaced && attempt(() => unpack(replaced, this.game));
    this.replaced = replaced?.earlier;
    if (!game) return false;
    if (!this.replaced || movesBeyond(packed, replaced) >= MOVES_WORTH_KEEPING) {
      this.replaced = chooseReplaced({ ...packed, at: this.#now() });
    }
    if (replaced.id === info.id) this.play(game);
    else this.#take(game, new GameInfo(replaced));
    return true;
  }

  /** Takes in the play of another slot. A guest's does not replace a game that was played here. */
  absorb(other: Slot, { isGuest }: { isGuest: boolean }): void {
    const own = this.toSave();
    const played = isGuest && this.played > 0 ? 0 : other.played;
    const save = reconcile({ ...other.toSave(), played }, own, isGuest ? NEVER : other.played);
    this.raiseBest(save.best);
    if (isSame(save.game, own.game) && save.replaced === own.replaced) return;
    this.replaced = save.replaced;
    this.#open(save.game, hasSameText(save.game, own.game) ? this : other);
    this.#take(this.game, this.info);
  }

  protected toSave(): Save {
    const { best, played, packed, replaced } = this;
    return { best, played, game: packed, replaced, ended: this.#ended };
  }

  /**
   * Takes in a save from the store, and says whether the result is that save or goes beyond it.
   * Throws, and changes nothing, if its game does not open.
   */
  protected merge(theirs: Save): 'same' | 'beyond' {
    const ours = this.toSave();
    // A slow store gets no game before its first move, so each device gives one round its own id.
    const { stop, deal, id } = theirs.game;
    const isSameRound =
      stop === 'ended' && deal === ours.game.deal && !this.sharedAt && !this.restarted;
    const own = isSameRound ? { ...ours, game: { ...ours.game, id } } : ours;
    const save = reconcile(own, theirs, this.sharedAt);
    this.#open(save.game, this);
    if (!isSame(save.replaced, ours.replaced)) this.replaced = save.replaced;
    this.#ended = save.ended;
    this.best = save.best;
    this.played = save.played;
    this.sharedAt = Math.max(this.sharedAt, theirs.played);
    const isStored =
      save.best === theirs.best &&
      isSame(save.game, theirs.game) &&
      isSame(save.replaced, theirs.replaced);
    if (isStored) return 'same';
    this.revision++;
    return 'beyond';
  }

  /** If the `source` has this very game, it stays the same object, and its time keeps running. */
  #open(packed: PackedGame, source: Slot): void {
    const isKnown = hasSameText(packed, source.packed);
    this.game = isKnown ? source.game : unpack(packed, source.game);
    this.info = new GameInfo(packed, isKnown && source.info.isRunning);
  }

  /** The replaced game can be another state of the running one, such as before many undos. */
  #follow(game: Game): void {
    const { info, replaced } = this;
    info.follow(game);
    if (game.stop === 'ended') this.#ended = info.id;
    if (replaced?.id !== info.id) return;
    if (game.moves === replaced.moves && continues(pack(game), replaced)) {
      this.replaced = replaced.earlier;
    } else if (game.stop || game.justWon || game.undos > replaced.undos) {
      const { at } = replaced;
      this.replaced = attempt(() => ({ ...withProgress(replaced, game, game), at }));
    }
  }

  #take(game: Game, info: GameInfo): void {
    this.game = game;
    this.info = info;
    this.best = this.bestWith(game);
    this.#touch();
  }

  #touch(): void {
    this.revision++;
    const { moves, stop } = this.game;
    const isUntouched = this.played === 0 && moves === 0 && !stop && !this.replaced;
    if (!isUntouched) this.played = this.#now();
  }

  /** Later than the stored save, even if the clock of the device that wrote it is ahead. */
  #now(): number {
    return Math.max(Date.now(), this.sharedAt + 1, this.sentAt + 1);
  }
}
