import type { Feature, Parts } from '../../element/features.js';
import type { GameController } from '../../element/game-controller.js';
import type { Source } from '../../element/game-listener.js';
import type { GameStorage } from '../../element/properties.js';
import { createGame, type Game } from '../../engine/game.js';
import { type Action, reduce } from '../../engine/reduce.js';
import type { DeclaredSettings } from '../../engine/settings.js';
import { settingsIdOf } from '../../engine/stored-settings.js';
import { createInfo } from '../../progress/game-info.js';
import type { PackedGame } from '../../progress/packed-game.js';
import { Progress } from '../../progress/progress.js';
import { mergePlay } from './merge.js';
import { Save } from './save.js';
import { type Shown, shownBy, showProgress } from './show.js';
import { storageProperty } from './storage-property.js';
import { defaultStorage, isSameLocation, type StorageLocation } from './store.js';

/**
 * Gives an element the save for its settings, key and store, and shows what others do to that save.
 * Without a key, progress stays in the core's memory. Its player is a guest, whose play joins the
 * next save with the same settings.
 */
export class SavesController implements Feature {
  readonly properties: { storage: GameStorage };
  readonly #parts: Parts;
  readonly #controller: GameController;
  /** Absent without a storage key. */
  #location?: StorageLocation;
  /** The saves that were opened at this location, by settings. */
  readonly #opened = new Map<string, Save>();
  /** A game that went on after its key was removed. It still belongs to that key, and not to a guest. */
  #borrowed?: { id: string; owner: StorageLocation };
  /** The game to start with if the store has none. */
  #dealt?: Game;
  /** A guest's game that was replaced by a stored one. */
  #guestGame?: PackedGame;
  #shown: Shown = {};
  #watched?: Save;
  #wasFailing = false;

  constructor(parts: Parts) {
    this.properties = storageProperty(parts.warnings);
    this.#parts = parts;
    this.#controller = parts.controller;
    if (this.#controller.progress) this.afterChange();
  }

  open(settings: DeclaredSettings, best: number): boolean {
    const controller = this.#controller;
    const key = controller.options.storageKey;
    // Without a key, no store is touched.
    const location = key === null ? undefined : { storage: this.properties.storage, key };
    if (!location && !this.#location) return false;
    const isOpen =
      controller.progress?.id === settingsIdOf(settings) &&
      isSameLocation(location, this.#location);
    if (!isOpen) {
      this.#save?.flush();
      const keepsGame = this.#switchTo(settings, location);
      if (!keepsGame) controller.record = undefined;
    }
    controller.progress.raiseBest(best);
    this.#onChange();
    this.write();
    return true;
  }

  /** This reads only a store that answers at once. */
  read(): void {
    this.#save?.refresh();
    if (this.#save) this.#onChange();
  }

  /** A page's call also applies to a game that a slow store has yet to give. */
  beforeAction(action?: Action | { type: 'restart' }, source?: Source): void {
    const save = this.#save;
    const { record, isLoading } = this.#controller;
    if (!save || !action || source !== 'api' || record) return;
    if (action.type === 'restart') save.applyToStoredGame(() => save.restart(), isLoading);
    if (action.type !== 'end' && action.type !== 'keepPlaying') return;
    save.applyToStoredGame(() => {
      const game = reduce(save.game, action);
      if (game !== save.game) save.play(game);
    }, isLoading);
  }

  afterChange(): void {
    this.#shown = shownBy(this.#controller);
  }

  /** This also shows the change to the other elements that share the save. */
  write(): void {
    this.#save?.commit();
    this.#watch();
  }

  hostConnected(): void {
    if (!this.#save) return;
    this.#onChange();
    if (!this.#save.isWaiting) this.#save.sync();
  }

  hostDisconnected(): void {
    this.#save?.flush();
    this.#watch();
  }

  get #save(): Save | undefined {
    const { progress } = this.#controller;
    return progress instanceof Save ? progress : undefined;
  }

  /** Changes the progress in use. Returns whether the game on the board may stay there. */
  #switchTo(settings: DeclaredSettings, location?: StorageLocation): boolean {
    const previous = this.#controller.progress as Progress | undefined;
    if (previous?.played === 0 && previous.best === 0) this.#opened.delete(previous.id);
    const owner = isSameLocation(location, this.#location) ? location : this.#moveTo(location);
    const keepsGame = previous?.id === settingsIdOf(settings) && mayCarry(owner, location);
    const next = this.#find(settings, keepsGame && previous.played === 0 ? previous : undefined);
    this.#controller.progress = next;
    if (!keepsGame || next.played > 0) return false;
    // `#onChange` brings in a guest's game. Another key's game is copied here, without its best score.
    if (owner && previous.played > 0) {
      next.replace(previous.game, { ...previous.info });
      if (!location) this.#borrowed = { id: previous.id, owner };
    }
    return true;
  }

  /** Leaves the present location. Gives the one that the running game belongs to; a guest's has none. */
  #moveTo(location?: StorageLocation): StorageLocation | undefined {
    const { memory, progress } = this.#controller;
    const borrowed = isSameLocation(this.#borrowed?.owner, location) ? undefined : this.#borrowed;
    const owner = this.#location ?? (borrowed?.id === progress?.id ? borrowed?.owner : undefined);
    if (borrowed) memory.delete(borrowed.id);
    this.#opened.clear();
    this.#borrowed = undefined;
    this.#location = location;
    return owner;
  }

  /** The progress for these settings. If it is new, it starts with the `unplayed` game. */
  #find(settings: DeclaredSettings, unplayed?: Progress): Progress {
    const { memory } = this.#controller;
    const location = this.#location;
    const id = settingsIdOf(settings);
    const deal = (this.#dealt = unplayed?.game ?? createGame(settings));
    const info = createInfo(unplayed?.info);
    if (!location) {
      const guest = memory.get(id);
      const progress = guest?.played || guest?.best ? guest : new Progress(settings, deal, info);
      memory.set(id, progress);
      return progress;
    }
    const known = this.#opened.get(id) ?? Save.find(location, id);
    known?.sync();
    const save = known ?? new Save(location, settings, deal, info);
    this.#opened.set(id, save);
    return save;
  }

  readonly #onChange = (): void => {
    const hasMerged = this.#mergeOtherPlay();
    const save = this.#save;
    const { game, replaced } = this.#controller.progress;
    const isRestarted = game === save?.restarted && save === this.#shown.progress;
    showProgress(this.#controller, this.#shown, {
      isLoading: !!save?.isLoading,
      isNew: isRestarted || (game === this.#dealt && !save?.entry.exists),
      isGuestReplaced: replaced === this.#guestGame,
    });
    if (hasMerged) this.write();
    else this.#watch();
  };

  /**
   * Joins the other elements that have this save, and takes in a guest's play once the save has been
   * read. Returns whether it did either.
   */
  #mergeOtherPlay(): boolean {
    const own = this.#save;
    if (!own) return false;
    const save = Save.find(own.entry.location, own.id) ?? own;
    if (save !== own) {
      mergePlay(save, own);
      this.#controller.progress = save;
      this.#opened.set(save.id, save);
    }
    const { memory } = this.#controller;
    const guest = memory.get(save.id);
    if (!guest || save.isLoading) return save !== own;
    const { replaced } = save;
    memory.delete(save.id);
    if (guest.played + guest.best > 0) mergePlay(save, guest, { isGuest: true });
    if (save.replaced !== replaced) this.#guestGame = save.replaced;
    return true;
  }

  /** A detached element watches only until the store has answered, so that it can be garbage collected. */
  #watch(): void {
    const save = this.#save;
    const wanted = this.#parts.host.isConnected || save?.isWaiting ? save : undefined;
    if (wanted !== this.#watched) {
      this.#watched?.unwatch(this.#onChange);
      wanted?.watch(this.#onChange);
      this.#watched = wanted;
    }
    if (save) this.#reportFailures(save);
  }

  #reportFailures({ entry, failure, isWaiting }: Save): void {
    const { warnings } = this.#parts;
    for (const name of entry.unreadable.keys()) {
      warnings.warnOnce('a saved game cannot be read, and is left as it is', name);
    }
    // After a change of settings, saving still counts as failing until the store answers.
    const isFailing = failure !== undefined || (this.#wasFailing && isWaiting && !entry.exists);
    if (isFailing === this.#wasFailing) return;
    this.#wasFailing = isFailing;
    if (failure) warnings.warnOnce('the game cannot be saved', failure.error);
    this.#controller.events.push(failure ? 'saveerror' : 'saveresume', failure ?? null);
  }
}

/** A page's own store holds accounts, so no game passes into it or out of it from another key. */
function mayCarry(from?: StorageLocation, to?: StorageLocation): boolean {
  const isDefault = (location?: StorageLocation): boolean =>
    !location || location.storage === defaultStorage();
  return !from || (isDefault(from) && isDefault(to));
}
