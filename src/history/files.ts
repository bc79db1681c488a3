// Export and import. The file is the stored text.
import { fromRecord } from '../engine/index.js';
import { type Entry, readHistory, resultOf, writeHistory } from './entry.js';

/** Far more than the budget, so that a file which an editor has indented still opens. */
const MAX_BYTES = 2_000_000;

/** The records are played for about this long at a time, so that the page stays responsive. */
const TASK_MS = 10;

export function exportGames(entries: readonly Entry[]): void {
  const blob = new Blob([writeHistory(entries)], { type: 'application/json' });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: '2048-games.json' }).click();
  // Some browsers read the address only after they have asked where to save.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** Gives the file's games, with `undefined` for each damaged one, or else the key of what is wrong. */
export async function readGames(
  file: File,
): Promise<(Entry | undefined)[] | 'badFile' | 'damagedFile'> {
  let text = '';
  let entries;
  try {
    // A longer file is cut off here, and so is refused at once.
    text = await file.slice(0, MAX_BYTES).text();
    entries = readHistory(text);
  } catch {
    return /"version"\s*:\s*1\s*,\s*"games"/.test(text) ? 'damagedFile' : 'badFile';
  }
  const games = [];
  let pausedAt = performance.now();
  for (const entry of entries) {
    games.push(entry && checked(entry));
    if (performance.now() - pausedAt < TASK_MS) continue;
    await new Promise((done) => setTimeout(done));
    pausedAt = performance.now();
  }
  return games;
}

/** What a record gives replaces what the file says. */
function checked(entry: Entry): Entry | undefined {
  try {
    return entry.record === null ? entry : { ...entry, ...resultOf(fromRecord(entry.record)) };
  } catch {
    return undefined;
  }
}
