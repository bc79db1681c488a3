import { type Board, MOVES, slideCost } from './board.js';
import { Dealer, type NewTiles } from './dealer.js';
import { Meter } from './meter.js';
import { hasRank, mayReach, worth } from './tally.js';
import type { Transpositions } from './transpositions.js';

/** What a win loses for each move that it takes. With exact chances, this only breaks ties. */
const EXACT_DELAY = 1e-9;

/** Sampled chances are rough, so a quicker win is worth more than a slightly better figure. */
const SAMPLED_DELAY = 0.02;

export interface Question extends NewTiles {
  /** Holds the position at ply 0. */
  readonly board: Board;
  /** The rank of the tile to make. Without one, the search goes for points. */
  readonly goal?: number;
  /** How many moves to look at, from 1 to `MAX_DEPTH`. Nothing after them counts. */
  readonly horizon: number;
  /** About how many runs of new tiles to try after each first move. `Infinity` tries them all. */
  readonly samples: number;
}

/**
 * One expectimax search of a fixed number of moves, for what the game itself counts: the chance of
 * making the target, or the points. It needs no evaluation: a stuck board just earns nothing more.
 */
export class LimitSearch extends Meter {
  private readonly question: Question;
  private readonly dealer: Dealer;
  private readonly seen: Transpositions;
  private readonly delay: number;

  constructor(question: Question, budget: number, seen: Transpositions) {
    super(budget);
    this.question = question;
    this.dealer = new Dealer(question.board, question, this);
    this.seen = seen;
    seen.clear();
    this.delay = question.samples === Infinity ? EXACT_DELAY : SAMPLED_DELAY;
  }

  /** The value of each of the four moves, or -Infinity where nothing moves. Ignore them if `exhausted`. */
  rate(): number[] {
    return MOVES.map((move) => this.rateMove(move));
  }

  rateMove(move: number): number {
    return this.valueOfMove(0, move, this.question.samples);
  }

  private valueOfMove(ply: number, move: number, samples: number): number {
    const { question } = this;
    const { board, goal, horizon } = question;
    if (!board.slide(ply, move)) return -Infinity;
    const next = ply + 1;
    if (!goal) {
      const points = worth(board, next) - worth(board, ply);
      return next === horizon ? points : points + this.averageOverDeals(next, samples);
    }
    if (!mayReach(board, next, goal, horizon - next, question, 1)) return 0;
    if (hasRank(board, next, goal)) return 1 - ply * this.delay;
    return this.averageOverDeals(next, samples);
  }

  /** The value of a position that awaits its new tiles. Each deal gets its share of the samples. */
  private averageOverDeals(ply: number, samples: number): number {
    const { dealer, seen } = this;
    const judge = (odds: number): number => this.bestOverMoves(ply, Math.max(1, samples * odds));
    if (samples < Infinity) return dealer.average(ply, samples, judge);

    // A position has another value when fewer moves are left, so the ply is part of its key.
    const keyA = this.question.board.key(ply, 0);
    const keyB = this.question.board.key(ply, 1) + ply * 2 ** 32;
    const known = seen.get(keyA, keyB);
    if (known !== undefined) return known;
    const value = dealer.average(ply, samples, () => this.bestOverMoves(ply, samples));
    seen.set(keyA, keyB, value);
    return value;
  }

  /** The value of a position that awaits the player's move. */
  private bestOverMoves(ply: number, samples: number): number {
    if (!this.spend(4 * slideCost(this.question.board))) return 0;
    let best = 0;
    for (let move = 0; move < 4; move++) {
      best = Math.max(best, this.valueOfMove(ply, move, samples));
    }
    return best;
  }
}
