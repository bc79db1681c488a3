import { DOWN, LEFT, MAX_DEPTH, PLIES, UP, WALL_RANK, type Board } from './board.js';
import type { Evaluation } from './evaluation.js';
import { BLANK_SCORE, LineTables } from './line-tables.js';

/** A total at or below this has a blank entry in it. */
const LOWEST_SCORE = BLANK_SCORE / 2;

/**
 * The 4x4 board at four bits a cell. A row is then a 16-bit number, so sliding or scoring it is one
 * look-up in a table. It gives the same answers as `GridBoard`, many times faster.
 */
export class PackedBoard implements Board {
  readonly cellCount: number = 16;
  readonly moveCost: number = 1;
  private readonly tables: LineTables;
  /** Two words a ply: the top two rows, then the bottom two, with the first cell lowest. */
  private readonly words = new Int32Array(PLIES * 2);

  /** Four bits hold tiles up to 32768, so the search must not be able to make 65536, or meet a wall. */
  static fits(columns: number, rows: number, ranks: readonly number[], spawnTiles = 1): boolean {
    if (columns !== 4 || rows !== 4 || ranks.includes(WALL_RANK)) return false;
    const total = ranks.reduce((sum, rank) => sum + (1 << Math.min(rank, 16)), 0);
    return total + 4 * spawnTiles * MAX_DEPTH < 65536;
  }

  constructor(evaluation: Evaluation) {
    this.tables = new LineTables(evaluation);
  }

  rankAt(ply: number, cell: number): number {
    return (this.words[2 * ply + (cell >> 3)] >>> (4 * (cell & 7))) & 15;
  }

  place(ply: number, cell: number, rank: number): void {
    const word = 2 * ply + (cell >> 3);
    const shift = 4 * (cell & 7);
    this.words[word] = (this.words[word] & ~(15 << shift)) | (rank << shift);
  }

  slide(ply: number, move: number): boolean {
    const { words, tables } = this;
    const top = words[2 * ply];
    const bottom = words[2 * ply + 1];
    const vertical = move === UP || move === DOWN;
    const first = vertical ? leftColumns(top, bottom) : top;
    const second = vertical ? rightColumns(top, bottom) : bottom;
    const slides = move === UP || move === LEFT ? tables.backward : tables.forward;
    const a = slides[first & 0xffff];
    const b = slides[first >>> 16];
    const c = slides[second & 0xffff];
    const d = slides[second >>> 16];
    if ((a | b | c | d) < 0) {
      tables.learn(first, second);
      return this.slide(ply, move);
    }
    const newFirst = a | (b << 16);
    const newSecond = c | (d << 16);
    words[2 * ply + 2] = vertical ? leftColumns(newFirst, newSecond) : newFirst;
    words[2 * ply + 3] = vertical ? rightColumns(newFirst, newSecond) : newSecond;
    return newFirst !== first || newSecond !== second;
  }

  evaluate(ply: number): number {
    return this.score(this.words[2 * ply], this.words[2 * ply + 1]);
  }

  /**
   * Most of the search's time goes here, so it skips `slide`. A board and its transpose score the
   * same: it tries both ways along the rows, transposes once, and tries both ways again.
   */
  evaluateBestMove(ply: number): number {
    const { words, tables } = this;
    let first = words[2 * ply];
    let second = words[2 * ply + 1];
    let best = LOWEST_SCORE;
    for (let turn = 0; turn < 4; turn++) {
      if (turn === 2) {
        const left = leftColumns(first, second);
        second = rightColumns(first, second);
        first = left;
      }
      const slides = turn & 1 ? tables.backward : tables.forward;
      const a = slides[first & 0xffff];
      const b = slides[first >>> 16];
      const c = slides[second & 0xffff];
      const d = slides[second >>> 16];
      if ((a | b | c | d) < 0) {
        tables.learn(first, second);
        return this.evaluateBestMove(ply);
      }
      const newFirst = a | (b << 16);
      const newSecond = c | (d << 16);
      if (newFirst !== first || newSecond !== second) {
        best = Math.max(best, this.score(newFirst, newSecond));
      }
    }
    return best === LOWEST_SCORE ? -Infinity : best;
  }

  key(ply: number, word: 0 | 1): number {
    return this.words[2 * ply + word];
  }

  private score(top: number, bottom: number): number {
    const { atEdge, inside } = this.tables;
    const left = leftColumns(top, bottom);
    const right = rightColumns(top, bottom);
    const score =
      atEdge[top & 0xffff] +
      inside[top >>> 16] +
      inside[bottom & 0xffff] +
      atEdge[bottom >>> 16] +
      atEdge[left & 0xffff] +
      inside[left >>> 16] +
      inside[right & 0xffff] +
      atEdge[right >>> 16];
    if (score > LOWEST_SCORE) return score;
    this.tables.learn(top, bottom);
    this.tables.learn(left, right);
    return this.score(top, bottom);
  }
}

/** The first two columns, packed as rows are. With `rightColumns` it transposes the board. */
const leftColumns = (top: number, bottom: number): number =>
  flipBlocks((top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8));

const rightColumns = (top: number, bottom: number): number =>
  flipBlocks(((top >>> 8) & 0x00ff00ff) | (bottom & 0xff00ff00));

/** Transposes each of the two 2x2 blocks in a pair of rows. */
const flipBlocks = (rows: number): number =>
  (rows & 0xf0f00f0f) | ((rows & 0x0000f0f0) << 12) | ((rows >>> 12) & 0x0000f0f0);
