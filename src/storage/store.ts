/**
 * Where `storage-key` keeps things. `localStorage` and `sessionStorage` have this shape, and each
 * method may also return a promise.
 */
export interface GameStorage {
  getItem(name: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(name: string, text: string): unknown;
  removeItem(name: string): unknown;
}

export function isGameStorage(value: unknown): value is GameStorage {
  const methods = ['getItem', 'setItem', 'removeItem'] as const;
  return methods.every((name) => typeof (value as GameStorage | null)?.[name] === 'function');
}

let blockedStorage: GameStorage | undefined;

/** `localStorage`. Where a page may not even name it, a store whose every call fails that way. */
export function defaultStorage(): GameStorage {
  try {
    return localStorage;
  } catch (error) {
    const fail = (): never => {
      throw error;
    };
    blockedStorage ??= { getItem: fail, setItem: fail, removeItem: fail };
    return blockedStorage;
  }
}
