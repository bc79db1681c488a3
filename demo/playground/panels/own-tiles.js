// The list of the maker's own tiles, and the pictures that are not in it.
import { problemWith } from '../design/probe.js';
import { MAX_TILES } from '../design/tiles.js';
import { $, make, onSingleClick, setFace } from '../dom.js';
import { FULL, showOwnProblems } from './add-tiles.js';

function labelled(element, label) {
  element.setAttribute('aria-label', label);
  element.title = label;
  return element;
}

const button = (label, content, act) =>
  onSingleClick(labelled(make('button', { type: 'button' }, content), label), act);

export class OwnTiles {
  #design;
  #pictures;
  #list = $('#own-tiles');
  /** The tiles that the rows were made for. Rows that are made again would lose the focus. */
  #drawn;

  constructor(design, pictures) {
    this.#design = design;
    this.#pictures = pictures;
    onSingleClick($('#forget'), () => {
      if (!confirm('Delete the pictures that are not in use from this browser?')) return;
      for (const { id } of this.#unused) pictures.delete(id);
      this.#showUnused();
      $('#add-pictures').focus();
    });
  }

  show(target) {
    const { ownTiles, good } = this.#design;
    if (ownTiles !== this.#drawn) {
      this.#list.replaceChildren(...ownTiles.map((tile, at) => this.#row(tile, at)));
      this.#drawn = ownTiles;
    }
    [...this.#list.children].forEach((row, at) => {
      setFace(row.firstChild, this.#pictures.get(ownTiles[at].image), `${2 * 2 ** at}`);
      row.classList.toggle('wins', good.set === 'own' && 2 * 2 ** at === target);
    });
    this.#showUnused();
  }

  get #unused() {
    const used = this.#design.ownTiles.map(({ image }) => image);
    return this.#pictures.own.filter(({ id }) => !used.includes(id));
  }

  #row(tile, at) {
    const name = `tile ${at + 1}`;
    const field = make('input', {
      value: tile.text ?? '',
      dir: 'auto',
      placeholder: 'Emoji or name',
    });
    field.addEventListener('input', () => this.#rename(at, field));
    return make(
      'li',
      {},
      make('span', { className: 'face' }),
      labelled(field, `Name of ${name}`),
      button(`Move ${name} up`, '↑', () => this.#move(at, -1)),
      button(`Move ${name} down`, '↓', () => this.#move(at, 1)),
      button(`Remove ${name}`, '×', () => this.#remove(at)),
    );
  }

  #rename(at, field) {
    const text = field.value.trim();
    const problem = problemWith({ tiles: JSON.stringify([text]) });
    field.setAttribute('aria-invalid', !!problem);
    showOwnProblems(problem ? [`The name of tile ${at + 1} is too long.`] : []);
    if (problem) return;
    const tiles = this.#design.ownTiles.map((tile, each) =>
      each === at ? { ...tile, text } : tile,
    );
    this.#pictures.rename(tiles[at].image, text);
    this.#drawn = tiles;
    this.#design.useOwnTiles(tiles);
  }

  #move(at, step) {
    const tiles = [...this.#design.ownTiles];
    if (!tiles[at + step]) return;
    [tiles[at], tiles[at + step]] = [tiles[at + step], tiles[at]];
    this.#design.useOwnTiles(tiles);
    const [up, down] = this.#list.children[at + step].querySelectorAll('button');
    (step < 0 ? up : down).focus();
  }

  #remove(at) {
    showOwnProblems([]);
    this.#design.useOwnTiles(this.#design.ownTiles.filter((_, each) => each !== at));
    // The list takes the focus, so that a key too many removes no other tile.
    Object.assign(this.#list, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  #showUnused() {
    const box = $('#unused-pictures');
    const unused = this.#unused;
    const ids = unused.map(({ id }) => id).join();
    $('#unused').hidden = unused.length === 0;
    // A field's `change` comes in the middle of a click, which a new button would not receive.
    if (box.dataset.ids === ids) return;
    box.dataset.ids = ids;
    box.replaceChildren(
      ...unused.map((picture) =>
        button(`Use ${picture.name}`, make('img', { src: picture.data, alt: '' }), () =>
          this.#use(picture),
        ),
      ),
    );
  }

  #use({ id, name }) {
    const { ownTiles } = this.#design;
    if (ownTiles.length >= MAX_TILES) return showOwnProblems([FULL]);
    this.#design.useOwnTiles([...ownTiles, { text: name, image: id }]);
    this.#list.lastChild.querySelector('button').focus();
  }
}
