import { DOWN, LEFT, PLIES, RIGHT, WALL_RANK, type Board } from './board.js';
import type { Evaluation } from './evaluation.js';
import { slideLine } from './line.js';

/** A row or a column, or the part of one between walls. Each slides and scores by itself. */
interface Line {
  readonly start: number;
  readonly stride: number;
  length: number;
  readonly atEdge: boolean;
}

/** A board of any shape, with any tiles and walls, at one byte a cell. */
export class GridBoard implements Board {
  readonly cellCount: number;
  readonly moveCost: number;
  private readonly across: Line[];
  private readonly down: Line[];
  private readonly evaluation: Evaluation;
  /** The position at each ply, one after another. */
  private readonly ranks: Uint8Array;

  /** `layout` is a position that shows where the walls are. */
  constructor(
    columns: number,
    rows: number,
    evaluation: Evaluation,
    layout: readonly number[] = [],
  ) {
    this.cellCount = columns * rows;
    this.moveCost = this.cellCount;
    this.across = linesOf(layout, rows, columns, columns, 1);
    this.down = linesOf(layout, columns, 1, rows, columns);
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
    const { ranks, cellCount } = this;
    const first = (ply + 1) * cellCount;
    for (let cell = first; cell < first + cellCount; cell++) ranks[cell] = ranks[cell - cellCount];

    // Down and right are up and left with each line read backward from its last cell.
    const backward = move === DOWN || move === RIGHT;
    const lines = move === LEFT || move === RIGHT ? this.across : this.down;
    let moved = false;
    for (const { start, stride, length } of lines) {
      const from = first + start + (backward ? (length - 1) * stride : 0);
      if (slideLine(ranks, from, backward ? -stride : stride, length)) moved = true;
    }
    return moved;
  }

  evaluate(ply: number): number {
    return this.score(ply, this.across) + this.score(ply, this.down);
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

  private score(ply: number, lines: readonly Line[]): number {
    const { ranks, evaluation } = this;
    const first = ply * this.cellCount;
    let score = 0;
    for (const { start, stride, length, atEdge } of lines) {
      score += evaluation.line(ranks, first + start, stride, length, atEdge);
    }
    return score;
  }
}

/** Cuts `count` rows or columns at the walls. They begin `spacing` apart, and have `length` cells. */
function linesOf(
  layout: readonly number[],
  count: number,
  spacing: number,
  length: number,
  stride: number,
): Line[] {
  const lines: Line[] = [];
  for (let index = 0; index < count; index++) {
    const atEdge = index === 0 || index === count - 1;
    let line: Line | undefined;
    for (let i = 0, cell = index * spacing; i < length; i++, cell += stride) {
      if (layout[cell] === WALL_RANK) line = undefined;
      else if (line) line.length++;
      else lines.push((line = { start: cell, stride, length: 1, atEdge }));
    }
  }
  return lines;
}
