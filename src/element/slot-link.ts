import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Warnings } from '../base/warnings.js';
import type { Shelf } from '../storage/shelf.js';
import type { StoredSlot } from '../storage/stored-slot.js';

interface Listener {
  warnings: Warnings;
  /** The slot may have changed: by another element or tab, or by the store's answer. */
  slotChanged(): void;
  /** Saving has started to fail, or with no `failure` it works again. */
  savingChanged(failure?: { error: unknown }): void;
}

/**
 * Connects an element to its stored slot while it is on a page, and reports the store's failures.
 */
export class SlotLink implements ReactiveController {
  readonly shelf: Shelf;
  readonly #host: ReactiveControllerHost & Element;
  readonly #listener: Listener;
  #watched?: StoredSlot;
  #wasFailing = false;
  #isStarted = false;

  constructor(host: ReactiveControllerHost & Element, shelf: Shelf, listener: Listener) {
    this.shelf = shelf;
    this.#host = host;
    this.#listener = listener;
  }

  /** Shows and saves the shelf's current slot, and watches it from now on. */
  start(): void {
    this.#onChange();
    this.commit();
    if (!this.#isStarted) this.#host.addController(this);
    this.#isStarted = true;
  }

  hostConnected(): void {
    this.#onChange();
    const slot = this.shelf.stored;
    if (!slot?.isWaiting) slot?.sync();
  }

  hostDisconnected(): void {
    this.shelf.stored?.flush();
    this.#follow();
  }

  /** Brings the slot up to date, as far as that can be done without waiting. */
  refresh(): void {
    this.shelf.stored?.refresh();
    this.#onChange();
  }

  /** Saves the slot's changes, and shows them to the other elements that share it. */
  commit(): void {
    this.shelf.stored?.commit();
    this.#follow();
  }

  readonly #onChange = (): void => {
    const hasMerged = this.shelf.update();
    this.#listener.slotChanged();
    if (hasMerged) this.commit();
    else this.#follow();
  };

  #follow(): void {
    const slot = this.shelf.stored;
    // A detached element watches only until the store has answered, so that it can be garbage
    // collected.
    const wanted = this.#host.isConnected || slot?.isWaiting ? slot : undefined;
    if (wanted !== this.#watched) {
      this.#watched?.unwatch(this.#onChange);
      wanted?.watch(this.#onChange);
      this.#watched = wanted;
    }
    if (slot) this.#report(slot);
  }

  #report({ entry, failure, isWaiting }: StoredSlot): void {
    const { warnings } = this.#listener;
    for (const name of entry.unreadable.keys()) {
      warnings.warnOnce('a saved game cannot be read, and is left as it is', name);
    }
    // After a change of settings, the new slot has not failed only because it has no answer yet.
    const isFailing = failure !== undefined || (this.#wasFailing && isWaiting && !entry.exists);
    if (isFailing === this.#wasFailing) return;
    this.#wasFailing = isFailing;
    if (failure) warnings.warnOnce('the game cannot be saved', failure.error);
    this.#listener.savingChanged(failure);
  }
}
