// Release 0.2.0 kept one design, and up to twelve lists of tiles. Each becomes one of My games.
import { createDesign, type Tile, titleOf } from '../design/design.js';
import { readLink } from '../design/link.js';
import { keepDesign } from './designs.js';
import { isAllKept, recall, remember } from './memory.js';
import { copySaves, hasSaves, KEY_IN_0_2 } from './saves.js';

const keyOf = (tiles: readonly Tile[]): string =>
  JSON.stringify(tiles.map(({ text, image }) => [text || '', image || '']));

/** It leaves the old entries as they are, and runs until all of it has been stored. */
export function migrate(): void {
  const query = recall<{ query: string }>('design')?.query;
  const lists = recall<Tile[][]>('lists') ?? [];
  if (recall('migrated') || !(query || lists.length > 0 || hasSaves(KEY_IN_0_2))) return;

  const { choices, tiles } = readLink(query ?? '');
  // Its published copies were saved under their name.
  const key =
    titleOf({ choices, tiles })
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'my-2048';
  // A tab that is still open has the design's link as its address.
  const design = createDesign({
    choices,
    tiles,
    ...(query && { key, published: true, link: query }),
  });
  keepDesign(design);
  copySaves(KEY_IN_0_2, design.id);
  remember(`put-aside/${design.id}`, recall('game'));

  const others = lists.filter((list) => keyOf(list) !== keyOf(tiles));
  others.forEach((list, at) => {
    const earlier = design.created - 1 - at;
    keepDesign(
      createDesign({ choices: { set: 'own' }, tiles: list, created: earlier, opened: earlier }),
    );
  });
  if (isAllKept()) remember('migrated', true);
}
