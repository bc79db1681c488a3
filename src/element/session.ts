import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Warnings } from '../base/warnings.js';
import { createGame, type Game } from '../engine/game.js';
import { type Action, canUndo, reduce } from '../engine/reduce.js';
import { type DeclaredSettings, findMismatch } from '../engine/settings.js';
import { settingsIdOf } from '../storage/names.js';
import { SaveSlot } from '../storage/save-slot.js';
import type { Configuration } from './attributes.js';
import type { GameChangeDetail } from './events.js';
import type { Options } from './options.js';

type Source = GameChangeDetail['source'];

/** Told of every change of state, after it is stored. `previous` is absent for the first game. */
type Listener = (change: GameChangeDetail, previous?: Game) => void;

/** The running game and its best score, kept in step with the settings and with storage. */
export class Session implements ReactiveController {
  /** Set by the first `configure`, like the two fields after it. */
  game!: Game;
  options!: Options;
  #settings!: DeclaredSettings;
  #settingsId = '';
  #storageKey: string | null = null;
  #slot?: SaveSlot;
  /** By settings, so that going back to a size brings its best score back, with storage or not. */
  readonly #bests = new Map<string, number>();
  /** A loaded game is only watched, and replaces nobody's save, until a move is made. */
  #watching = false;
  #connection?: AbortController;
  readonly #host: Element;
  readonly #listener: Listener;
  readonly #warn: Warnings['warnOnce'];

  constructor(host: ReactiveControllerHost & Element, warnings: Warnings, listener: Listener) {
    this.#warn = (problem, detail) => warnings.warnOnce(problem, detail);
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
  }

  hostConnected(): void {
    const { ownerDocument } = this.#host;
    const { signal } = (this.#connection = new AbortController());
    // A hidden tab waits until it is shown, rather than replay the game at every move made elsewhere.
    const catchUp = (): boolean => !ownerDocument.hidden && this.catchUp();
    for (const type of ['storage', 'pageshow', 'visibilitychange']) {
      ownerDocument.defaultView?.addEventListener(type, catchUp, { signal });
    }
    this.catchUp();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#slot?.flush();
  }

  get best(): number {
    // The score of a game loaded with other settings is no best for these.
    const counts = !findMismatch(this.game.settings, this.#settings);
    return Math.max(this.#ownBest, counts ? this.game.score : 0);
  }

  get #ownBest(): number {
    return Math.max(this.#bests.get(this.#settingsId) ?? 0, this.#slot?.best ?? 0);
  }

  configure({ settings, options }: Configuration): void {
    const { storageKey } = options;
    this.options = options;
    const id = settingsIdOf(settings);
    const sameSettings = id === this.#settingsId;
    if (sameSettings && storageKey === this.#storageKey) return;

    this.#slot?.flush();
    // Another key may well be another player, who does not inherit these scores.
    if (this.#storageKey && storageKey !== this.#storageKey) this.#bests.clear();
    this.#settings = settings;
    this.#settingsId = id;
    this.#storageKey = storageKey;
    this.#slot = storageKey ? new SaveSlot(storageKey, id, this.#warn) : undefined;
    this.#watching &&= sameSettings;

    if (this.#restore()) return;
    if (sameSettings) this.#save();
    else this.restart('api');
  }

  /** Takes over the game that another tab has played on with. Returns whether there was one. */
  catchUp(): boolean {
    return !this.#watching && this.#restore();
  }

  /** Returns whether the action changed anything. */
  act(action: Action, source: Source): boolean {
    this.catchUp();
    if (action.type === 'undo' && !canUndo(this.game, this.options.maxUndos)) return false;
    const game = reduce(this.game, action);
    if (game === this.game) return false;
    const { type: cause, ...details } = action;
    if (cause === 'move' && this.#watching) {
      this.#watching = false;
      // Playing on is a choice to replace the save, even one that another tab wrote meanwhile.
      this.#slot?.readNewer();
    }
    this.#change({ game, cause, source, ...details });
    return true;
  }

  restart(source: Source): void {
    this.catchUp();
    this.#change({ game: createGame(this.#settings), cause: 'new', source });
  }

  load(game: Game): void {
    this.#slot?.flush();
    this.#watching = true;
    this.#change({ game, cause: 'load', source: 'api' });
  }

  #restore(): boolean {
    const game = this.#slot?.readNewer();
    if (!game) return false;
    this.#watching = false;
    this.#change({ game, cause: 'load', source: 'api' });
    return true;
  }

  #change(change: GameChangeDetail): void {
    const previous: Game | undefined = this.game;
    // Frozen here, where pages get hold of it, to keep the cost out of the reducer.
    this.game = Object.freeze(change.game);
    Object.freeze(change.game.cells);
    if (change.cause !== 'load') this.#save();
    this.#listener(change, previous);
  }

  #save(): void {
    if (this.#watching) return;
    this.#bests.set(this.#settingsId, this.best);
    this.#slot?.write(this.game, this.#ownBest);
  }
}
