import type { Game2048, GameStorage } from '../element.js';

/** One text that an add-on keeps in its game's store. docs/records.md gives the names. */
export interface StoredItem {
  readonly storage: GameStorage;
  readonly name: string;
}

/** A game with no `storage-key` keeps nothing. */
export function storedItemOf(game: Game2048 | undefined, addOn: string): StoredItem | undefined {
  const { storage, storageKey } = game?.storageKey ? game : ({} as Partial<Game2048>);
  return storage
    ? { storage, name: `game-2048:${JSON.stringify(storageKey)}:${addOn}` }
    : undefined;
}

export function isSameItem(a?: StoredItem, b?: StoredItem): boolean {
  return a?.name === b?.name && a?.storage === b?.storage;
}

/** Calls `report` when the game gets another key, or another tab writes to the store. */
export function watchStore(game: Game2048, report: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(report);
  observer.observe(game, { attributeFilter: ['storage-key'] });
  signal.addEventListener('abort', () => observer.disconnect());
  // A save's name ends in `]` or `+`, and it is written at every move.
  const onStorage = ({ key }: StorageEvent): void => void (/[\]+]$/.test(key ?? '') || report());
  game.ownerDocument.defaultView?.addEventListener('storage', onStorage, { signal });
}
