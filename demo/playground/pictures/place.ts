// Changes how a design's pictures lie on their tiles.
import type { Tile } from '../design/design.js';
import { editor } from '../editor.js';
import { findDesign } from '../storage/designs.js';
import { addPicture, findPicture, originalOf, sourceOf } from '../storage/pictures.js';
import { type Drawable, loadImage, refuseIfScrambled } from './canvas.js';
import { type Crop, drawTile, ratioOf } from './crop.js';

export const loadSource = async (id: string): Promise<HTMLImageElement> =>
  loadImage((await sourceOf(id)) ?? '');

/** Gives the id of the cropped picture. The original stays, so it can be cropped afresh. */
export function cropPicture(id: string, source: Drawable, crop: Crop): Promise<string> {
  refuseIfScrambled();
  return addPicture({ name: '', data: drawTile(source, crop), original: originalOf(id), crop });
}

/** `changes` is by the id of a tile's picture, since tiles may have moved while it was being made. */
export function changePictures(
  designId: string,
  label: string,
  changes: Map<string | undefined, Tile>,
  field?: string,
): void {
  const tiles = findDesign(designId)?.tiles.map((tile) => ({
    ...tile,
    ...changes.get(tile.image),
  }));
  editor.change(label, { choices: { set: 'own' }, tiles }, { id: designId, field });
}

/** `cropFor` takes a picture's width over its height. */
export async function cropAll(label: string, cropFor: (ratio: number) => Crop): Promise<void> {
  const { id, tiles } = editor.design;
  const changes = new Map<string, Tile>();
  for (const { image } of tiles) {
    if (!image || !findPicture(image)) continue;
    const source = await loadSource(image);
    changes.set(image, { image: await cropPicture(image, source, cropFor(ratioOf(source))) });
  }
  changePictures(id, label, changes);
}
