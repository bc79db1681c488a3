import { SETS } from '../design/catalogue.js';
import { fetchText } from '../files.js';
import { recall, remember } from '../memory.js';
import { notify } from '../notice.js';
import { deletePicture, readPictures, writePicture } from './database.js';

/** The ids of the pictures that come with the playground, which are their paths. */
const BUILT_IN = Object.values(SETS).flatMap(({ tiles }) =>
  tiles.flatMap(({ image }) => image ?? []),
);

/** True for a tile whose picture exists only in its maker's browser. */
export const hasOwnPicture = ({ image }) => !!image && !BUILT_IN.includes(image);

/** Every picture, by its id. A design holds only ids, so no change to a design can lose a picture. */
export class Pictures {
  /** Each is `{ id, name, data }`. */
  #own = new Map();
  #builtIn = new Map();

  get own() {
    const names = recall('names') ?? {};
    return [...this.#own.values()].map((picture) => ({
      ...picture,
      name: names[picture.id] ?? picture.name,
    }));
  }

  /** A `data:` address, if the picture is here. No other address is ever shown or fetched. */
  get(id) {
    return this.#own.get(id)?.data ?? this.#builtIn.get(id);
  }

  async loadOwn() {
    // With no database there is nothing to read, and `add` says that nothing can be kept.
    for (const picture of await readPictures().catch(() => [])) this.#own.set(picture.id, picture);
  }

  /** Throws if a file does not arrive. Calling it again tries again. */
  async loadBuiltIn(ids = BUILT_IN) {
    const load = async (path) =>
      this.#builtIn.set(path, `data:image/svg+xml;base64,${btoa(await fetchText(path))}`);
    await Promise.all(ids.filter((id) => BUILT_IN.includes(id)).map(load));
  }

  /** Gives the picture's id. The same picture, added again, keeps the id that it has. */
  async add(data, name) {
    const known = this.own.find((picture) => picture.data === data);
    const id = known?.id ?? `own-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
    if (!known) await this.#keep({ id, name, data });
    return id;
  }

  /** The new name goes to localStorage, because a reload can cut off a write to the database. */
  rename(id, name) {
    if (this.#own.has(id)) remember('names', { ...recall('names'), [id]: name });
  }

  /** A picture stays on show until it is off the disk, because a reload can cut off the write. */
  async delete(id) {
    await deletePicture(id).catch(() => notify('This browser would not delete the pictures.'));
    this.#own.delete(id);
    remember('names', { ...recall('names'), [id]: undefined });
  }

  async #keep(picture) {
    this.#own.set(picture.id, picture);
    await writePicture(picture).catch(() =>
      notify(
        'This browser cannot keep your pictures. Download your game before you leave this page.',
      ),
    );
  }
}
