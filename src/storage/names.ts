// The names are specified in docs/save-format.md. A save is found by its name, so no name changes.
import type { DeclaredSettings } from '../engine/settings.js';
import { extrasOf, v1ValuesOf } from '../engine/stored-settings.js';

/** The start of the name of every save. */
export const PACKAGE_PREFIX = 'game-2048:';

/** The start of the name of every save under one storage key. */
export function prefixOf(storageKey: string): string {
  return `${PACKAGE_PREFIX}${JSON.stringify(storageKey)}:`;
}

/** The rest of the name. Settings that mean the same give the same text. */
export function settingsIdOf(settings: DeclaredSettings): string {
  const extras = extrasOf(settings);
  return JSON.stringify([...v1ValuesOf(settings), ...(extras ? [extras] : [])]);
}

/** Where a save goes when its own name holds text that cannot be read. */
export function nameAfter(name: string): string {
  return `${name}+`;
}
