// The list of the maker's own tiles.
import { targetFor } from '../design/attributes.js';
import { rulesOf } from '../design/choices.js';
import { problemWith } from '../design/probe.js';
import { $, labelledButton, make, setFace } from '../dom.js';
import { showOwnProblems } from './add-tiles.js';

export class OwnTiles {
  #design;
  #pictures;
  #list = $('#own-tiles');
  /** The tiles that the rows were made for. Rows that are made again would lose the focus. */
  #drawn;

  constructor(design, pictures) {
    this.#design = design;
    this.#pictures = pictures;
    $('#last-wins').addEventListener('click', () => {
      design.choose({ target: '' });
      this.#list.focus({ preventScroll: true });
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
    const automatic = targetFor(ownTiles, rulesOf({ ...good, target: '' }));
    $('#last-wins').hidden = good.set !== 'own' || !automatic || automatic === `${target}`;
  }

  #row(tile, at) {
    const name = `tile ${at + 1}`;
    const field = make('input', {
      value: tile.text ?? '',
      dir: 'auto',
      placeholder: 'Emoji or name',
    });
    field.setAttribute('aria-label', `Name of ${name}`);
    field.addEventListener('input', () => this.#rename(at, field));
    return make(
      'li',
      {},
      make('span', { className: 'face' }),
      field,
      labelledButton(`Move ${name} up`, '↑', () => this.#move(at, -1)),
      labelledButton(`Move ${name} down`, '↓', () => this.#move(at, 1)),
      labelledButton(`Remove ${name}`, '×', () => this.#remove(at)),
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
    this.#drawn = tiles;
    this.#design.editOwnTiles(tiles);
  }

  #move(at, step) {
    const tiles = [...this.#design.ownTiles];
    if (!tiles[at + step]) return;
    [tiles[at], tiles[at + step]] = [tiles[at + step], tiles[at]];
    this.#design.editOwnTiles(tiles);
    const [up, down] = this.#list.children[at + step].querySelectorAll('button');
    (step < 0 ? up : down).focus();
  }

  #remove(at) {
    const { image, text = '' } = this.#design.ownTiles[at];
    this.#pictures.rename(image, text);
    showOwnProblems([]);
    this.#design.editOwnTiles(this.#design.ownTiles.filter((_, each) => each !== at));
    // The list takes the focus, so that a key too many removes no other tile.
    this.#list.focus({ preventScroll: true });
  }
}
