import { type Board, legalMoves, WALL_RANK } from './board.js';
import { effort } from './effort.js';
import { Endgame } from './endgame.js';
import { Evaluation } from './evaluation.js';
import { GridBoard } from './grid-board.js';
import { Meter } from './meter.js';
import { PackedBoard } from './packed-board.js';
import { solvePuzzle } from './puzzle.js';
import { Search } from './search.js';
import { Transpositions } from './transpositions.js';
import type { Weights } from './weights.js';

/** The share of the budget that the end of a game may use. The rest is kept for playing on. */
const ENDGAME_SHARE = 3 / 4;

/** All that the solver knows of a game. */
export interface Position {
  readonly columns: number;
  readonly rows: number;
  readonly ranks: readonly number[];
  readonly fourChance: number;
  /** The default is 1. */
  readonly spawnTiles?: number;
  /** At least 1. The default is no limit. */
  readonly movesLeft?: number;
  /** The rank of the tile to go for, if the game has one that is still to be made. */
  readonly goal?: number;
}

export interface Answer {
  /** An index into `DIRECTIONS`, or null when nothing moves. */
  readonly move: number | null;
  readonly work: number;
  /** No merge was found, and neither a new tile nor a limit will ever change the game. */
  readonly pointless?: boolean;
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
    const { ranks, fourChance, spawnTiles = 1, movesLeft = Infinity, goal } = position;
    const board = this.boardFor(position);
    ranks.forEach((rank, cell) => board.place(0, cell, rank));

    if (spawnTiles === 0) {
      const meter = new Meter(budget);
      const found = solvePuzzle(board, goal, movesLeft, meter);
      const pointless = found === undefined && movesLeft === Infinity;
      return { move: found ?? legalMoves(board)[0] ?? null, work: meter.work, pointless };
    }

    let work = 0;
    if (movesLeft < Infinity && legalMoves(board).length > 1) {
      const limit = { fourChance, spawnTiles, movesLeft, goal };
      const endgame = new Endgame(board, limit, budget * ENDGAME_SHARE, this.seen);
      const values = endgame.rate();
      work = endgame.work;
      if (values) return { move: values.indexOf(Math.max(...values)), work };
    }

    const open = ranks.filter((rank) => rank !== WALL_RANK);
    const lossCost = this.evaluation.loss(Math.max(...open));
    const search = new Search(
      { board, fourChance, lossCost, budget: effort(open, budget - work), spawnTiles, movesLeft },
      this.seen,
    );
    return { move: search.bestMove(), work: work + search.work };
  }

  private boardFor({ columns, rows, ranks, spawnTiles }: Position): Board {
    return PackedBoard.fits(columns, rows, ranks, spawnTiles)
      ? (this.packed ??= new PackedBoard(this.evaluation))
      : new GridBoard(columns, rows, this.evaluation, ranks);
  }
}
