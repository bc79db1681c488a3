// Takes files of any kind: pictures become tiles, a downloaded game a new design, and a text a list.
import { unzipSync } from 'fflate';
import { labelOf } from '../design/design.js';
import { editor } from '../editor.js';
import { notify } from '../notices.js';
import { explain, Refusal } from '../refusal.js';
import { myDesigns } from '../storage/designs.js';
import { addTiles } from './add-tiles.js';
import { offerList } from './draft.js';
import { readPage } from './read-page.js';

const MAX_MEGABYTES = 25;

const WHICH_OPEN = 'The downloads from “A file” and “A site of its own” open here again.';

const IS_PAGE = /\.html?$/i;
const IS_LIST = /\.(txt|csv|tsv|md)$/i;
/** What a system leaves in a folder. */
const IS_CLUTTER = /^(\.|thumbs\.db$|desktop\.ini$)/i;

let queue = Promise.resolve();

/** Files that come while others are being read wait their turn. */
export function openFiles(given: File[]): Promise<void> {
  // So that 2.png comes before 10.png.
  const files = given
    .filter(({ name }) => !IS_CLUTTER.test(name))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  if (files.length === 0) notify('There are no pictures in that folder.');
  return (queue = queue.then(() => openEach(files)));
}

async function openEach(files: File[]): Promise<void> {
  const problems: string[] = [];
  const pictures: File[] = [];
  for (const file of files) {
    try {
      if (file.size > MAX_MEGABYTES * 1e6)
        throw new Refusal(
          `“${file.name}” is too large. A file can have ${MAX_MEGABYTES} MB at most.`,
        );
      if (IS_PAGE.test(file.name)) await openPage(await file.text(), file.name);
      else if (/\.zip$/i.test(file.name)) await openZip(file);
      else if (IS_LIST.test(file.name) && files.length === 1) offerList(await file.text());
      else pictures.push(file);
    } catch (error) {
      problems.push(explain(error, `“${file.name}” could not be read. It may be damaged.`));
    }
  }
  // The folder of a published game has its icons beside the page.
  const isSite = files.some(({ name }) => name === 'index.html');
  if (pictures.length > 0 && !isSite) problems.push(...(await addTiles(pictures)));
  notify(...problems);
}

async function openZip(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [page] = Object.values(
    unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        /(^|\/)index\.html$/.test(name) && originalSize <= MAX_MEGABYTES * 1e6,
    }),
  );
  if (!page)
    throw new Refusal(
      `“${file.name}” holds no whole game. ${WHICH_OPEN} To use its pictures, unpack it.`,
    );
  await openPage(new TextDecoder().decode(page), file.name);
}

/** The new design keeps the players' saves, unless one of My games has those already. */
export async function openPage(html: string, name: string): Promise<void> {
  const page = await readPage(html);
  if (!page) throw new Refusal(`“${name}” holds no game. ${WHICH_OPEN}`);
  const { choices, tiles, key, leftOut } = page;
  const isFree =
    key && !myDesigns().some((design) => [design.key, design.choices['storage-key']].includes(key));
  const design = editor.add({ choices, tiles, published: true, ...(isFree && { key }) }, 'Tiles');
  editor.say(`Added “${labelOf(design)}” to My games.`);
  notify(...leftOut);
}
