// What the playground keeps in localStorage. A write is done at once, so no reload can cut it off.
import { attempt } from '../../../src/progress/attempt.js';
import { changed } from '../changes.js';
import { notify } from '../notices.js';

const PREFIX = 'game-2048-playground:';

/** What the browser would not keep. It lasts as long as the page. */
const unkept = new Map<string, unknown>();

export function recall<Value>(name: string): Value | undefined {
  if (unkept.has(name)) return unkept.get(name) as Value;
  return attempt(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null')) ?? undefined;
}

export const isAllKept = (): boolean => unkept.size === 0;

/** `undefined` removes the entry. */
export function remember(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unkept.delete(name);
  } catch {
    unkept.set(name, value);
    notify(
      'This browser cannot keep your games. Publish yours as a file before you leave this page.',
    );
  }
}

/** The names in localStorage with this start, less that start. There are none if it is blocked. */
export function storedNames(start: string): string[] {
  const names = attempt(() => Object.keys(localStorage)) ?? [];
  return names.flatMap((name) => (name.startsWith(start) ? name.slice(start.length) : []));
}

export function recallAll<Value>(start: string): Value[] {
  const stored = storedNames(PREFIX + start).map((rest) => start + rest);
  const names = new Set([
    ...stored,
    ...[...unkept.keys()].filter((name) => name.startsWith(start)),
  ]);
  return [...names].flatMap((name) => recall<Value>(name) ?? []);
}

export function followOtherTabs(): void {
  addEventListener('storage', ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && changed());
  // A page that Back returns to has heard no events meanwhile.
  addEventListener('pageshow', changed);
}
