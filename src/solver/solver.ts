import type { Board } from './board.js';
import { effort } from './effort.js';
import { Evaluation } from './evaluation.js';
import { GridBoard } from './grid-board.js';
import { PackedBoard } from './packed-board.js';
import { Search } from './search.js';
import { Transpositions } from './transpositions.js';
import type { Weights } from './weights.js';

/** All that the solver knows of a game. */
export interface Position {
  readonly columns: number;
  readonly rows: number;
  readonly ranks: readonly number[];
  readonly fourChance: number;
}

export interface Answer {
  /** An index into `DIRECTIONS`, or null when nothing moves. */
  readonly move: number | null;
  readonly work: number;
}

/** Sets up searches, and owns the memory they share. Nothing in it can change a later answer. */
export class Solver {
  private readonly evaluation: Evaluation;
  private readonly seen = new Transpositions();
  private packed?: PackedBoard;

  constructor(weights: Weights) {
    this.evaluation = new Evaluation(weights);
  }

  solve(position: Position, budget: number): Answer {
    const { ranks, fourChance } = position;
    const board = this.boardFor(position);
    ranks.forEach((rank, cell) => board.place(0, cell, rank));
    const lossCost = this.evaluation.loss(Math.max(...ranks));
    const search = new Search(
      { board, fourChance, lossCost, budget: effort(ranks, budget) },
      this.seen,
    );
    return { move: search.bestMove(), work: search.work };
  }

  private boardFor({ columns, rows, ranks }: Position): Board {
    return PackedBoard.fits(columns, rows, ranks)
      ? (this.packed ??= new PackedBoard(this.evaluation))
      : new GridBoard(columns, rows, this.evaluation);
  }
}
