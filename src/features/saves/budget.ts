import type { GameStorage } from '../../element/properties.js';
import { readFields } from './format.js';
import { nameAfter, PACKAGE_PREFIX } from './names.js';

/** For all our saves together, at two bytes a character. Browsers give a site about 5,000,000. */
const BUDGET_BYTES = 2_000_000;

/** How many combinations of settings one storage key keeps: over a year of daily seeds. */
const MAX_SAVES = 400;

export const bytesOf = (name: string, text: string): number => 2 * (name.length + text.length);

/** The save that needs room. */
interface Claim {
  /** Its name, and the start that it shares with the other saves of its storage key. */
  name: string;
  prefix: string;
  bytes: number;
  isPlayed: boolean;
}

/**
 * Removes the least recently played saves until the claim fits, and returns whether it does.
 * A store that cannot list its entries is the page's own, and sets its own limits.
 */
export function makeRoom(storage: GameStorage, claim: Claim): boolean {
  if (!isListable(storage)) return true;
  const others = ourEntries(storage);
  others.delete(claim.name);
  let bytes = claim.bytes;
  let count = 1;
  for (const [name, text] of others) {
    bytes += bytesOf(name, text);
    if (name.startsWith(claim.prefix)) count++;
  }
  const fits = (): boolean => bytes <= BUDGET_BYTES && count <= MAX_SAVES;
  if (fits()) return true;

  for (const { name, text, played } of removable(others, claim.name)) {
    // A new game with no moves never removes a game that was played.
    if (fits() || (played > 0 && !claim.isPlayed)) break;
    const isSameKey = name.startsWith(claim.prefix);
    if (bytes <= BUDGET_BYTES && !isSameKey) continue;
    storage.removeItem(name);
    bytes -= bytesOf(name, text);
    if (isSameKey) count--;
  }
  return fits();
}

function isListable(storage: GameStorage): storage is Storage {
  const { length, key } = storage as Storage;
  return typeof length === 'number' && typeof key === 'function';
}

function ourEntries(storage: Storage): Map<string, string> {
  const entries = new Map<string, string>();
  for (let index = 0; index < storage.length; index++) {
    const name = storage.key(index);
    // The name of what an add-on keeps ends in a word. That has a budget of its own.
    if (name?.startsWith(PACKAGE_PREFIX) && !/\w$/.test(name))
      entries.set(name, storage.getItem(name) ?? '');
  }
  return entries;
}

/**
 * Oldest first. Two kinds are never removed. An unreadable save may be a game from a newer release.
 * And if `name+` exists, `name` must stay, because a reader stops at the first name that is empty.
 */
function removable(
  entries: Map<string, string>,
  claimed: string,
): { name: string; text: string; played: number }[] {
  return [...entries]
    .filter(([name]) => !entries.has(nameAfter(name)) && nameAfter(name) !== claimed)
    .flatMap(([name, text]) => {
      const fields = readFields(text);
      return fields ? [{ name, text, played: fields.played }] : [];
    })
    .sort((a, b) => a.played - b.played);
}
