// The model: which games the player is owed. It sees only what a player does and is shown.
import { movesOf } from '../../../src/engine/index.ts';

const WORTH_KEEPING = 10;

/** A game as text, such that a later state of it starts with an earlier one. */
export const lineOf = (game) =>
  `${game.settings.seed}:${movesOf(game)
    .map(([letter]) => letter)
    .join('')}`;

const seedOf = (line) => line.split(':')[0];

const isLong = (line) => line.split(':')[1].length >= WORTH_KEEPING;

/** The games of one storage key and size. */
export class Ledger {
  /** Each game of 10 moves or more, with how often it has been replaced. */
  #replacements = new Map();
  /** The line that the last action, in any tab, left on the board. */
  #latest;
  /** The tabs that have acted on an outdated board, until all tabs are in step again. */
  #forked = new Set();
  /** The seeds of games that were ended or undone far. Their last few moves can give way to that. */
  #cutSeeds = new Set();
  /** The ids of the games that `end()` ended, while the save must still know that. */
  ended = new Set();
  best = 0;

  /** The games that must still be somewhere. */
  get owed() {
    const lines = [...this.#replacements].filter(([, count]) => count < 2).map(([line]) => line);
    return lines.map((line) => (this.#cutSeeds.has(seedOf(line)) ? line.slice(0, -9) : line));
  }

  /** `kind` is `move`, `undo` or `replace`. `from` is the player's own line, as the tab had it. */
  note(tab, kind, from, to) {
    // Two tabs now have different games, and one will replace the other.
    const isOutdated = this.#latest !== undefined && from !== this.#latest;
    if (isOutdated && !this.#forked.has(tab)) this.#countReplacement();
    if (isOutdated) this.#forked.add(tab);
    this.#latest = to;

    if (kind === 'replace') this.ended.clear();
    if (kind === 'replace' && isLong(from)) this.#countReplacement();
    if (kind === 'undo') this.#shorten(from);
    for (const line of this.#replacements.keys()) {
      if (to.startsWith(line)) this.#replacements.delete(line);
    }
    if (isLong(to)) this.#replacements.set(to, this.#forked.size);
  }

  /** A tab has caught up with the store, so it can fork again. */
  noteLoad(tab) {
    if (this.#forked.delete(tab)) this.#forked.add({});
  }

  /** A game may have been replaced unseen: on the way back from a record, or when a store answers. */
  noteReplacement() {
    this.#countReplacement();
    this.ended.clear();
  }

  /** Ten moves or more of this line were undone in a row, which replaces it once. */
  noteUndone(line) {
    this.noteReplacement();
    this.#cutSeeds.add(seedOf(line));
    this.#replacements.set(line, 1 + this.#forked.size);
  }

  noteEnd(line, id) {
    this.#cutSeeds.add(seedOf(line));
    if (this.#forked.size === 0) this.ended.add(id);
  }

  /** Every tab is in step, on this line. */
  noteAgreement(line) {
    this.#forked.clear();
    this.#latest = line;
    if (this.#replacements.has(line)) this.#replacements.set(line, 0);
  }

  /** Clearing the store is the one way in which a page or a browser may delete games. */
  noteClearing() {
    this.#replacements.clear();
    this.ended.clear();
    this.best = 0;
  }

  #countReplacement() {
    for (const [line, count] of this.#replacements) this.#replacements.set(line, count + 1);
  }

  /** While tabs disagree, an undo in one may take back the last move of the other. */
  #shorten(undone) {
    const seed = seedOf(undone);
    for (const [line, count] of [...this.#replacements]) {
      if (line !== undone && !(this.#forked.size > 0 && line.startsWith(`${seed}:`))) continue;
      this.#replacements.delete(line);
      if (isLong(line.slice(0, -1))) this.#replacements.set(line.slice(0, -1), count);
    }
  }
}
