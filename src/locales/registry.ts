import type { Table } from './translate.js';

/** The texts of the game and its add-ons side by side. Some may be missing. */
export type AddedTable = Partial<Table<string>>;

/** The languages that a page has added. Every release must keep to this shape. */
interface Registry {
  /** By canonical language tag. */
  readonly tables: Map<string, AddedTable>;
  /** One for each connected element. */
  readonly listeners: Set<() => void>;
}

/**
 * The game, each add-on and each language can be separate scripts, loaded in any order. Each has
 * its own copy of this module, so they share the registry through the global object.
 */
export function getRegistry(): Registry {
  const shared = globalThis as unknown as Record<symbol, Registry | undefined>;
  return (shared[Symbol.for('game-2048.locales')] ??= { tables: new Map(), listeners: new Set() });
}

/** Replaces the table of one tag with a new one made from it, and tells the elements. */
export function changeTable(tag: string, change: (table?: AddedTable) => AddedTable): void {
  const { tables, listeners } = getRegistry();
  tables.set(tag, change(tables.get(tag)));
  for (const listener of listeners) listener();
}
