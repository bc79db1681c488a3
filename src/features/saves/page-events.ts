import type { Save } from './save.js';

/** Saves when the player leaves, and reads when they return. Returns a function that stops this. */
export function followPage(save: Save): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  const onVisibility = (): void => (document.hidden ? save.flush() : save.sync());
  const onStorage = ({ key }: StorageEvent): void => {
    if (key?.startsWith(save.entry.name)) save.sync();
  };
  addEventListener('blur', () => save.flush(), { signal });
  addEventListener('pagehide', () => save.leave(), { signal });
  addEventListener('visibilitychange', onVisibility, { signal });
  addEventListener('storage', onStorage, { signal });
  for (const type of ['focus', 'pageshow', 'online']) {
    addEventListener(type, () => save.sync(), { signal });
  }
  return () => listening.abort();
}
