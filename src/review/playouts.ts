import { advance, draw } from '../engine/random.js';
import type { Board } from '../solver/board.js';
import type { Moment } from './moment.js';

/**
 * Plays on from one moment as a quick player would, who takes the move whose board looks best and
 * looks no further. The full solver survives nearly any position, so it would say little about a
 * person's chances.
 */
export class Playouts {
  /** The units of work done so far, as the solver counts them. */
  work = 0;
  /** The work of a playout that lasts to the horizon. */
  readonly fullCost: number;
  readonly #board: Board;
  readonly #moment: Moment;
  readonly #horizon: number;
  readonly #emptyCells: Uint16Array;
  #random = 0;

  /** A playout ends after `horizon` moves. */
  constructor(board: Board, moment: Moment, horizon: number) {
    this.#board = board;
    this.#moment = moment;
    this.#horizon = horizon;
    this.#emptyCells = new Uint16Array(board.cellCount);
    this.fullCost = horizon * 4 * board.moveCost;
  }

  /**
   * The share of the horizon that one playout lasts. Making a goal counts as lasting. `sample`
   * chooses the new tiles, which have no link to the game's. `firstMove` must be legal.
   */
  run(sample: number, firstMove?: number): number {
    const { ranks, moves } = this.#moment;
    ranks.forEach((rank, cell) => this.#board.place(0, cell, rank));
    // The same moment and sample always get the same tiles, so two first moves compare fairly.
    this.#random = draw(advance(moves << 10) + sample) * 2 ** 32;
    let move = firstMove ?? this.#choose();
    for (let made = 0; made < this.#horizon; made++) {
      if (move === undefined) return made / this.#horizon;
      if (this.#play(move)) break;
      move = this.#choose();
    }
    return 1;
  }

  /** Makes a move and deals its new tiles. Returns whether it made the goal. */
  #play(move: number): boolean {
    const board = this.#board;
    const empty = this.#emptyCells;
    const { spawnTiles, fourChance, goal } = this.#moment;
    board.slide(0, move);
    let room = 0;
    for (let cell = 0; cell < board.cellCount; cell++) {
      const rank = board.rankAt(1, cell);
      if (rank === goal) return true;
      if (rank === 0) empty[room++] = cell;
      board.place(0, cell, rank);
    }
    for (let dealt = 0; dealt < spawnTiles && room > 0; dealt++) {
      const chosen = Math.floor(this.#next() * room);
      board.place(0, empty[chosen], this.#next() < fourChance ? 2 : 1);
      empty[chosen] = empty[--room];
    }
    return false;
  }

  /** Gives nothing on a stuck board. */
  #choose(): number | undefined {
    const board = this.#board;
    this.work += 4 * board.moveCost;
    let best: number | undefined;
    let bestValue = -Infinity;
    for (let move = 0; move < 4; move++) {
      const value = board.slide(0, move) ? board.evaluate(1) : -Infinity;
      if (value <= bestValue) continue;
      best = move;
      bestValue = value;
    }
    return best;
  }

  #next(): number {
    this.#random = advance(this.#random);
    return draw(this.#random);
  }
}
