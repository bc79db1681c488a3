import { createGame, type Game } from '../engine/game.js';
import type { DeclaredSettings } from '../engine/settings.js';
import { type Home, isSameHome } from './entry.js';
import { GameInfo } from './game-info.js';
import { settingsIdOf } from './names.js';
import type { PackedGame } from './packed-game.js';
import { Slot } from './slot.js';
import { defaultStorage } from './store.js';
import { StoredSlot } from './stored-slot.js';

/**
 * One element's slots. It knows which is in use, and which game is kept when the key or the store
 * changes. A guest is a player whose page has not given a storage key yet.
 */
export class Shelf {
  slot: Slot;
  /** A guest's game that was replaced by a stored one. */
  guestGame?: PackedGame;
  /** Absent without a storage key. */
  #home?: Home;
  #dealt?: Game;
  /**
   * A game that went on after its key was removed. It still belongs to that key, and not to a
   * guest.
   */
  #borrowed?: { id: string; owner: Home };
  /** By settings. */
  #slots = new Map<string, Slot>();
  /** Play from while there was no storage key. Each joins the next slot that has its settings. */
  #guests = new Map<string, Slot>();

  constructor(settings: DeclaredSettings, home?: Home) {
    this.#home = home;
    this.slot = this.#open(settings);
  }

  /** The slot in use, if it is kept in a store. */
  get stored(): StoredSlot | undefined {
    return this.slot instanceof StoredSlot ? this.slot : undefined;
  }

  /** The slot's game was dealt when it was opened, and not restored. */
  get isNewDeal(): boolean {
    return this.slot.game === this.#dealt && !this.stored?.entry.exists;
  }

  isAt(settings: DeclaredSettings, home?: Home): boolean {
    return this.#hasSettings(settings) && this.#hasHome(home);
  }

  /** Changes the slot in use. Returns whether the game on the board may stay there. */
  switchTo(settings: DeclaredSettings, home?: Home): boolean {
    const previous = this.slot;
    if (previous.played === 0 && previous.best === 0) this.#slots.delete(previous.id);
    const owner = this.#hasHome(home) ? this.#home : this.#moveTo(home);
    const keepsGame = this.#hasSettings(settings) && mayCarry(owner, home);

    this.slot = this.#open(settings, keepsGame && previous.played === 0 ? previous : undefined);
    if (!keepsGame || this.slot.played > 0) return false;
    // `update` brings in a guest's game. Another key's game is copied here, without its best score.
    if (owner && previous.played > 0) {
      this.slot.replace(previous.game, new GameInfo(previous.packed, previous.info.isRunning));
      if (!home) this.#borrowed = { id: previous.id, owner };
    }
    return true;
  }

  /**
   * Joins the other elements that have this save, and takes in a guest's play once the save has
   * been read. Returns whether it did either.
   */
  update(): boolean {
    const own = this.slot;
    const slot = (this.#home && StoredSlot.find(this.#home, own.id)) ?? own;
    if (slot !== own) {
      slot.absorb(own, { isGuest: false });
      this.slot = slot;
      this.#slots.set(slot.id, slot);
    }
    const guest = this.#guests.get(slot.id);
    if (!guest || this.stored?.isLoading) return slot !== own;
    const { replaced } = slot;
    this.#guests.delete(slot.id);
    slot.absorb(guest, { isGuest: true });
    if (slot.replaced !== replaced) this.guestGame = slot.replaced;
    return true;
  }

  #open(settings: DeclaredSettings, unplayed?: Slot): Slot {
    const id = settingsIdOf(settings);
    const home = this.#home;
    const known = this.#slots.get(id) ?? (home && StoredSlot.find(home, id));
    const deal = unplayed?.game ?? createGame(settings);
    const info = new GameInfo(unplayed?.info.stored);
    const slot =
      known ?? (home ? new StoredSlot(home, settings, deal, info) : new Slot(settings, deal, info));
    // Without a key, a change of settings always deals. The earlier game can be recovered.
    if (known instanceof StoredSlot) known.sync();
    else known?.restart(deal, info);
    this.#dealt = deal;
    this.#slots.set(id, slot);
    return slot;
  }

  #hasSettings(settings: DeclaredSettings): boolean {
    return settingsIdOf(settings) === this.slot.id;
  }

  #hasHome(home?: Home): boolean {
    return isSameHome(home, this.#home);
  }

  /** Leaves the present slots. Gives the home that the running game belongs to; a guest's has none. */
  #moveTo(home?: Home): Home | undefined {
    const borrowed = isSameHome(this.#borrowed?.owner, home) ? undefined : this.#borrowed;
    const owner = this.#home ?? (borrowed?.id === this.slot.id ? borrowed.owner : undefined);
    if (borrowed) this.#slots.delete(borrowed.id);
    if (!this.#home) this.#guests = new Map([...this.#guests, ...this.#slots]);
    this.#slots = new Map();
    this.#borrowed = undefined;
    this.#home = home;
    return owner;
  }
}

/** A page's own store holds accounts, so no game passes into it or out of it from another key. */
function mayCarry(from?: Home, to?: Home): boolean {
  const isDefault = (home?: Home): boolean => !home || home.storage === defaultStorage();
  return !from || (isDefault(from) && isDefault(to));
}
