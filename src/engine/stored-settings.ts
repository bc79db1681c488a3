// How settings are listed in a record and in the name of a save. Stored games depend on all of it.
import { type DeclaredSettings, EXTRA_NAMES } from './settings.js';

/** The settings that every game has, in their stored order. This list never changes. */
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

/** Any other setting is stored by name, and only by a game that uses it. The names are sorted. */
export function extrasOf(settings: DeclaredSettings): Record<string, unknown> | undefined {
  const used = EXTRA_NAMES.filter((name) => name in settings).sort();
  if (used.length === 0) return undefined;
  return Object.fromEntries(used.map((name) => [name, settings[name]]));
}

/** Settings that mean the same give the same text. It is the end of a save's name. */
export function settingsIdOf(settings: DeclaredSettings): string {
  const extras = extrasOf(settings);
  return JSON.stringify([...v1ValuesOf(settings), ...(extras ? [extras] : [])]);
}
