// The names are specified in docs/records.md. A save is found by its name, so no name changes.

/** The start of the name of every save. */
export const PACKAGE_PREFIX = 'game-2048:';

/** The start of the name of every save under one storage key. */
export function prefixOf(storageKey: string): string {
  return `${PACKAGE_PREFIX}${JSON.stringify(storageKey)}:`;
}

/** Where a save goes when its own name holds text that cannot be read. */
export function nameAfter(name: string): string {
  return `${name}+`;
}
