import type { ReactiveControllerHost } from 'lit';
import type { Warnings } from '../base/warnings.js';
import { createGame, type Game } from '../engine/game.js';
import { movesOf } from '../engine/record.js';
import { type Action, canUndo, lastDirectionOf, reduce } from '../engine/reduce.js';
import type { Direction } from '../engine/slide.js';
import type { Home } from '../storage/entry.js';
import { GameInfo } from '../storage/game-info.js';
import { isTooShortToReplace, MOVES_WORTH_KEEPING } from '../storage/keep.js';
import { continues, movesBeyond, pack, type PackedGame, unpack } from '../storage/packed-game.js';
import { Shelf } from '../storage/shelf.js';
import { attempt } from '../storage/save.js';
import type { Slot } from '../storage/slot.js';
import type { Configuration } from './attributes.js';
import type { GameChangeDetail } from './events.js';
import { Offer, OFFER_MOVES } from './offer.js';
import type { Options } from './options.js';
import { SlotLink } from './slot-link.js';

type Source = GameChangeDetail['source'];
type Change = Omit<GameChangeDetail, 'id'>;

/** A game that `load()` put on the board. */
interface Viewed {
  readonly game: Game;
  readonly info: GameInfo;
}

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
  savingChanged(failure?: { error: unknown }): void;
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
  #viewedEarlier?: Viewed;
  #viewedInfo = new GameInfo();
  /** The slot, as the board last showed it. */
  #shown: { slot?: Slot; id?: string; replaced?: PackedGame; best?: number } = {};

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

  /** The id and the time of the game on the board. */
  get info(): GameInfo {
    return this.mode === 'viewing' ? this.#viewedInfo : this.#slot.info;
  }

  /**
   * In milliseconds, while the clock runs. It keeps running in a game that is over, if an undo can
   * still lead back to play.
   */
  get timeLeft(): number | undefined {
    const { game, info, canUndo } = this;
    const { timeLimit } = game.settings;
    const isRunning = timeLimit && info.clock && (game.status !== 'over' || canUndo);
    return isRunning ? Math.max(0, timeLimit * 1000 - info.time) : undefined;
  }

  /** The time on screen has moved on. */
  noteTime(): void {
    const { stored } = this.#link.shelf;
    if (stored && this.mode === 'playing') stored.hasNewTime = true;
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
    if (action.type === 'end' || action.type === 'keepPlaying') {
      this.#applyToStoredGame(source, (slot) => {
        const game = reduce(slot.game, action);
        if (game !== slot.game) slot.play(game);
      });
    }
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
    this.#applyToStoredGame(source, (slot) => slot.restart());
    if (this.mode === 'loading') return false;
    const game = createGame(this.#slot.settings);
    if (this.mode === 'playing') {
      this.#slot.restart(game);
    } else if (!isTooShortToReplace(this.game, this.#viewedEarlier?.game)) {
      this.#viewedEarlier = { game: this.game, info: this.info };
    }
    this.#viewedInfo = new GameInfo();
    this.#undone = [];
    this.#reportAndSave({ game, cause: 'new', source }, { offer: true });
    return true;
  }

  load(game: Game): void {
    this.#link.shelf.stored?.flush();
    const own = this.#slot.game;
    const offer = own.moves > 0 && !continues(pack(game), pack(own));
    this.#view({ game, info: this.#slot.infoFor(game) }, 'api', { offer });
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
  get #recordToRecover(): Viewed | undefined {
    const record = this.mode === 'viewing' ? this.#viewedEarlier : undefined;
    const { game, replaced } = this.#slot;
    return [game, replaced].every((own) => isTooShortToReplace(own, record?.game))
      ? record
      : undefined;
  }

  /**
   * A held key can undo a whole game. So the tenth undo in a row keeps the game as it was before the
   * first, as the replaced game. Returns whether this was that undo.
   */
  #keepUndoneMoves(game: Game): boolean {
    if (this.mode !== 'playing' || this.#undone.length !== MOVES_WORTH_KEEPING) return false;
    const before = this.#undone.reduceRight(
      (earlier, direction) => reduce(earlier, { type: 'move', direction }),
      game,
    );
    this.#slot.keep(pack(before, this.info.stored), { isBeforeUndos: true });
    return true;
  }

  /** A page's call also applies to a game that a slow store has yet to give. */
  #applyToStoredGame(source: Source, request: (slot: Slot) => void): void {
    const { stored } = this.#link.shelf;
    if (source === 'user' || this.mode === 'viewing') return;
    stored?.applyToStoredGame(() => request(stored), this.mode === 'loading');
  }

  #view({ game, info }: Viewed, source: Source, options: { offer: boolean }): void {
    this.mode = 'viewing';
    this.#viewedEarlier = undefined;
    this.#viewedInfo = info;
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

    const offer =
      cause === 'undo'
        ? this.#keepUndoneMoves(game)
        : cause === 'move' && this.#slot.replaced !== this.#shown.replaced;
    const details = cause === 'move' && { direction: action.direction };
    this.#reportAndSave({ game, cause, source, ...details }, { offer });
    return true;
  }

  /** A move makes a record the player's own game. Any other action leaves it only viewed. */
  #followRecord(game: Game, action: Action): void {
    this.info.follow(game);
    const slot = this.#slot;
    if (game.stop && this.info.id === slot.info.id) slot.play(reduce(slot.game, action));
    if (action.type !== 'move') return;
    const record = this.#recordToRecover;
    if (record) slot.keep(pack(record.game, record.info.stored));
    slot.replace(game, this.info);
    this.mode = 'playing';
  }

  #endIfOutOfTime(): void {
    if (this.timeLeft === 0) this.#apply({ type: 'end', reason: 'time' }, 'api', []);
  }

  /**
   * For a change made here. The report comes first, because saving reads the store, and so can
   * bring in a later change from another tab.
   */
  #reportAndSave(change: Change, options: { offer: boolean }): void {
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
    const isSameGame = slot.info.id === this.#shown.id;
    const isShown = this.mode === 'playing' && game === this.game && isSameGame;
    const isOpening = slot !== this.#shown.slot;
    const hasEnded = !isOpening && isSameGame && game.stop && !this.game.stop;
    if (!isShown) this.#undone = undoneMovesIn(slot);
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
      ? movesSinceReplacing(slot) < OFFER_MOVES || replaced === guestGame
      : replaced !== this.#shown.replaced;
    if (isShown && !isOpening && !offer && slot.best === this.#shown.best) return;
    if (isShown) return this.#report(undefined, { offer });
    this.#offer.countMove('api');
    const isNew = isNewDeal || (!isOpening && game === slot.restarted);
    const cause = hasEnded ? 'end' : isNew ? 'new' : 'load';
    this.#report({ game, cause, source: 'api' }, { offer });
  }

  #report(change: Change | undefined, { offer }: { offer: boolean }): void {
    if (change) this.game = freeze(change.game);
    const slot = this.#slot;
    const { id } = this.info;
    this.#shown = { slot, id, replaced: slot.replaced, best: slot.best };
    // In a short puzzle, the button would cover the board for most of the next try.
    const { maxMoves = Infinity } = slot.settings;
    const offered = offer && this.canRecover && maxMoves >= MOVES_WORTH_KEEPING;
    if (offered) this.#offer.open();
    this.#listener.updated({ change: change && { ...change, id }, offered });
  }
}

function movesSinceReplacing(slot: Slot): number {
  const { game, info, replaced } = slot;
  return replaced?.id === info.id ? movesBeyond(slot.packed, replaced) : game.moves;
}

/** If the replaced game is the running one before some undos, these are its later moves, last first. */
function undoneMovesIn(slot: Slot): Direction[] {
  const { game, info, replaced } = slot;
  if (replaced?.id !== info.id || game.stop || !continues(replaced, slot.packed)) return [];
  const moves = attempt(() => movesOf(unpack(replaced, game))) ?? [];
  return moves.slice(game.moves).reverse();
}

/** A game is frozen here, where pages get hold of it, to keep the cost out of the reducer. */
function freeze(game: Game): Game {
  Object.freeze(game.cells);
  return Object.freeze(game);
}
