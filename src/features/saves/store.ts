import type { GameStorage } from '../../element/properties.js';

/** A store, and the storage key that a page uses in it. */
export interface StorageLocation {
  readonly storage: GameStorage;
  readonly key: string;
}

export function isSameLocation(a?: StorageLocation, b?: StorageLocation): boolean {
  return a?.key === b?.key && a?.storage === b?.storage;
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
