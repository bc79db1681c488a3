import { type Board, MAX_DEPTH } from './board.js';
import type { NewTiles } from './dealer.js';
import { LimitSearch } from './limit-search.js';
import { mayReach } from './tally.js';
import type { Transpositions } from './transpositions.js';

/** The share of the budget for trying to be exact, before the search falls back on samples. */
const EXACT_SHARE = 1 / 4;

/** With fewer samples than this, luck would choose the move. */
const FEWEST_SAMPLES = 8;

/** A chance of 1, less rounding and the search's small charge for each move. */
const CERTAIN = 1 - 1e-7;

/** While many moves are left, a smaller chance than this is not worth the risk. */
const LIKELY = 0.4;

/** If the limit is at most this many moves past what the search sees, any chance is worth taking. */
const SLACK = 6;

/** Every move multiplies the lines by three or four, so points are counted no further than this. */
const POINTS_HORIZON = 6;

export interface Limit extends NewTiles {
  /** The rank of the target, if that is still to be made. */
  readonly goal?: number;
  readonly movesLeft: number;
}

/**
 * Rates the moves of a game with new tiles, once its target or its last move is near.
 * It chooses how far each `LimitSearch` looks and how closely, so that together they fit the budget.
 */
export class Endgame {
  /** The units of work done so far. It never exceeds the budget. */
  work = 0;
  private readonly board: Board;
  private readonly limit: Limit;
  private readonly budget: number;
  private readonly seen: Transpositions;

  constructor(board: Board, limit: Limit, budget: number, seen: Transpositions) {
    this.board = board;
    this.limit = limit;
    this.budget = budget;
    this.seen = seen;
  }

  /** The value of each of the four moves, or nothing while the end is too far off to judge by. */
  rate(): number[] | undefined {
    const { goal } = this.limit;
    return (goal ? this.rateForTarget(goal) : undefined) ?? this.rateForPoints();
  }

  private rateForTarget(goal: number): number[] | undefined {
    const { board, limit } = this;
    const { movesLeft } = limit;
    const furthest = Math.min(movesLeft, MAX_DEPTH);
    let horizon = 1;
    while (horizon <= furthest && !mayReach(board, 0, goal, horizon, limit, 0)) horizon++;
    if (horizon > furthest) return undefined;

    // First search exactly, one move further each time, until a win is certain or the limit is reached.
    for (; horizon <= furthest; horizon++) {
      const values = this.search(goal, horizon, Infinity, EXACT_SHARE);
      if (!values) break;
      const chance = Math.max(...values);
      if (chance >= CERTAIN) return values;
      if (horizon === movesLeft) return chance > 0 ? values : undefined;
    }

    // Then use samples: go as deep as the budget allows, and spend the rest on more samples.
    let values: number[] | undefined;
    let reached = 0;
    for (; horizon <= furthest; horizon++) {
      const further = this.search(goal, horizon, FEWEST_SAMPLES, 2 / 3);
      if (!further) break;
      [values, reached] = [further, horizon];
    }
    if (!values) return undefined;
    values = this.sharpen(goal, reached, values);
    const least = movesLeft <= reached + SLACK ? 0 : LIKELY;
    return Math.max(...values) > least ? values : undefined;
  }

  private rateForPoints(): number[] | undefined {
    const { movesLeft } = this.limit;
    if (movesLeft > POINTS_HORIZON) return undefined;
    const exact = this.search(undefined, movesLeft, Infinity, 1 / 2);
    if (exact) return exact;
    const rough = this.search(undefined, movesLeft, FEWEST_SAMPLES, 1);
    return rough && this.sharpen(undefined, movesLeft, rough);
  }

  /** Repeats a search with more and more samples, and answers from the last one that finished. */
  private sharpen(goal: number | undefined, horizon: number, rough: number[]): number[] {
    let values = rough;
    for (let samples = 3 * FEWEST_SAMPLES; ; samples *= 3) {
      const closer = this.search(goal, horizon, samples, 1);
      if (!closer) return values;
      values = closer;
    }
  }

  /** Gives nothing if the search cannot finish on this share of what is left of the budget. */
  private search(
    goal: number | undefined,
    horizon: number,
    samples: number,
    share: number,
  ): number[] | undefined {
    const question = { ...this.limit, board: this.board, goal, horizon, samples };
    const search = new LimitSearch(question, (this.budget - this.work) * share, this.seen);
    const values = search.rate();
    this.work += search.work;
    return search.exhausted ? undefined : values;
  }
}
