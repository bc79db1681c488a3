import { highest, MAX_DEPTH, MOVES } from '../solver/board.js';
import { LimitSearch } from '../solver/limit-search.js';
import type { Solver } from '../solver/solver.js';
import { mayReach } from '../solver/tally.js';
import { Transpositions } from '../solver/transpositions.js';
import { type Fault, LEAST_SCORE_COST, type Steps } from './findings.js';
import type { Moment } from './moment.js';

/** The work of searching one move, which cannot pause. */
const BUDGET = 30_000;

/** The runs of new tiles to try after each move: all of them if that fits, and else fewer. */
const SAMPLES = [Infinity, 200, 40];

/** The chance of the target that a move must cost, by an exact search and by a sampled one. */
const LEAST_EXACT_COST = 0.25;
const LEAST_SAMPLED_COST = 0.4;

/** Giving up the last chance is a fault, unless it was smaller than this. */
const LEAST_CHANCE = 0.05;

/** What each move can expect by the limit: the chance of the goal, or with none, the points. */
export interface Prospects {
  readonly values: readonly number[];
  readonly isExact: boolean;
}

/** Looks from a moment to the move limit of a game with new tiles, once that is near enough. */
export class LastMoves {
  readonly #solver: Solver;
  readonly #seen = new Transpositions();
  /** The chart and the marks ask about the same moments. */
  readonly #known = new Map<number, Prospects | undefined>();

  constructor(solver: Solver) {
    this.#solver = solver;
  }

  /** True when the tiles are too small to make the goal in time, whatever the luck. */
  isHopeless(moment: Moment): boolean {
    const { goal, movesLeft } = moment;
    return !!goal && !mayReach(this.#solver.load(moment), 0, goal, movesLeft, moment, 0);
  }

  /** Gives nothing while the limit is too far off. At least one move must be left. */
  *prospects(moment: Moment): Steps<Prospects | undefined> {
    const { moves, movesLeft } = moment;
    if (movesLeft > MAX_DEPTH) return undefined;
    if (!this.#known.has(moves)) this.#known.set(moves, yield* this.#search(moment));
    return this.#known.get(moves);
  }

  *#search(moment: Moment): Steps<Prospects | undefined> {
    for (const samples of SAMPLES) {
      const values = yield* this.#rate(moment, samples);
      if (values) return { values, isExact: samples === Infinity };
    }
    return undefined;
  }

  /** Gives nothing if any of the four moves does not fit the budget. */
  *#rate(moment: Moment, samples: number): Steps<number[] | undefined> {
    const board = this.#solver.load(moment);
    const question = { ...moment, board, horizon: moment.movesLeft, samples };
    const values: number[] = [];
    for (const move of MOVES) {
      const search = new LimitSearch(question, BUDGET, this.#seen);
      values.push(search.rateMove(move));
      yield;
      if (search.exhausted) return undefined;
    }
    return values;
  }
}

export function faultNearLimit(
  { goal, score }: Moment,
  { values, isExact }: Prospects,
  played: number,
): Fault | undefined {
  const better = highest(values);
  const lost = values[better] - values[played];
  if (!goal) {
    const cost = lost / (score + values[better]);
    return cost >= LEAST_SCORE_COST ? { better, cost } : undefined;
  }
  if (isExact && values[played] === 0 && lost >= LEAST_CHANCE) return { better, cost: 1 };
  const least = isExact ? LEAST_EXACT_COST : LEAST_SAMPLED_COST;
  return lost >= least ? { better, cost: lost } : undefined;
}
