import type { LitElement, ReactiveController } from 'lit';
import type { Warnings } from '../base/warnings.js';
import { createGame, type Game } from '../engine/game.js';
import { type Action, canUndo, lastDirectionOf, reduce } from '../engine/reduce.js';
import type { Direction } from '../engine/slide.js';
import { settingsIdOf } from '../engine/stored-settings.js';
import type { GameInfo } from '../progress/game-info.js';
import { LoadedRecord } from '../progress/loaded-record.js';
import { Memory } from '../progress/memory.js';
import { continues, pack } from '../progress/packed-game.js';
import type { Progress } from '../progress/progress.js';
import { canRecover, keepUndoneMoves, recover } from '../progress/recover.js';
import type { Options } from '../view/scene.js';
import { createAttributes, type GameAttributes } from './attributes.js';
import { EventQueue, type GameChangeDetail } from './events.js';
import type { GameListener, Source } from './game-listener.js';
import { RecoverButton } from './recover-button.js';

/** Holds the game on the board. Every action goes through it to the reducer, and comes out as one change. */
export class GameController implements ReactiveController {
  // The first `update` sets these three.
  game!: Game;
  options!: Options;
  progress!: Progress;
  /** Present while the board shows a game from `load()`, and not the player's own. */
  record?: LoadedRecord;
  /** The game is still on its way. The board is empty, and nothing can be played. */
  isLoading = false;
  /** Something has been played on this element, in any game. */
  hasMoved = false;
  /** The moves that were undone. `redo` takes them from the end. */
  undone: Direction[] = [];
  readonly attributes: GameAttributes;
  readonly events: EventQueue;
  readonly memory = new Memory();
  readonly recoverButton = new RecoverButton();
  readonly listeners: GameListener[] = [];
  readonly #host: LitElement;
  /** Changes to the attributes and properties are waiting to be applied. */
  #isOutdated = true;
  /** The highest `best` that the page has set since the last update. */
  #givenBest = 0;

  constructor(host: LitElement, warnings: Warnings) {
    this.#host = host;
    this.attributes = createAttributes(host, warnings);
    this.events = new EventQueue(host);
    host.addController(this);
  }

  /** The id and the time of the game on the board. */
  get info(): GameInfo {
    return (this.record ?? this.progress).info;
  }

  get best(): number {
    return this.progress.bestWith(this.game);
  }

  get canUndo(): boolean {
    return canUndo(this.game, this.options.maxUndos);
  }

  get canRecover(): boolean {
    return canRecover(this.progress, this.record);
  }

  hostUpdate(): void {
    this.update();
  }

  /** Notes that an attribute or a property has changed, or that the page has given a best score. */
  markChanged(best = 0): void {
    this.#isOutdated = true;
    this.#givenBest = Math.max(this.#givenBest, best);
    this.#host.requestUpdate();
    // Lit does not update before the first connection, but a game that a script uses must.
    if (this.progress) queueMicrotask(() => this.update());
  }

  /** Applies all waiting changes together, so that a page's several changes deal only one game. */
  update(): this {
    if (!this.#isOutdated) return this;
    const best = this.#givenBest;
    this.#isOutdated = false;
    this.#givenBest = 0;
    const { settings, options } = this.attributes.commit();
    // A new object makes the board draw again, as it must after a feature's attribute has changed too.
    this.options = { ...options };
    for (const listener of this.listeners) listener.afterAttributes?.();
    if (this.listeners.some((listener) => listener.open?.(settings, best))) return this;

    const isSame = this.progress?.id === settingsIdOf(settings);
    if (!isSame) this.progress = this.memory.open(settings);
    this.progress.raiseBest(best);
    if (!isSame) this.#replaceGame(undefined, 'new', 'api', { offer: true });
    return this;
  }

  /** Runs what a player or a script asks for, so that its events fire before it returns. */
  run<Result>(request: (controller: this) => Result): Result {
    const result = request(this.update());
    this.events.flush();
    return result;
  }

  /** Lets the features bring the game up to date. Returns whether that changed the board. */
  catchUp(action?: Action | { type: 'restart' }, source?: Source): boolean {
    const { game } = this;
    for (const listener of this.listeners) listener.read?.();
    for (const listener of this.listeners) listener.beforeAction?.(action, source);
    return this.game !== game;
  }

  /** Returns whether the action changed anything. */
  act(action: Action, source: Source): boolean {
    this.catchUp(action, source);
    return this.apply(action, source);
  }

  redo(source: Source): boolean {
    this.catchUp();
    const direction = this.undone.at(-1);
    return !!direction && this.apply({ type: 'move', direction }, source, this.undone.slice(0, -1));
  }

  restart(source: Source): boolean {
    this.catchUp({ type: 'restart' }, source);
    if (this.isLoading) return false;
    const record = this.record?.restart(createGame(this.progress.settings));
    if (!record) this.progress.restart();
    this.#replaceGame(record, 'new', source, { offer: true });
    return true;
  }

  load(game: Game): void {
    for (const listener of this.listeners) listener.beforeAction?.();
    this.#write();
    const { progress } = this;
    const offer = progress.game.moves > 0 && !continues(pack(game), progress.packed);
    this.#replaceGame(new LoadedRecord(game, progress.infoFor(game)), 'load', 'api', { offer });
  }

  recover(source: Source): boolean {
    this.catchUp();
    const recovered = recover(this.progress, this.record);
    if (recovered) this.#replaceGame(recovered.record, 'load', source, recovered);
    return !!recovered;
  }

  /** `act` without catching up first. `redoable` is what can still be redone after a move. */
  apply(action: Action, source: Source, redoable: Direction[] = []): boolean {
    const { progress, record } = this;
    const { replaced } = progress;
    const game = reduce(this.game, action);
    const cause = action.type;
    if (game === this.game || this.isLoading || (cause === 'undo' && !this.canUndo)) return false;

    if (cause === 'undo') this.undone.push(lastDirectionOf(this.game));
    if (cause === 'move' || cause === 'end') this.undone = redoable;
    if (cause === 'move') this.recoverButton.countMove(source);
    if (record) this.record = record.play(game, action, progress);
    else progress.play(game);

    const offer =
      cause === 'undo'
        ? !record && keepUndoneMoves(progress, this.undone)
        : cause === 'move' && progress.replaced !== replaced;
    this.hasMoved = true;
    const details = cause === 'move' && { direction: action.direction };
    this.show({ game, cause, source, ...details }, { offer });
    this.#write();
    return true;
  }

  /**
   * Every change of state ends here. Without `change`, the game is the same, but the best score or
   * the like may not be. `offer` asks for the button that brings back the replaced game.
   */
  show(change?: Omit<GameChangeDetail, 'id'>, { offer = false } = {}): void {
    const detail = change && { ...change, id: this.info.id };
    if (detail) {
      this.game = freeze(detail.game);
      this.events.add(detail, this.best);
    }
    const offered = offer && this.canRecover && this.recoverButton.open(this.progress.settings);
    for (const listener of this.listeners) listener.afterChange?.(detail, offered);
    this.#host.requestUpdate();
  }

  /** Puts another game on the board: this record, or else the player's own. */
  #replaceGame(
    record: LoadedRecord | undefined,
    cause: 'new' | 'load',
    source: Source,
    options: { offer?: boolean },
  ): void {
    this.record = record;
    this.isLoading = false;
    this.undone = [];
    this.recoverButton.close();
    this.show({ game: (record ?? this.progress).game, cause, source }, options);
    this.#write();
  }

  /** This comes after `show`, because saving also reads, and so can bring a later change from another tab. */
  #write(): void {
    for (const listener of this.listeners) listener.write?.();
  }
}

/** A game is frozen here, where pages get hold of it, to keep the cost out of the reducer. */
export function freeze(game: Game): Game {
  Object.freeze(game.cells);
  return Object.freeze(game);
}
