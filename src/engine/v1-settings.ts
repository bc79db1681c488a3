import type { DeclaredSettings } from './settings.js';

/**
 * The settings in a `v1` record and in the name of a save, in their stored order. Stored games
 * depend on this list, so it never changes: a new setting needs a new format.
 */
export const V1_SETTINGS = Object.freeze([
  'size',
  'target',
  'seed',
  'position',
  'startTiles',
  'fourChance',
] as const);

export function v1ValuesOf(settings: DeclaredSettings): unknown[] {
  return V1_SETTINGS.map((name) => settings[name]);
}
