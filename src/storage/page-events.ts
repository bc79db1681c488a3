import type { StoredSlot } from './stored-slot.js';

/** Saves when the player leaves, and reads when they return. Returns a function that stops this. */
export function followPage(slot: StoredSlot): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  const onVisibility = (): void => (document.hidden ? slot.flush() : slot.sync());
  const onStorage = ({ key }: StorageEvent): void => {
    if (key?.startsWith(slot.entry.name)) slot.sync();
  };
  addEventListener('blur', () => slot.flush(), { signal });
  addEventListener('pagehide', () => slot.leave(), { signal });
  addEventListener('visibilitychange', onVisibility, { signal });
  addEventListener('storage', onStorage, { signal });
  for (const type of ['focus', 'pageshow', 'online']) {
    addEventListener(type, () => slot.sync(), { signal });
  }
  return () => listening.abort();
}
