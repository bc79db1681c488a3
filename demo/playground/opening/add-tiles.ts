// Makes a tile of each picture.
import { changed } from '../changes.js';
import { MAX_TILES, type Tile, TOO_MANY_TILES } from '../design/design.js';
import { editor } from '../editor.js';
import { withoutMarkers } from '../lists/markers.js';
import { refuseIfScrambled } from '../pictures/canvas.js';
import { readPicture } from '../pictures/read-picture.js';
import { explain, Refusal } from '../refusal.js';
import { findDesign } from '../storage/designs.js';
import { addPicture, findPicture, originalOf } from '../storage/pictures.js';
import { showOwnTiles } from './draft.js';

export const progress = { text: '' };

addEventListener('beforeunload', (event) => progress.text && event.preventDefault());

function showProgress(text: string): void {
  progress.text = text;
  changed();
}

const tilesOf = (id: string): readonly Tile[] => findDesign(id)?.tiles ?? [];

/** A picture goes onto a tile that has its name and no picture. */
const isWaitingFor = ({ text, image = '' }: Tile, name: string): boolean =>
  !!name && !findPicture(image) && text?.trim().toLowerCase() === name.toLowerCase();

/** What a camera or a program calls a picture. Such a tile goes by its number until it is named. */
const NO_NAME =
  /^(img|pxl|dsc[fn]?|photo|image|screen ?shot|whatsapp image)[\s_-]*\d|^image\.|^(?=.*\d)[\da-f_-]{14,}\./i;

/** `my_cat.jpg` is called “my cat”. */
function nameOf(file: File): string {
  if (NO_NAME.test(file.name)) return '';
  const words = file.name
    .normalize()
    .replace(/\.\w+$/, '')
    .replace(/[_\s]+|(?<=^\d+)-(?=\D)/g, ' ');
  return [...words].slice(0, 40).join('').trim();
}

/** They go to the design that is open now, whichever is open by the end. Gives a sentence for each problem. */
export async function addTiles(files: File[]): Promise<string[]> {
  const { id } = showOwnTiles();
  const problems: string[] = [];
  // People number their files to put them in order.
  const names = withoutMarkers(files.map(nameOf));
  for (const [at, file] of files.entries()) {
    if (
      tilesOf(id).length >= MAX_TILES &&
      !tilesOf(id).some((tile) => isWaitingFor(tile, names[at]))
    ) {
      const more = files.length - at - 1;
      problems.push(
        `“${file.name}”${more > 0 ? ` and ${more} more were` : ' was'} left out. ${TOO_MANY_TILES}`,
      );
      break;
    }
    showProgress(`Adding picture ${at + 1} of ${files.length}…`);
    await addTile(file, names[at], id).catch((error: unknown) =>
      problems.push(explain(error, `“${file.name}” could not be read.`)),
    );
  }
  editor.settle();
  showProgress('');
  return problems;
}

async function addTile(file: File, text: string, id: string): Promise<void> {
  refuseIfScrambled();
  const { data, source, color } = await readPicture(file);
  const image = await addPicture({ name: text, data }, source);
  const tiles = tilesOf(id);
  const isKnown = tiles.some((tile) => originalOf(tile.image) === image);
  const waiting = tiles.find((tile) => isWaitingFor(tile, text));
  const added = waiting
    ? tiles.map((tile) => (tile === waiting ? { ...tile, image, color } : tile))
    : [...tiles, { text, image, color }].slice(0, MAX_TILES);
  editor.change(
    'add pictures',
    { choices: { set: 'own' }, tiles: isKnown ? tiles : added },
    { id, field: 'pictures' },
  );
  if (isKnown) throw new Refusal(`“${file.name}” is already one of your tiles.`);
}
