import type { ReactiveControllerHost } from 'lit';
import type { Warnings } from '../base/warnings.js';
import { createGame, type Game } from '../engine/game.js';
import { type Action, canUndo, lastDirectionOf, reduce } from '../engine/reduce.js';
import type { Direction } from '../engine/slide.js';
import { type Clock, clockAfter, timeLeft } from '../storage/clock.js';
import type { Home } from '../storage/entry.js';
import { isTooShortToReplace, MOVES_WORTH_KEEPING } from '../storage/keep.js';
import { continues, pack, type PackedGame } from '../storage/packed-game.js';
import { Shelf } from '../storage/shelf.js';
import type { Slot } from '../storage/slot.js';
import type { Configuration } from './attributes.js';
import type { GameChangeDetail } from './events.js';
import { Offer, OFFER_MOVES } from './offer.js';
import type { Options } from './options.js';
import { SlotLink } from './slot-link.js';

type Source = GameChangeDetail['source'];

/**
 * - `loading`: a slow store has yet to answer. The board is empty, and nothing can be played.
 * - `playing`: the board shows the player's own game, which is the slot's.
 * - `viewing`: it shows a record from `load()`. The player's game waits until a move is made.
 */
type Mode = 'loading' | 'playing' | 'viewing';

/** What the session reports. With neither field, only the mode or the best score has changed. */
export interface Update {
  readonly change?: GameChangeDetail;
  /** The button that brings back a replaced game has just appeared. */
  readonly offered?: boolean;
}

interface Setup extends Configuration {
  /** Absent without a storage key. */
  home?: Home;
}

interface Listener {
  warnings: Warnings;
  updated(update: Update): void;
  savingFailed(error: unknown): void;
}

/** The game on the board, and what each action does to it and to the player's slot. */
export class Session {
  mode: Mode = 'loading';
  game: Game;
  options: Options;
  readonly #link: SlotLink;
  readonly #listener: Listener;
  readonly #offer = new Offer();
  /** The moves that were undone. `redo` takes them from the end. */
  #undone: Direction[] = [];
  /**
   * While viewing: the record that a restart replaced. It goes into the slot only at the next move.
   */
  #viewedEarlier?: Game;
  /**
   * While viewing: a record has no clock, so a record of the player's own game uses that game's.
   */
  #viewedClock?: Clock;
  /** The slot, as the board last showed it. */
  #shown: { slot?: Slot; replaced?: PackedGame; best?: number } = {};

  /** The listener is not called until the first `configure`. */
  constructor(host: ReactiveControllerHost & Element, setup: Setup, listener: Listener) {
    const slotChanged = (): void => {
      this.#showSlot();
      this.#endIfOutOfTime();
    };
    this.#link = new SlotLink(host, new Shelf(setup.settings, setup.home), {
      ...listener,
      slotChanged,
    });
    this.#listener = listener;
    this.options = setup.options;
    this.game = freeze(this.#slot.game);
  }

  get best(): number {
    return this.#slot.bestWith(this.game);
  }

  get canUndo(): boolean {
    return canUndo(this.game, this.options.maxUndos);
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  get canRecover(): boolean {
    return this.#slot.replaced !== undefined || this.#isOwnGameHidden || !!this.#recordToRecover;
  }

  get offersRecovery(): boolean {
    return this.#offer.isOpen && this.canRecover;
  }

  get clock(): Clock | undefined {
    return this.mode === 'viewing' ? this.#viewedClock : this.#slot.clock;
  }

  /**
   * In milliseconds, while the clock runs. It keeps running in a game that is over, if an undo can
   * still lead back to play.
   */
  get timeLeft(): number | undefined {
    const { game, clock, canUndo } = this;
    return clock && (game.status !== 'over' || canUndo) ? timeLeft(game, clock) : undefined;
  }

  /** `best` is a score that the page has set, or 0. */
  configure({ settings, options, home }: Setup, best: number): void {
    const { shelf } = this.#link;
    this.options = options;
    if (!shelf.isAt(settings, home)) {
      shelf.stored?.flush();
      const keepsGame = shelf.switchTo(settings, home);
      if (this.mode === 'viewing' && !keepsGame) this.mode = 'playing';
    }
    this.#slot.raiseBest(best);
    this.#link.start();
  }

  /** Checks whether another tab has played, or the time is up. Returns whether the board changed. */
  catchUp(): boolean {
    const { game } = this;
    this.#link.refresh();
    return this.game !== game;
  }

  /** Returns whether the action changed anything. */
  act(action: Action, source: Source): boolean {
    this.catchUp();
    return this.#apply(action, source, []);
  }

  redo(source: Source): boolean {
    this.catchUp();
    const direction = this.#undone.at(-1);
    if (!direction) return false;
    return this.#apply({ type: 'move', direction }, source, this.#undone.slice(0, -1));
  }

  restart(source: Source): boolean {
    this.catchUp();
    if (this.mode === 'loading') return false;
    const slot = this.#slot;
    const game = createGame(slot.settings);
    if (this.mode === 'playing') {
      slot.game = this.#gameWorthKeeping();
      slot.replace(game, { isDeal: true });
    } else if (!isTooShortToReplace(this.game, this.#viewedEarlier)) {
      this.#viewedEarlier = this.game;
    }
    this.#viewedClock = undefined;
    this.#undone = [];
    this.#reportAndSave({ game, cause: 'new', source }, { offer: true });
    return true;
  }

  load(game: Game): void {
    this.#link.shelf.stored?.flush();
    const own = this.#slot.game;
    this.#view(game, 'api', { offer: own.moves > 0 && !continues(pack(game), pack(own)) });
  }

  recover(source: Source): boolean {
    this.catchUp();
    const slot = this.#slot;
    const record = this.#recordToRecover;
    if (record) {
      this.#view(record, source, { offer: false });
      return true;
    }
    const isOwnGameWanted = this.#isOwnGameHidden && !isTooShortToReplace(slot.game, slot.replaced);
    if (!isOwnGameWanted && !slot.swap()) return false;
    this.mode = 'playing';
    this.#undone = [];
    this.#offer.close();
    // The player may have tapped by mistake, so offer the game that was just left, if it is long.
    const offer = !isOwnGameWanted && (slot.replaced?.moves ?? 0) >= MOVES_WORTH_KEEPING;
    this.#reportAndSave({ game: slot.game, cause: 'load', source }, { offer });
    return true;
  }

  get #slot(): Slot {
    return this.#link.shelf.slot;
  }

  get #isOwnGameHidden(): boolean {
    return this.mode === 'viewing' && this.#slot.game.moves > 0;
  }

  /**
   * The viewed record that `recover` brings back. The player's own games come first, unless they
   * are too short to replace it.
   */
  get #recordToRecover(): Game | undefined {
    const record = this.mode === 'viewing' ? this.#viewedEarlier : undefined;
    const { game, replaced } = this.#slot;
    return isTooShortToReplace(game, record) && isTooShortToReplace(replaced, record)
      ? record
      : undefined;
  }

  /**
   * If a game was undone almost to its start, for example by a held key, this redoes those moves.
   */
  #gameWorthKeeping(): Game {
    const isMostlyUndone =
      this.game.moves < MOVES_WORTH_KEEPING && this.#undone.length >= MOVES_WORTH_KEEPING;
    if (!isMostlyUndone) return this.game;
    return this.#undone.reduceRight(
      (game, direction) => reduce(game, { type: 'move', direction }),
      this.game,
    );
  }

  #view(game: Game, source: Source, options: { offer: boolean }): void {
    this.mode = 'viewing';
    this.#viewedEarlier = undefined;
    this.#viewedClock = this.#slot.clockFor(game);
    this.#undone = [];
    this.#offer.close();
    this.#reportAndSave({ game, cause: 'load', source }, options);
  }

  /** `redoable` is what can still be redone if the action is a move. */
  #apply(action: Action, source: Source, redoable: Direction[]): boolean {
    const game = reduce(this.game, action);
    const cause = action.type;
    if (game === this.game || this.mode === 'loading') return false;
    if (cause === 'undo' && !this.canUndo) return false;

    if (cause === 'undo') this.#undone.push(lastDirectionOf(this.game));
    if (cause === 'move' || cause === 'end') this.#undone = redoable;
    if (cause === 'move') this.#offer.countMove(source);

    if (this.mode === 'viewing') this.#followRecord(game, action);
    else if (cause === 'end' && action.reason === 'time') this.#slot.expire(game);
    else this.#slot.play(game);

    const offer = this.#slot.replaced !== this.#shown.replaced;
    const details = cause === 'move' && { direction: action.direction };
    this.#reportAndSave({ game, cause, source, ...details }, { offer });
    return true;
  }

  /** A move makes a record the player's own game. Any other action leaves it only viewed. */
  #followRecord(game: Game, action: Action): void {
    const clock = clockAfter(this.#viewedClock, game);
    this.#viewedClock = clock;
    if (action.type !== 'move') return;
    if (this.#recordToRecover) this.#slot.keep(pack(this.#recordToRecover));
    this.#slot.replace(game, { isDeal: false, clock });
    this.mode = 'playing';
  }

  #endIfOutOfTime(): void {
    if (this.timeLeft === 0) this.#apply({ type: 'end', reason: 'time' }, 'api', []);
  }

  /**
   * For a change made here. The report comes first, because saving reads the store, and so can
   * bring in a later change from another tab.
   */
  #reportAndSave(change: GameChangeDetail, options: { offer: boolean }): void {
    this.#report(change, options);
    this.#link.commit();
    this.#endIfOutOfTime();
  }

  /**
   * Shows the slot after a change from outside: another tab, the store's answer, or new settings.
   */
  #showSlot(): void {
    const { slot, stored, isNewDeal, guestGame } = this.#link.shelf;
    const { game, replaced } = slot;
    if (this.mode === 'viewing') return this.#listener.updated({});
    const isShown = this.mode === 'playing' && game === this.game;
    const isOpening = slot !== this.#shown.slot;
    const hasEnded = !isOpening && isEndOf(game, this.game);
    if (!isShown) this.#undone = [];
    if (isOpening) this.#offer.close();
    if (stored?.isLoading && slot.played === 0) {
      this.mode = 'loading';
      this.game = freeze(game);
      this.#shown = {};
      return this.#listener.updated({});
    }

    this.mode = 'playing';
    // On opening a save, offer the replaced game only if it was replaced a few moves ago, or just
    // now.
    const offer = isOpening
      ? game.moves < OFFER_MOVES || replaced === guestGame
      : replaced !== this.#shown.replaced;
    if (isShown && !isOpening && !offer && slot.best === this.#shown.best) return;
    if (isShown) return this.#report(undefined, { offer });
    this.#offer.countMove('api');
    this.#report(
      { game, cause: hasEnded ? 'end' : isNewDeal ? 'new' : 'load', source: 'api' },
      { offer },
    );
  }

  #report(change: GameChangeDetail | undefined, { offer }: { offer: boolean }): void {
    if (change) this.game = freeze(change.game);
    this.#shown = { slot: this.#slot, replaced: this.#slot.replaced, best: this.#slot.best };
    // In a short puzzle, the button would cover the board for most of the next try.
    const { maxMoves = Infinity } = this.#slot.settings;
    const offered = offer && this.canRecover && maxMoves >= MOVES_WORTH_KEEPING;
    if (offered) this.#offer.open();
    this.#listener.updated({ change, offered });
  }
}

/** True when the game on the board was ended elsewhere, as by the same clock in another tab. */
function isEndOf(game: Game, shown: Game): boolean {
  return !!game.stop && !shown.stop && continues(pack(game), pack(shown));
}

/** A game is frozen here, where pages get hold of it, to keep the cost out of the reducer. */
function freeze(game: Game): Game {
  Object.freeze(game.cells);
  return Object.freeze(game);
}
