// The names are specified in docs/saves.md. A save is found by its name, so a name never changes.
import type { DeclaredSettings } from '../engine/settings.js';
import { v1ValuesOf } from '../engine/v1-settings.js';

/** The start of the name of every save under one storage key. */
export function prefixOf(storageKey: string): string {
  return `game-2048:${JSON.stringify(storageKey)}:`;
}

/** The rest of the name. Settings that mean the same give the same text. */
export function settingsIdOf(settings: DeclaredSettings): string {
  return JSON.stringify(v1ValuesOf(settings));
}
