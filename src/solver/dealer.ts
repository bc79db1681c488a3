import { advance, draw } from '../engine/random.js';
import type { Board } from './board.js';
import type { Meter } from './meter.js';

/** Listing deals takes a nested call for each tile, so deals of more tiles are always sampled. */
const MOST_LISTED_TILES = 16;

export interface NewTiles {
  readonly spawnTiles: number;
  readonly fourChance: number;
}

/** Gives the value of the board with one deal on it. `odds` is that deal's weight in the average. */
type Judge = (odds: number) => number;

/**
 * Tries out the new tiles that may follow a move. One way for them to fall is a deal.
 * Its samples come from a generator that always starts the same, and has no link to the game's.
 */
export class Dealer {
  private readonly board: Board;
  private readonly tiles: NewTiles;
  private readonly meter: Meter;
  private random = 1;

  constructor(board: Board, tiles: NewTiles, meter: Meter) {
    this.board = board;
    this.tiles = tiles;
    this.meter = meter;
  }

  /** Averages over every deal if there are at most `samples`, and else over that many random ones. */
  average(ply: number, samples: number, judge: Judge): number {
    const { board } = this;
    const { spawnTiles, fourChance } = this.tiles;
    const empty: number[] = [];
    for (let cell = 0; cell < board.cellCount; cell++) {
      if (board.rankAt(ply, cell) === 0) empty.push(cell);
    }
    const count = Math.min(spawnTiles, empty.length);

    let placings = 1;
    for (let i = 0; i < count; i++) placings = (placings * (empty.length - i)) / (i + 1);
    const deals = fourChance > 0 && fourChance < 1 ? placings * 2 ** count : placings;
    return deals <= samples && count <= MOST_LISTED_TILES
      ? this.sumOfAll(ply, empty, count, 1 / placings, judge)
      : this.sumOfSome(ply, empty, count, Math.ceil(samples), judge);
  }

  /** Puts the first tile on each cell in turn, and the other tiles on the cells after that one. */
  private sumOfAll(
    ply: number,
    empty: number[],
    count: number,
    odds: number,
    judge: Judge,
  ): number {
    if (count === 0) return odds * judge(odds);
    const { board, meter } = this;
    const { fourChance } = this.tiles;
    let sum = 0;
    for (let i = 0; i <= empty.length - count && !meter.exhausted; i++) {
      const later = empty.slice(i + 1);
      for (let rank = 1; rank <= 2; rank++) {
        const chance = rank === 1 ? 1 - fourChance : fourChance;
        board.place(ply, empty[i], rank);
        if (chance > 0) sum += this.sumOfAll(ply, later, count - 1, odds * chance, judge);
      }
      board.place(ply, empty[i], 0);
    }
    return sum;
  }

  private sumOfSome(
    ply: number,
    empty: number[],
    count: number,
    samples: number,
    judge: Judge,
  ): number {
    const { board, meter } = this;
    let sum = 0;
    for (let sample = 0; sample < samples && !meter.exhausted; sample++) {
      // Each chosen cell is swapped to the front, so that it is not chosen again.
      for (let i = 0; i < count; i++) {
        const chosen = i + Math.floor(this.next() * (empty.length - i));
        const cell = empty[chosen];
        empty[chosen] = empty[i];
        empty[i] = cell;
        board.place(ply, cell, this.next() < this.tiles.fourChance ? 2 : 1);
      }
      sum += judge(1 / samples) / samples;
      for (let i = 0; i < count; i++) board.place(ply, empty[i], 0);
    }
    return sum;
  }

  private next(): number {
    this.random = advance(this.random);
    return draw(this.random);
  }
}
