import { legalMoves, MAX_DEPTH, MOVES, type Board } from './board.js';
import { Dealer } from './dealer.js';
import { Meter } from './meter.js';
import type { Transpositions } from './transpositions.js';

/** A line of play is cut off once its odds, times the budget, would pay for fewer moves than this. */
const FEWEST_MOVES = 100;

/** Each level multiplies the cost by a little less than the one before, as more lines are cut off. */
const GROWTH_DECAY = 0.7;

/** A loss costs this much more for each level that it comes earlier, so a lost game lasts as long as it can. */
const EARLY_LOSS = 0.125;

/** With several new tiles a move, a line tries one deal for every this many moves that it can pay for. */
const MOVES_A_DEAL = 400;
const FEWEST_DEALS = 6;

export interface Problem {
  /** Holds the position at ply 0. */
  readonly board: Board;
  readonly fourChance: number;
  readonly lossCost: number;
  readonly budget: number;
  /** At least 1, which is the default. */
  readonly spawnTiles?: number;
  readonly movesLeft?: number;
}

/**
 * One expectimax search: the player takes the best move, and new tiles are averaged by their odds.
 *
 * Depth is counted in new 2s, and a 4 counts as two. Every line then ends on nearly the same total
 * of tiles, so their evaluations compare fairly, and a position is at one depth by any route.
 * With several new tiles a move, depth is counted in moves.
 */
export class Search extends Meter {
  private readonly board: Board;
  private readonly fourChance: number;
  private readonly lossCost: number;
  private readonly maxDepth: number;
  private readonly cutOff: number;
  private readonly seen: Transpositions;
  /** Present when a move brings several new tiles. */
  private readonly dealer?: Dealer;
  /** Whether the depth ended any line, as opposed to a loss or the cut-off. */
  private canDeepen = false;

  constructor(problem: Problem, seen: Transpositions) {
    const { board, fourChance, lossCost, budget, spawnTiles = 1, movesLeft = Infinity } = problem;
    super(budget);
    this.board = board;
    this.fourChance = fourChance;
    this.lossCost = lossCost;
    // It never looks past the last move, so a board that is stuck after that is no loss.
    this.maxDepth = Math.min(MAX_DEPTH, movesLeft - 1);
    this.cutOff = (FEWEST_MOVES * board.moveCost) / budget;
    this.seen = seen;
    if (spawnTiles > 1) this.dealer = new Dealer(board, { spawnTiles, fourChance }, this);
  }

  /**
   * The value of each of the four moves, or -Infinity where nothing moves. It searches deeper and
   * deeper, and answers from the last search that the budget let finish.
   */
  rate(): number[] {
    const moves = legalMoves(this.board);
    // A first look at each move is free, so that even the smallest budget gets an answer.
    let values = this.rateAtDepth(moves, 0);
    let lastCost = Infinity;
    for (let depth = 1; depth <= this.maxDepth && this.canDeepen; depth++) {
      const before = this.work;
      if (!this.spend(moves.length * this.board.moveCost)) break;
      const deeper = this.rateAtDepth(moves, depth);
      if (this.exhausted) break;
      values = deeper;

      // A search that cannot finish is wasted, so guess the next one's cost from the trend.
      const cost = this.work - before;
      if (this.work + cost * (cost / lastCost) * GROWTH_DECAY > this.budget) break;
      lastCost = cost;
    }
    return values;
  }

  private rateAtDepth(moves: readonly number[], depth: number): number[] {
    this.seen.clear();
    this.canDeepen = false;
    return MOVES.map((move) => {
      if (!moves.includes(move)) return -Infinity;
      this.board.slide(0, move);
      return this.endsHere(depth, 1) ? this.board.evaluate(1) : this.averageOverTiles(1, depth, 1);
    });
  }

  /** The value of a position that awaits its new tile. `odds` is the chance of getting this far. */
  private averageOverTiles(ply: number, depth: number, odds: number): number {
    const { board, seen, fourChance, dealer } = this;
    if (dealer) return this.averageOverDeals(dealer, ply, depth, odds);
    const keyA = board.key(ply, 0);
    const keyB = board.key(ply, 1);
    const known = seen.get(keyA, keyB);
    if (known !== undefined) return known;

    let empty = 0;
    for (let cell = 0; cell < board.cellCount; cell++) if (board.rankAt(ply, cell) === 0) empty++;
    const two = (1 - fourChance) / empty;
    const four = fourChance / empty;

    let value = 0;
    for (let cell = 0; cell < board.cellCount && !this.exhausted; cell++) {
      if (board.rankAt(ply, cell) !== 0) continue;
      if (two > 0) {
        board.place(ply, cell, 1);
        value += two * this.bestOverMoves(ply, depth - 1, odds * two);
      }
      if (four > 0) {
        board.place(ply, cell, 2);
        value += four * this.bestOverMoves(ply, depth - 2, odds * four);
      }
      board.place(ply, cell, 0);
    }
    seen.set(keyA, keyB, value);
    return value;
  }

  /** The same for several new tiles, which can fall in too many ways to try them all. */
  private averageOverDeals(dealer: Dealer, ply: number, depth: number, odds: number): number {
    const share = (odds * this.budget) / this.board.moveCost;
    const samples = Math.max(FEWEST_DEALS, share / MOVES_A_DEAL);
    return dealer.average(ply, samples, (deal) => this.bestOverMoves(ply, depth - 1, odds * deal));
  }

  /** The value of a position that awaits the player's move. */
  private bestOverMoves(ply: number, depth: number, odds: number): number {
    const { board } = this;
    if (!this.spend(4 * board.moveCost)) return 0;

    let best = -Infinity;
    if (this.endsHere(depth, odds)) {
      best = board.evaluateBestMove(ply);
    } else {
      for (let move = 0; move < 4 && !this.exhausted; move++) {
        if (!board.slide(ply, move)) continue;
        best = Math.max(best, this.averageOverTiles(ply + 1, depth, odds));
      }
    }
    if (best !== -Infinity) return best;
    return board.evaluate(ply) - this.lossCost * (1 + depth * EARLY_LOSS);
  }

  private endsHere(depth: number, odds: number): boolean {
    if (odds < this.cutOff) return true;
    if (depth <= 0) this.canDeepen = true;
    return depth <= 0;
  }
}
