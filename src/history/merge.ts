// Pure functions on lists of entries, newest first.
import { type Entry, rowOf } from './entry.js';

/** Characters for the whole history of one storage key. */
export const BUDGET = 250_000;

/** With more games than this, the oldest are folded. Without their records, these fit the budget. */
const MAX_GAMES = 2500;

/** How many games that have been begun and not ended are remembered. */
const MAX_RUNNING = 50;

/** Each game stands once, as it ended last. Of two copies, the one that still has its record wins. */
export function merge(...lists: (readonly Entry[])[]): Entry[] {
  const byId = new Map<string, Entry>();
  for (const entry of lists.flat()) {
    const known = byId.get(entry.id) ?? entry;
    const isLater =
      entry.endedAt > known.endedAt || (entry.endedAt === known.endedAt && !known.record);
    byId.set(entry.id, isLater ? entry : known);
  }
  return [...byId.values()].sort((a, b) => b.endedAt - a.endedAt);
}

/** Folded games with the same rules, tile and outcome share an entry, so every total stays right. */
const groupOf = ({ rules, tile, won, coached }: Entry): string => `${[rules, tile, won, coached]}`;

/** True for a game that may be among the folded ones already. */
export function isFolded(entry: Entry, entries: readonly Entry[]): boolean {
  return entries.some(
    (each) =>
      each.count &&
      !entry.count &&
      each.endedAt >= entry.endedAt &&
      groupOf(each) === groupOf(entry),
  );
}

/** Makes a list fit `budget` characters: old games lose their records, and the oldest are folded. */
export function fit(entries: readonly Entry[], budget: number): Entry[] {
  const games = entries.filter(({ endedAt, count }) => endedAt && !count);
  const running = entries.filter(({ endedAt }) => !endedAt).slice(-MAX_RUNNING);
  const folded = entries.filter(({ count }) => count);
  for (const game of games.splice(MAX_GAMES).reverse()) {
    const at = folded.findIndex((each) => groupOf(each) === groupOf(game));
    const [{ id = `folded ${game.id}`, score = 0, count = 0, total = 0 } = {}] =
      at < 0 ? [] : folded.splice(at, 1);
    folded.push({
      ...game,
      id,
      record: null,
      score: Math.max(score, game.score),
      count: count + 1,
      total: total + game.score,
    });
  }

  const all = [...games, ...folded, ...running];
  const withoutRecord = (entry: Entry): Entry => ({ ...entry, record: null });
  // 30 is room for the text around the list.
  let room = budget - 30 - JSON.stringify(all.map(withoutRecord).map(rowOf)).length;
  return all.map((entry) => {
    const length = entry.record?.length ?? 0;
    // One very long game does not cost all the others their records.
    if (length > budget / 4) return withoutRecord(entry);
    room -= length;
    return room >= 0 ? entry : withoutRecord(entry);
  });
}
