// The ways to add tiles of one's own: choosing, dropping or pasting pictures, and typing texts.
import { MAX_TILES, readTypedTiles } from '../design/tiles.js';
import { $, onSingleClick, setText } from '../dom.js';
import { recall, remember } from '../memory.js';
import { shrink } from '../pictures/shrink.js';
import { openPanel } from './tabs.js';

/** Texts that are typed and not yet added survive a reload, up to this many characters. */
const MAX_DRAFT = 5000;

export const FULL = `A game can have ${MAX_TILES} tiles of your own.`;

export function showOwnProblems(problems) {
  setText($('#own-problem'), problems.join('\n'));
  if (problems.length > 0) $('#own-problem').scrollIntoView({ block: 'nearest' });
}

/** `my_cat.jpg` is called “my cat”. */
const nameOf = (file) =>
  [
    ...file.name
      .replace(/\.\w+$/, '')
      .replace(/[_\s]+/g, ' ')
      .trim(),
  ]
    .slice(0, 40)
    .join('');

export function setUpAdding(design, pictures) {
  async function addPictures(files) {
    openPanel('tiles');
    const problems = [];
    // So that 2.png comes before 10.png.
    files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    for (const [at, file] of files.entries()) {
      setText($('#own-status'), `Adding picture ${at + 1} of ${files.length}…`);
      await addPicture(file).catch(({ message }) => problems.push(message));
    }
    setText($('#own-status'), '');
    $('#own-tiles').lastChild?.scrollIntoView({ block: 'nearest' });
    showOwnProblems(problems);
  }

  async function addPicture(file) {
    const refuseIfFull = () => {
      if (design.ownTiles.length >= MAX_TILES)
        throw new Error(`“${file.name}” was left out. ${FULL}`);
    };
    refuseIfFull();
    const image = await pictures.add(await shrink(file), nameOf(file));
    // More tiles may have been added while this one was read.
    refuseIfFull();
    if (design.ownTiles.some((tile) => tile.image === image)) {
      design.choose({ set: 'own' });
      throw new Error(`“${file.name}” is already one of your tiles.`);
    }
    design.editOwnTiles([...design.ownTiles, { text: nameOf(file), image }]);
  }

  /** Text that cannot be added stays in the field. */
  function addTexts() {
    const field = $('#new-texts');
    if (!field.value.trim()) return;
    const { tiles, problem } = readTypedTiles(field.value);
    if (problem) return showOwnProblems([problem]);
    if (tiles.some(({ image }) => image)) return showOwnProblems(['Add pictures as files.']);
    const all = [...design.ownTiles, ...tiles];
    if (all.length > MAX_TILES) return showOwnProblems([`${FULL} This would make ${all.length}.`]);
    field.value = '';
    remember('draft', '');
    showOwnProblems([]);
    design.editOwnTiles(all);
  }

  // On a phone, the ways to add tiles are below the sets, out of sight.
  $('[value=own]').addEventListener('click', () => $('.add').scrollIntoView({ block: 'nearest' }));
  onSingleClick($('#add-pictures'), () => $('#picture-files').click());
  $('#picture-files').addEventListener('change', ({ target }) => {
    addPictures([...target.files]);
    // Otherwise the same file could not be chosen again.
    target.value = '';
  });

  // The whole page takes files. A browser would otherwise leave it to show a file that missed.
  const hasFiles = (transfer) => transfer.types.includes('Files');
  addEventListener('dragover', (event) => hasFiles(event.dataTransfer) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!hasFiles(event.dataTransfer)) return;
    event.preventDefault();
    addPictures([...event.dataTransfer.files]);
  });
  addEventListener('paste', (event) => {
    const { files, types } = event.clipboardData;
    // Cells from a spreadsheet come as text and as a picture of that text.
    const isForField = types.includes('text/plain') && event.target.matches('input, textarea');
    if (files.length > 0 && !isForField) addPictures([...files]);
  });

  $('#new-texts').value = recall('draft') ?? '';
  $('#new-texts').addEventListener('input', ({ target }) =>
    remember('draft', target.value.slice(0, MAX_DRAFT)),
  );
  $('#add-texts').addEventListener('click', addTexts);
  $('#new-texts').addEventListener('change', addTexts);
  $('#new-texts').addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    addTexts();
  });
}
