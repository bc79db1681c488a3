import { DOWN, LEFT, PLIES, RIGHT, UP, type Board } from './board.js';
import type { Evaluation } from './evaluation.js';
import { slideLine } from './line.js';

/** A board of any shape, with any tiles, at one byte a cell. */
export class GridBoard implements Board {
  readonly cellCount: number;
  readonly moveCost: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly evaluation: Evaluation;
  /** The position at each ply, one after another. */
  private readonly ranks: Uint8Array;

  constructor(columns: number, rows: number, evaluation: Evaluation) {
    this.cellCount = columns * rows;
    this.moveCost = this.cellCount;
    this.columns = columns;
    this.rows = rows;
    this.evaluation = evaluation;
    this.ranks = new Uint8Array(PLIES * this.cellCount);
  }

  rankAt(ply: number, cell: number): number {
    return this.ranks[ply * this.cellCount + cell];
  }

  place(ply: number, cell: number, rank: number): void {
    this.ranks[ply * this.cellCount + cell] = rank;
  }

  slide(ply: number, move: number): boolean {
    const { ranks, columns, rows, cellCount } = this;
    const first = (ply + 1) * cellCount;
    for (let cell = first; cell < first + cellCount; cell++) ranks[cell] = ranks[cell - cellCount];

    // Down and right are up and left with the board read backward from its last cell.
    const sign = move === DOWN || move === RIGHT ? -1 : 1;
    const corner = move === UP || move === LEFT ? first : first + cellCount - 1;
    let moved = false;
    if (move === LEFT || move === RIGHT) {
      for (let row = 0; row < rows; row++) {
        if (slideLine(ranks, corner + sign * row * columns, sign, columns)) moved = true;
      }
    } else {
      for (let column = 0; column < columns; column++) {
        if (slideLine(ranks, corner + sign * column, sign * columns, rows)) moved = true;
      }
    }
    return moved;
  }

  evaluate(ply: number): number {
    const { ranks, columns, rows, evaluation } = this;
    const first = ply * this.cellCount;
    let score = 0;
    for (let row = 0; row < rows; row++) {
      const atWall = row === 0 || row === rows - 1;
      score += evaluation.line(ranks, first + row * columns, 1, columns, atWall);
    }
    for (let column = 0; column < columns; column++) {
      const atWall = column === 0 || column === columns - 1;
      score += evaluation.line(ranks, first + column, columns, rows, atWall);
    }
    return score;
  }

  evaluateBestMove(ply: number): number {
    let best = -Infinity;
    for (let move = 0; move < 4; move++) {
      if (this.slide(ply, move)) best = Math.max(best, this.evaluate(ply + 1));
    }
    return best;
  }

  /** Two unrelated hashes. If both should ever collide, one estimate is off and nothing breaks. */
  key(ply: number, word: 0 | 1): number {
    const multiplier = word === 0 ? 0x2c1b3c6d : 0x297a2d39;
    let hash = 1;
    for (let cell = 0; cell < this.cellCount; cell++) {
      hash = Math.imul(hash ^ this.rankAt(ply, cell), multiplier);
      hash ^= hash >>> 15;
    }
    return hash;
  }
}
