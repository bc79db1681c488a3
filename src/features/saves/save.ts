import type { Game } from '../../engine/game.js';
import type { DeclaredSettings } from '../../engine/settings.js';
import { attempt } from '../../progress/attempt.js';
import type { GameInfo } from '../../progress/game-info.js';
import { Progress } from '../../progress/progress.js';
import { readFields, readSave, type SaveData } from './format.js';
import { dataOf, mergeStored } from './merge.js';
import { followPage } from './page-events.js';
import { runSteps, type Steps } from './steps.js';
import { StoreEntry } from './store-entry.js';
import { isSameLocation, type StorageLocation } from './store.js';

/** A shorter save is written on every change. A longer one costs too much, so it waits a little. */
const LONG_SAVE_MOVES = 5000;
const BATCH_MS = 500;

/** How long a player waits for a slow store before play starts without it. */
const LOADING_MS = 3000;

/** A call that takes longer has failed. Each new try is allowed this much more. */
const ANSWER_MS = 10_000;

/** The wait before a new try starts at a second, and doubles this many times. */
const MAX_DOUBLINGS = 6;

/** A page that is closing has no time to read, so it writes only after a read this recent. */
const FRESH_READ_MS = 30_000;

/** The saves that are watched, or have play to write. Elements with the same save share one object. */
const active = new Set<Save>();

/** Progress that is kept in a store. Every write follows a read, and only one runs at a time. */
export class Save extends Progress {
  /** A slow store has yet to give its first answer. */
  isLoading = true;
  /** Present from a failure until the next success. */
  failure?: { error: unknown };
  /** The new game that `restart` last made. */
  restarted?: Game;
  readonly entry: StoreEntry;
  /** The latest `played` that was read from the store, or written to it with success. */
  #sharedAt = 0;
  /** The latest `played` that was sent to the store. That write may have failed. */
  #sentAt = 0;
  /** The running game's time as the store has it. A later one is written at the next flush. */
  #storedTime = 0;
  readonly #watchers = new Set<() => void>();
  /** `repeat` means that another exchange is due when the running one ends. */
  #exchange: 'idle' | 'running' | 'repeat' = 'idle';
  #storedRevision = 0;
  /** How many times the timer has tried again since the last success. */
  #retries = 0;
  /** When a read last succeeded, unless one has failed since. */
  #readAt = -Infinity;
  /** For the end of a batch, or the next try. */
  #timer?: ReturnType<typeof setTimeout>;
  #loadingTimer?: ReturnType<typeof setTimeout>;
  #stopFollowing?: () => void;
  /** What the page has asked of the stored game. Absent once the store has been read. */
  #requests?: (() => void)[] = [];
  /** Those that the running game has not had yet. */
  #dueRequests: (() => void)[] = [];

  /** The save that this page already has in use for these settings, if any. */
  static find(location: StorageLocation, id: string): Save | undefined {
    return [...active].find(
      (save) => save.id === id && isSameLocation(save.entry.location, location),
    );
  }

  constructor(location: StorageLocation, settings: DeclaredSettings, deal: Game, info?: GameInfo) {
    super(settings, deal, info);
    this.entry = new StoreEntry(location, this.id);
    this.#run({ write: false });
    if (this.isLoading) {
      this.#loadingTimer = setTimeout(() => this.#endLoading(), LOADING_MS);
    } else if (!this.entry.exists) {
      // Save the new game, so that a reload shows the same tiles. A slow store gets it only after a
      // move.
      this.revision++;
    }
  }

  /** An answer from the store is awaited. */
  get isWaiting(): boolean {
    return this.#exchange !== 'idle';
  }

  /** The watcher is called after every change, whoever made it. */
  watch(watcher: () => void): void {
    this.#watchers.add(watcher);
    this.#updateActivity();
  }

  unwatch(watcher: () => void): void {
    this.#watchers.delete(watcher);
    this.#updateActivity();
  }

  /**
   * Until the store has been read, `request` is kept for the game that it gives, unless the player
   * has begun another. With `isBoardEmpty`, it also applies to a new game, if play starts with that.
   */
  applyToStoredGame(request: () => void, isBoardEmpty: boolean): void {
    if (this.played === 0) this.#requests?.push(request);
    if (isBoardEmpty) this.#dueRequests.push(request);
  }

  /** Looks for play from elsewhere, unless that would mean a wait. */
  refresh(): void {
    if (!this.entry.isSlow && !this.isWaiting) this.#run({ write: false });
  }

  /** Tells the watchers of a change, and saves it now or within a batch. */
  commit(): void {
    const isLong = this.game.moves + (this.replaced?.moves ?? 0) >= LONG_SAVE_MOVES;
    if (!isLong) this.flush();
    else if (this.#isUnsaved) this.#timer ??= setTimeout(() => this.sync(), BATCH_MS);
    this.#notify();
  }

  flush(): void {
    if (this.#isUnsaved || this.#hasNewTime) this.sync();
  }

  /** Reads the store, and then writes whatever it lacks. */
  sync(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.isWaiting) this.#exchange = 'repeat';
    else this.#run({ write: true });
  }

  /** The page is going away, and a slow store's answer would come too late. */
  leave(): void {
    if (!this.entry.isSlow && !this.isWaiting) return this.flush();
    const isKnown = Date.now() - this.#readAt < FRESH_READ_MS;
    if (this.#isUnsaved && isKnown) this.#start(this.#writeWithoutReading());
  }

  override restart(game?: Game, info?: GameInfo): void {
    super.restart(game, info);
    this.restarted = this.game;
  }

  /** Later than the stored save, even if the clock of the device that wrote it is ahead. */
  protected override now(): number {
    return Math.max(Date.now(), this.#sharedAt + 1, this.#sentAt + 1);
  }

  get #hasNewTime(): boolean {
    return this.info.time > this.#storedTime;
  }

  get #isUnsaved(): boolean {
    return this.revision > this.#storedRevision;
  }

  get #holdsUnsavedPlay(): boolean {
    return this.#isUnsaved && (this.played > 0 || this.best > 0);
  }

  #run(options: { write: boolean }): void {
    this.#exchange = 'running';
    this.#start(this.#readThenWrite(options));
  }

  #start(steps: Steps): void {
    // A late write may have overwritten a newer one. Another read and write repairs that.
    runSteps(steps, { ms: ANSWER_MS * (1 + this.#retries), onLateAnswer: () => this.sync() });
  }

  *#readThenWrite({ write }: { write: boolean }): Steps {
    const { revision } = this;
    try {
      yield* this.#read();
      if (write && this.#hasNewTime && this.entry.exists) this.revision++;
      if (write) this.#storedTime = this.info.time;
      // The read can find that the store lacks something of ours.
      if (this.#isUnsaved && (write || this.revision > revision)) yield* this.#write();
      if (!this.#isUnsaved) this.#succeed();
    } catch (error) {
      this.#fail(error);
    }
    const isRepeatDue = this.#exchange === 'repeat';
    this.#exchange = 'idle';
    if (isRepeatDue) this.sync();
    this.#endLoading();
  }

  *#read(): Steps {
    try {
      yield* this.entry.read((text) => this.#accept(text));
    } catch (error) {
      this.#readAt = -Infinity;
      throw error;
    }
    this.#readAt = Date.now();
    if (this.entry.isSlow || this.#requests) this.#endLoading();
    this.#requests = undefined;
  }

  *#write(): Steps {
    const { revision, played } = this;
    this.#sentAt = played;
    yield* this.entry.write(dataOf(this));
    this.#sharedAt = Math.max(this.#sharedAt, played);
    this.#storedRevision = Math.max(this.#storedRevision, revision);
    this.#succeed();
  }

  *#writeWithoutReading(): Steps {
    try {
      yield* this.#write();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Returns whether the text could be read. A save with a damaged game still gives its best score. */
  #accept(text: string): boolean {
    const fields = readFields(text);
    const save = fields && readSave(fields);
    const { id } = this.info;
    const isStored = save && attempt(() => this.#merge(save));
    if (this.info.id !== id) this.#dueRequests = [...(this.#requests ?? [])];
    if (isStored === undefined && fields) this.best = Math.max(this.best, fields.best);
    return isStored !== undefined;
  }

  /** Returns whether the store has all that we have. */
  #merge(theirs: SaveData): boolean {
    const ours = dataOf(this);
    // A slow store gets no game before its first move, so each device gives one round its own id.
    const { stop, deal, id, time = 0 } = theirs.game;
    const isSameRound =
      stop === 'ended' && deal === ours.game.deal && !this.#sharedAt && !this.restarted;
    const own = isSameRound ? { ...ours, game: { ...ours.game, id } } : ours;
    const isStored = mergeStored(this, own, theirs, this.#sharedAt);
    this.#sharedAt = Math.max(this.#sharedAt, theirs.played);
    this.#storedTime = time;
    if (isStored) this.#storedRevision = this.revision;
    else this.revision++;
    return isStored;
  }

  #succeed(): void {
    this.failure = undefined;
    this.#retries = 0;
  }

  #fail(error: unknown): void {
    this.failure = { error };
    const isWorthRetrying = this.entry.isSlow || this.#holdsUnsavedPlay;
    // With no element left, the retries end. There is one last try when the player leaves the page.
    const hasGivenUp = this.#watchers.size === 0 && this.#retries === MAX_DOUBLINGS;
    if (!isWorthRetrying || hasGivenUp) return;
    const retry = (): void => {
      this.#retries = Math.min(this.#retries + 1, MAX_DOUBLINGS);
      this.sync();
    };
    this.#timer ??= setTimeout(retry, 1000 * 2 ** this.#retries);
  }

  #endLoading(): void {
    clearTimeout(this.#loadingTimer);
    this.isLoading = false;
    this.#notify();
    for (const request of this.#dueRequests.splice(0)) {
      request();
      this.#notify();
    }
  }

  #notify(): void {
    for (const watcher of [...this.#watchers]) watcher();
    this.#updateActivity();
  }

  /** Play that is not saved yet stays in memory, even after its element has gone. */
  #updateActivity(): void {
    if (this.#watchers.size > 0 || this.#holdsUnsavedPlay) {
      active.add(this);
      this.#stopFollowing ??= followPage(this);
    } else {
      active.delete(this);
      this.#stopFollowing?.();
      this.#stopFollowing = undefined;
    }
  }
}
