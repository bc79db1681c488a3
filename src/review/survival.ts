import { highest, WALL_RANK, withoutWalls } from '../solver/board.js';
import type { Solver } from '../solver/solver.js';
import type { Fault, Steps } from './findings.js';
import type { Moment } from './moment.js';
import { Playouts } from './playouts.js';

/** A playout is this many moves long for each open cell, and no longer than on a 4x4 board. */
const MOVES_A_CELL = 3;
const LONGEST_PLAYOUT = 48;

/** Every move gets a quick search, and one that looks bad in it gets a close one. */
const SEARCH_BUDGETS = [20_000, 150_000];

/** The solver has to rate a move this far below its own, as a share of what it charges for a loss. */
const LEAST_GAP = 0.05;

/** The gap, and the share of their length that the playouts lose, have to add up to this. */
const LEAST_COST = 0.4;

/** The work for the playouts after one move, and the least and most of them whatever they cost. */
const TRIAL_BUDGET = 1_000_000;
const FEWEST_TRIALS = 16;
const MOST_TRIALS = 256;

/** Judges a game with new tiles by how long the player can expect to last. */
export class Survival {
  /** The units of work spent on looking for faults. */
  work = 0;
  readonly #solver: Solver;

  constructor(solver: Solver) {
    this.#solver = solver;
  }

  /** The share of the next moves that a quick player lasts, on average. */
  *standing(moment: Moment, budget: number): Steps<number> {
    if (isSafe(moment)) return 1;
    const playouts = this.#playoutsFrom(moment);
    const count = Math.min(MOST_TRIALS, Math.ceil(budget / playouts.fullCost));
    let sum = 0;
    for (let sample = 0; sample < count; sample++) {
      sum += playouts.run(sample);
      yield;
    }
    return sum / count;
  }

  /** A move is at fault when two judges agree: the solver's search, and the playouts. */
  *fault(moment: Moment, played: number): Steps<Fault | undefined> {
    if (isSafe(moment)) return undefined;
    const endless = { ...moment, movesLeft: Infinity, goal: undefined };
    let [better, gap] = [played, 0];
    for (const budget of SEARCH_BUDGETS) {
      const { values, work } = this.#solver.rate(endless, budget);
      this.work += work;
      better = highest(values);
      gap = (values[better] - values[played]) / this.#solver.lossCost(moment);
      if (gap < LEAST_GAP) return undefined;
      yield;
    }
    const shortfall = yield* this.#shortfall(moment, played, better);
    const cost = Math.min(1, gap) + shortfall;
    return shortfall > 0 && cost >= LEAST_COST ? { better, cost } : undefined;
  }

  /** How much shorter the playouts are after `played`, minus two standard errors to allow for luck. */
  *#shortfall(moment: Moment, played: number, better: number): Steps<number> {
    const playouts = this.#playoutsFrom(moment);
    const affordable = Math.floor(TRIAL_BUDGET / playouts.fullCost);
    const count = Math.max(FEWEST_TRIALS, Math.min(MOST_TRIALS, affordable));
    let sum = 0;
    let sumOfSquares = 0;
    for (let sample = 0; sample < count; sample++) {
      const difference = playouts.run(sample, better) - playouts.run(sample, played);
      sum += difference;
      sumOfSquares += difference * difference;
      yield;
    }
    this.work += playouts.work;
    const mean = sum / count;
    const variance = Math.max(0, sumOfSquares - sum * mean) / (count - 1);
    return mean - 2 * Math.sqrt(variance / count);
  }

  #playoutsFrom(moment: Moment): Playouts {
    const horizon = horizonOf(moment);
    // A playout adds more tiles than a search does, so ask for a board that can hold them all.
    const board = this.#solver.load({ ...moment, spawnTiles: moment.spawnTiles * horizon });
    return new Playouts(board, moment, horizon);
  }
}

function horizonOf({ ranks, movesLeft }: Moment): number {
  return Math.min(MOVES_A_CELL * withoutWalls(ranks).length, LONGEST_PLAYOUT, movesLeft);
}

/** True if the board cannot fill up within a playout. Among walls, one can be stuck before that. */
function isSafe(moment: Moment): boolean {
  const { ranks, spawnTiles } = moment;
  const room = ranks.filter((rank) => rank === 0).length;
  return !ranks.includes(WALL_RANK) && room > horizonOf(moment) * spawnTiles;
}
