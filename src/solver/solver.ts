import { type Board, highest, legalMoves, withoutWalls } from './board.js';
import { effort } from './effort.js';
import { Endgame } from './endgame.js';
import { Evaluation } from './evaluation.js';
import { GridBoard } from './grid-board.js';
import { Meter } from './meter.js';
import { PackedBoard } from './packed-board.js';
import { Puzzle } from './puzzle.js';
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

export interface Rating {
  /** One for each of `DIRECTIONS`. Higher is better, and -Infinity is where nothing moves. */
  readonly values: readonly number[];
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

  /** The move that `rate` puts highest, without the work that only the other ratings need. */
  solve(position: Position, budget: number): Answer {
    const { spawnTiles, movesLeft = Infinity, goal } = position;
    const board = this.load(position);
    const moves = legalMoves(board);

    if (spawnTiles === 0) {
      const meter = new Meter(budget);
      const puzzle = new Puzzle(board, goal, movesLeft);
      puzzle.solve(meter);
      const { firstMove } = puzzle.best;
      const pointless = firstMove === undefined && movesLeft === Infinity;
      return { move: firstMove ?? moves[0] ?? null, work: meter.work, pointless };
    }

    if (moves.length < 2) return { move: moves[0] ?? null, work: 0 };
    const { values, work } = this.rateWithNewTiles(board, position, budget);
    return { move: highest(values), work };
  }

  rate(position: Position, budget: number): Rating {
    const { spawnTiles, movesLeft = Infinity, goal } = position;
    const board = this.load(position);
    if (spawnTiles !== 0) return this.rateWithNewTiles(board, position, budget);
    const meter = new Meter(budget);
    return { values: new Puzzle(board, goal, movesLeft).rate(meter), work: meter.work };
  }

  /** A board that holds the position at ply 0, until this solver is next used. */
  load(position: Position): Board {
    const board = this.boardFor(position);
    position.ranks.forEach((rank, cell) => board.place(0, cell, rank));
    return board;
  }

  /** What the search for survival takes off a rating for a certain loss. */
  lossCost({ ranks }: Position): number {
    return this.evaluation.loss(Math.max(...withoutWalls(ranks)));
  }

  private rateWithNewTiles(board: Board, position: Position, budget: number): Rating {
    const { ranks, fourChance, spawnTiles = 1, movesLeft = Infinity, goal } = position;
    let work = 0;
    if (movesLeft < Infinity && legalMoves(board).length > 0) {
      const limit = { fourChance, spawnTiles, movesLeft, goal };
      const endgame = new Endgame(board, limit, budget * ENDGAME_SHARE, this.seen);
      const values = endgame.rate();
      work = endgame.work;
      if (values) return { values, work };
    }

    const open = withoutWalls(ranks);
    const lossCost = this.lossCost(position);
    const search = new Search(
      { board, fourChance, lossCost, budget: effort(open, budget - work), spawnTiles, movesLeft },
      this.seen,
    );
    return { values: search.rate(), work: work + search.work };
  }

  private boardFor({ columns, rows, ranks, spawnTiles }: Position): Board {
    return PackedBoard.fits(columns, rows, ranks, spawnTiles)
      ? (this.packed ??= new PackedBoard(this.evaluation))
      : new GridBoard(columns, rows, this.evaluation, ranks);
  }
}
