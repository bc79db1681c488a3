// The maker's pictures, in IndexedDB. In localStorage they would leave no room for the saved games.
// A picture never changes, and a design holds only ids, so no change to a design can lose one.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { changed } from '../changes.js';
import { randomId } from '../design/design.js';
import { notify } from '../notices.js';
import type { Crop } from '../pictures/crop.js';
import { allDesigns } from './designs.js';
import { recall, remember } from './memory.js';

/** From the build: the `data:` address of each picture of the built-in sets, by its path. */
declare const BUILT_IN_PICTURES: Record<string, string>;

export interface Picture {
  readonly id: string;
  readonly name: string;
  /** The square that a tile shows, as a `data:` address. */
  readonly data: string;
  /** For a cropped picture: the id of the one that it is cut from, and how. */
  readonly original?: string;
  readonly crop?: Crop;
}

interface Schema extends DBSchema {
  pictures: { key: string; value: Picture };
  /** A larger copy of each original, to crop from. */
  sources: { key: string; value: string };
}

const builtIn = new Map(Object.entries(BUILT_IN_PICTURES));
const own = new Map<string, Picture>();
const unkeptSources = new Map<string, string>();
const otherTabs = new BroadcastChannel('game-2048-playground');

/** Closes the database after each use, so that an open tab never holds up a later release. */
async function withDatabase<Result>(
  use: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Schema>('game-2048-playground', 2, {
    upgrade(upgrading, version) {
      if (version < 1) upgrading.createObjectStore('pictures', { keyPath: 'id' });
      upgrading.createObjectStore('sources');
    },
  });
  return use(database).finally(() => database.close());
}

/** No other address is ever shown or fetched. */
export const findPicture = (id: string): string | undefined => own.get(id)?.data ?? builtIn.get(id);

export const ownPicture = (id = ''): Picture | undefined => own.get(id);

/** True for a picture that exists only in its maker's browser. */
export const isOwnPicture = (id?: string): boolean => !!id && !builtIn.has(id);

export const originalOf = (id = ''): string => own.get(id)?.original ?? id;

export async function loadPictures(): Promise<void> {
  // With no database there is nothing to read, and `addPicture` says that nothing can be kept.
  const stored = await withDatabase((database) => database.getAll('pictures')).catch(() => []);
  for (const picture of stored) own.set(picture.id, picture);
  changed();
}

otherTabs.onmessage = ({ data: erased }: MessageEvent<string[]>) => {
  for (const id of erased) own.delete(id);
  void loadPictures();
};

/** Gives the picture's id once it is on disk. The same picture, added again, keeps the id that it has. */
export async function addPicture(fields: Omit<Picture, 'id'>, source?: string): Promise<string> {
  const known = [...builtIn.keys(), ...own.keys()].find((id) => findPicture(id) === fields.data);
  if (known) return known;
  // The database lists them by id, so with the time in it they stay in order.
  const picture = { id: `own-${Date.now().toString(36)}${randomId()}`, ...fields };
  own.set(picture.id, picture);
  try {
    await withDatabase(async (database) => {
      if (source) await database.put('sources', source, picture.id);
      await database.put('pictures', picture);
    });
    otherTabs.postMessage([]);
  } catch {
    if (source) unkeptSources.set(picture.id, source);
    notify(
      'This browser cannot keep your pictures. Publish your game as a file before you leave this page.',
    );
  }
  return picture.id;
}

/** One that came from a downloaded game, or from release 0.2.0, has only its square. */
export async function sourceOf(id: string): Promise<string | undefined> {
  const original = originalOf(id);
  const stored = await withDatabase((database) => database.get('sources', original)).catch(
    () => undefined,
  );
  return stored ?? unkeptSources.get(original) ?? findPicture(original);
}

/** The pictures that no design has, not even a deleted one. Each has the name that its tile had last. */
export function unusedPictures(): Picture[] {
  const used = new Set(
    allDesigns().flatMap(({ tiles }) => tiles.map(({ image }) => originalOf(image))),
  );
  const names = recall<Record<string, string>>('names') ?? {};
  return [...own.values()]
    .filter(({ id, original }) => !original && !used.has(id))
    .map((picture) => ({ ...picture, name: names[picture.id] ?? picture.name }));
}

export function renamePicture(id: string | undefined, name: string | undefined): void {
  if (ownPicture(id)) remember('names', { ...recall<object>('names'), [originalOf(id)]: name });
}

/** Erases originals with their crops. They stay on show until they are off the disk. */
export async function erasePictures(originals: string[]): Promise<void> {
  const ids = [...own.keys()].filter((id) => originals.includes(originalOf(id)));
  const erase = (database: IDBPDatabase<Schema>): Promise<unknown> =>
    Promise.all(
      ids.flatMap((id) => [database.delete('pictures', id), database.delete('sources', id)]),
    );
  await withDatabase(erase).catch(() => notify('This browser would not delete the pictures.'));
  for (const id of originals) renamePicture(id, undefined);
  for (const id of ids) own.delete(id);
  otherTabs.postMessage(ids);
  changed();
}
