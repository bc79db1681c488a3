import { SETS } from './catalogue.js';
import { NAMES, problemOf } from './choices.js';
import { keepList } from './tile-lists.js';

/** The game that someone is making. It fires `change` whenever anything in it changes. */
export class Design extends EventTarget {
  /** Each choice as it stands in its field, good or bad. */
  typed = {};
  /** Each choice as it is used. */
  good = {};
  /** A message for each typed choice that is not used. */
  problems = {};
  /** The maker's own tiles. They are kept while another set is shown. */
  ownTiles = [];
  /** Each choice as it was when its last good edit ended. */
  #settled = {};

  /** The tiles in use. An `image` is the id of a picture. */
  get tiles() {
    return this.good.set === 'own' ? this.ownTiles : SETS[this.good.set].tiles;
  }

  /** For an edit that is under way. If `6` becomes the bad `64`, the size does not stay at 6. */
  preview(choices) {
    Object.assign(this.typed, choices);
    this.good = {};
    this.problems = {};
    for (const name of NAMES) this.#check(name);
    this.dispatchEvent(new Event('change'));
  }

  choose(choices) {
    this.preview(choices);
    for (const name of NAMES) if (!this.problems[name]) this.#settled[name] = this.good[name];
  }

  /** Sets every other choice to its default. */
  startFrom(choices) {
    this.typed = Object.fromEntries(NAMES.map((name) => [name, '']));
    this.#settled = {};
    this.choose(choices);
  }

  editOwnTiles(tiles) {
    keepList(tiles, this.ownTiles);
    this.ownTiles = tiles;
    this.choose({ set: 'own' });
  }

  /** Takes another list, and keeps this one too. */
  switchOwnTiles(tiles) {
    keepList(this.ownTiles);
    this.ownTiles = tiles;
    this.editOwnTiles(tiles);
  }

  #check(name) {
    const value = this.typed[name].trim();
    const problem = problemOf(name, value, this.good);
    const earlier = this.#settled[name] ?? '';
    if (problem) this.problems[name] = problem;
    this.good[name] = !problem ? value : problemOf(name, earlier, this.good) ? '' : earlier;
  }
}
