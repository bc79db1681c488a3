import type { Game } from '../engine/game.js';
import { type DeclaredSettings, findMismatch } from '../engine/settings.js';
import { type Clock, clockAfter } from './clock.js';
import { chooseReplaced, reconcile } from './keep.js';
import { settingsIdOf } from './names.js';
import { continues, hasSameText, isSame, pack, type PackedGame, unpack } from './packed-game.js';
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
  clock?: Clock;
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

  constructor(settings: DeclaredSettings, deal: Game) {
    this.settings = settings;
    this.id = settingsIdOf(settings);
    this.game = deal;
  }

  /**
   * The best score, counting this game's. A game that was loaded with other settings does not
   * count.
   */
  bestWith(game: Game): number {
    return findMismatch(game.settings, this.settings) ? this.best : Math.max(this.best, game.score);
  }

  /**
   * The running game's clock, if `game` is an earlier or later state of it. Loading such a state
   * then cannot win time.
   */
  clockFor(game: Game): Clock | undefined {
    if (!this.clock || this.game.stop) return undefined;
    const [other, own] = [pack(game), pack(this.game)];
    return continues(own, other) || continues(other, own) ? this.clock : undefined;
  }

  raiseBest(score: number): void {
    if (score <= this.best) return;
    this.best = score;
    this.revision++;
  }

  /** Takes the next state of the running game. */
  play(game: Game): void {
    this.#take(game, clockAfter(this.clock, game));
  }

  /**
   * Takes the game that ran out of time. `played` stays, so this never replaces play on another
   * device.
   */
  expire(game: Game): void {
    this.game = game;
    this.clock = clockAfter(this.clock, game);
    this.revision++;
  }

  /** Takes another game, and keeps the running one unless the new one is that game played on. */
  replace(game: Game, { isDeal, clock }: { isDeal: boolean; clock?: Clock }): void {
    const running = pack(this.game, this.clock);
    if (isDeal || !continues(pack(game), running)) this.keep(running);
    this.#take(game, clock);
  }

  keep(game: PackedGame): void {
    this.replaced = chooseReplaced({ ...game, at: this.#now() }, this.replaced);
    this.#touch();
  }

  /** Swaps the running game with the replaced one. Returns whether there was one that opens. */
  swap(): boolean {
    const { replaced } = this;
    const game = replaced && attempt(() => unpack(replaced, this.game));
    this.replaced = game && chooseReplaced({ ...pack(this.game, this.clock), at: this.#now() });
    if (game) this.#take(game, replaced.clock);
    return game !== undefined;
  }

  /** Takes in the play of another slot. A guest's does not replace a game that was played here. */
  absorb(other: Slot, { isGuest }: { isGuest: boolean }): void {
    const own = this.toSave();
    const played = isGuest && this.played > 0 ? 0 : other.played;
    const save = reconcile({ ...other.toSave(), played }, own, isGuest ? NEVER : other.played);
    this.raiseBest(save.best);
    if (save.game === own.game && save.replaced === own.replaced) return;
    this.replaced = save.replaced;
    this.#take(hasSameText(save.game, own.game) ? this.game : other.game, save.game.clock);
  }

  protected toSave(): Save {
    const { best, played, game, clock, replaced } = this;
    return { best, played, game: pack(game, clock), replaced };
  }

  /**
   * Takes in a save from the store, and says whether the result is that save or goes beyond it.
   * Throws, and changes nothing, if its game does not open.
   */
  protected merge(theirs: Save): 'same' | 'beyond' {
    const ours = this.toSave();
    const save = reconcile(ours, theirs, this.sharedAt);
    if (!hasSameText(save.game, ours.game)) this.game = unpack(save.game, this.game);
    if (!isSame(save.replaced, ours.replaced)) this.replaced = save.replaced;
    this.clock = save.game.clock;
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

  #take(game: Game, clock?: Clock): void {
    this.game = game;
    this.clock = clock;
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
