// The maker's recent lists of tiles. There are several, so that neither someone's link nor an older
// tab can take the place of one.
import { recall, remember } from '../memory.js';

const MAX_LISTS = 12;

/** A text that is the same for lists that show the same. */
const keyOf = (tiles) => JSON.stringify(tiles.map(({ text, image }) => [text || '', image || '']));

/** The list that was edited last comes first. */
export const recentLists = () => recall('lists') ?? [];

export const listsOtherThan = (...lists) =>
  recentLists().filter((list) => !lists.map(keyOf).includes(keyOf(list)));

/** Keeps a list, in place of the one that it was edited from. */
export function keepList(tiles, editedFrom = tiles) {
  const lists = [tiles, ...listsOtherThan(tiles, editedFrom)].filter(({ length }) => length > 0);
  remember('lists', lists.slice(0, MAX_LISTS));
}

export const keepOnlyList = (tiles) => remember('lists', tiles.length > 0 ? [tiles] : []);
