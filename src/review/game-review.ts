import type { Timeline } from '../engine/timeline.js';
import type { Solver } from '../solver/solver.js';
import type { Fault, Findings, Steps } from './findings.js';
import { faultNearLimit, LastMoves } from './last-moves.js';
import { type Moment, momentOf } from './moment.js';
import { Survival } from './survival.js';

/** The work for finding faults. When it runs out, the earlier moves get only the chart. */
const FAULT_BUDGET = 100_000_000;

/** The work of reaching a moment and reading it: this much for each cell, and this much besides. */
const READING_COST_A_CELL = 8;
const READING_COST = 500;

/** The work for one point of the chart. */
const POINT_BUDGET = 300_000;

/** A point is the mean of the moments this far from it, as shares of the way to the next point. */
const SPREAD = [1, 2 / 3, 1 / 3, 0, -1 / 3, -2 / 3, -1];

/** Reviews a game with new tiles, from its end backwards. */
export class GameReview {
  readonly #timeline: Timeline;
  readonly #findings: Findings;
  readonly #survival: Survival;
  readonly #lastMoves: LastMoves;
  /** The game has a move limit, and a target that was not plainly out of reach from the start. */
  readonly #hasGoal: boolean;
  /** Every move from this one on has been judged. */
  #judged: number;
  #readingWork = 0;

  constructor(timeline: Timeline, findings: Findings, solver: Solver) {
    this.#timeline = timeline;
    this.#findings = findings;
    this.#survival = new Survival(solver);
    this.#lastMoves = new LastMoves(solver);
    const start = momentOf(timeline.at(timeline.first));
    this.#hasGoal = !!start.goal && !this.#lastMoves.isHopeless(start);
    // A game that made the target within its limit has no faults.
    const isSolved = this.#hasGoal && !momentOf(timeline.at(timeline.last)).goal;
    this.#judged = isSolved ? timeline.first : timeline.last;
  }

  *run(): Steps {
    const findings = this.#findings;
    for (let point = findings.chart.length - 1; point >= 0; point--) {
      findings.chart[point] = yield* this.#heightOf(point);
      this.#noteProgress(point);
      while (this.#judged > findings.moveAt(point) && this.#spentShare() < 1) {
        yield* this.#judge(--this.#judged);
        this.#noteProgress(point);
        yield;
      }
    }
  }

  *#heightOf(point: number): Steps<number> {
    const { first, last } = this.#timeline;
    const { spacing } = this.#findings;
    const middle = this.#findings.moveAt(point);
    // The last point shows how the game ended, and a short game has a point for every moment.
    const reach = middle === last || spacing <= 1 ? 0 : spacing;
    const around = SPREAD.map((share) => middle + Math.round(share * reach));
    const moves = new Set(around.filter((move) => move >= first && move <= last));
    let sum = 0;
    for (const move of moves) {
      sum += yield* this.#standingAt(move, POINT_BUDGET / moves.size);
      yield;
    }
    return sum / moves.size;
  }

  /** How well the player stood after this many moves, from 0 for lost to 1 for safe. */
  *#standingAt(move: number, budget: number): Steps<number> {
    const timeline = this.#timeline;
    if (move === timeline.last && move > timeline.first && timeline.at(move).justWon) return 1;
    const moment = this.#momentAt(move);
    if (this.#lastMoves.isHopeless(moment)) return 0;
    if (moment.movesLeft === 0) return moment.goal ? 0 : 1;
    const prospects = moment.goal ? yield* this.#lastMoves.prospects(moment) : undefined;
    if (prospects) return Math.min(1, Math.max(0, ...prospects.values));
    return yield* this.#survival.standing(moment, budget);
  }

  *#judge(move: number): Steps {
    const moment = this.#momentAt(move);
    const played = this.#timeline.playedAt(move);
    this.#readingWork += READING_COST + READING_COST_A_CELL * moment.ranks.length;
    const fault = yield* this.#faultOf(moment, played);
    if (fault && !this.#timeline.at(move + 1).justWon) this.#findings.addFault(move, played, fault);
  }

  *#faultOf(moment: Moment, played: number): Steps<Fault | undefined> {
    if (this.#lastMoves.isHopeless(moment)) return undefined;
    const prospects = yield* this.#lastMoves.prospects(moment);
    if (prospects) return faultNearLimit(moment, prospects, played);
    return yield* this.#survival.fault(moment, played);
  }

  #momentAt(move: number): Moment {
    const moment = momentOf(this.#timeline.at(move));
    return this.#hasGoal ? moment : { ...moment, goal: undefined };
  }

  #spentShare(): number {
    return (this.#survival.work + this.#readingWork) / FAULT_BUDGET;
  }

  /** Half of the progress is the chart. Half is the search for faults, until the moves or the budget run out. */
  #noteProgress(point: number): void {
    const { first, last } = this.#timeline;
    const charted = 1 - point / this.#findings.chart.length;
    const judged = (last - this.#judged) / Math.max(1, last - first);
    this.#findings.progress = (charted + Math.min(1, Math.max(judged, this.#spentShare()))) / 2;
  }
}
