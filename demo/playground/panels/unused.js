// What the maker has added and is not using now: other lists of tiles, and pictures.
import { keepOnlyList, listsOtherThan } from '../design/tile-lists.js';
import { MAX_TILES } from '../design/tiles.js';
import { $, labelledButton, make, onSingleClick } from '../dom.js';
import { FULL, showOwnProblems } from './add-tiles.js';

const QUESTION = 'Delete these from this browser? Your other games and tabs will lose them too.';

function unusedPictures({ ownTiles }, pictures) {
  return pictures.own.filter(({ id }) => !ownTiles.some(({ image }) => image === id));
}

export function setUpUnused(design, pictures) {
  onSingleClick($('#forget'), async () => {
    if (!confirm(QUESTION)) return;
    await Promise.all(unusedPictures(design, pictures).map(({ id }) => pictures.delete(id)));
    keepOnlyList(design.ownTiles);
    showUnused(design, pictures);
    $('#add-pictures').focus();
  });
}

export function showUnused(design, pictures) {
  const lists = listsOtherThan(design.ownTiles);
  const unused = unusedPictures(design, pictures);
  $('#unused').hidden = lists.length + unused.length === 0;

  // A field's `change` comes in the middle of a click, which a new button would not receive.
  const shown = JSON.stringify([lists, unused.map(({ id }) => id)]);
  if ($('#unused').dataset.shown === shown) return;
  $('#unused').dataset.shown = shown;

  const listButton = (tiles) => {
    const names = tiles.map(({ text }, at) => text || 2 * 2 ** at).join(', ');
    return labelledButton(`Use the list ${names}`, names, () => {
      design.switchOwnTiles(tiles);
      $('#own-tiles').focus();
    });
  };
  const pictureButton = ({ id, name, data }) =>
    labelledButton(`Use ${name}`, make('img', { src: data, alt: '' }), () => {
      if (design.ownTiles.length >= MAX_TILES) return showOwnProblems([FULL]);
      design.editOwnTiles([...design.ownTiles, { text: name, image: id }]);
      $('#own-tiles').focus({ preventScroll: true });
    });
  $('#unused-lists').replaceChildren(...lists.map(listButton));
  $('#unused-pictures').replaceChildren(...unused.map(pictureButton));
}
