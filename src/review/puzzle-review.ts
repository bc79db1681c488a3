import type { Timeline } from '../engine/timeline.js';
import { MAX_RANK } from '../solver/board.js';
import { Meter } from '../solver/meter.js';
import { Puzzle } from '../solver/puzzle.js';
import type { Solver } from '../solver/solver.js';
import { mayReach } from '../solver/tally.js';
import { type Findings, LEAST_SCORE_COST, type Steps } from './findings.js';
import { momentOf } from './moment.js';

/** One search is this many slices of this much work, which together are the budget of a hint. */
const SLICES = 60;
const SLICE_BUDGET = 5000;

/** Enough to find one fault among a million moves, or several in a shorter game. */
const MOST_SEARCHES = 30;

/** The prize of a moment from which the search neither found the target nor ruled it out. */
const UNDECIDED = 0.5;

/** The best end that a search found from one moment. */
interface Outlook {
  readonly move: number;
  /** 1 or 0 for the target, or in a game for points, the final score. */
  readonly prize: number;
  /** The first move of the way to it. */
  readonly way?: number;
  /** No better end exists. */
  readonly isProven: boolean;
}

/**
 * Reviews a game with no new tiles. With no luck in it, the best end within reach can only get
 * worse as the game goes on, so halving the game again and again finds the moves where it did.
 */
export class PuzzleReview {
  readonly #timeline: Timeline;
  readonly #findings: Findings;
  readonly #solver: Solver;
  /** Absent in a game for points. */
  #goal?: number;
  /** The prize at the top of the chart. */
  #topPrize = 1;
  #searches = 0;

  constructor(timeline: Timeline, findings: Findings, solver: Solver) {
    this.#timeline = timeline;
    this.#findings = findings;
    this.#solver = solver;
    this.#goal = momentOf(timeline.at(timeline.first)).goal;
  }

  *run(): Steps {
    const { first, last } = this.#timeline;
    if (this.#goal && !momentOf(this.#timeline.at(last)).goal) {
      // The moves themselves show that the target was always within reach.
      this.#findings.chart.fill(1);
      return;
    }
    let start = yield* this.#outlookAt(first);
    if (this.#goal && start.prize === 0) {
      this.#goal = undefined;
      start = yield* this.#outlookAt(first);
    }
    const end = yield* this.#outlookAt(last);
    if (!this.#goal) this.#topPrize = Math.max(start.prize, end.prize);
    this.#draw(end, end);
    yield* this.#explain(start, end);
  }

  /** Charts the moves between two moments and finds their faults, the later half first. */
  *#explain(from: Outlook, to: Outlook): Steps {
    const isOneMove = to.move - from.move === 1;
    if (isOneMove) this.#judge(from, to);
    if (isOneMove || from.prize === to.prize || this.#searches >= MOST_SEARCHES) {
      return this.#draw(from, to);
    }
    const middle = yield* this.#outlookAt(Math.floor((from.move + to.move) / 2));
    yield* this.#explain(middle, to);
    yield* this.#explain(from, middle);
  }

  /** A move is at fault only if a way was found before it, and is proven to be gone after it. */
  #judge({ move, prize, way }: Outlook, after: Outlook): void {
    if (way === undefined || !after.isProven || after.prize >= prize) return;
    const cost = (prize - after.prize) / this.#topPrize;
    if (cost < LEAST_SCORE_COST) return;
    this.#findings.addFault(move, this.#timeline.playedAt(move), { better: way, cost });
  }

  /** Joins two moments with a straight line. */
  #draw(from: Outlook, to: Outlook): void {
    const findings = this.#findings;
    for (const point of findings.chart.keys()) {
      const move = findings.moveAt(point);
      if (move < from.move || move > to.move) continue;
      const along = (move - from.move) / Math.max(1, to.move - from.move);
      const prize = from.prize + along * (to.prize - from.prize);
      findings.chart[point] = prize < this.#topPrize ? prize / this.#topPrize : 1;
    }
  }

  *#outlookAt(move: number): Steps<Outlook> {
    this.#findings.progress = this.#searches++ / MOST_SEARCHES;
    const goal = this.#goal;
    const moment = momentOf(this.#timeline.at(move));
    const { score, movesLeft } = moment;
    const board = this.#solver.load(moment);
    if (goal && !mayReach(board, 0, goal, Math.min(movesLeft, MAX_RANK), moment, 0)) {
      return { move, prize: 0, isProven: true };
    }
    if (movesLeft === 0) return { move, prize: score, isProven: true };

    const puzzle = new Puzzle(board, goal, movesLeft);
    for (let slice = 0; slice < SLICES; slice++) {
      puzzle.solve(new Meter(SLICE_BUDGET));
      yield;
    }
    const { isComplete } = puzzle;
    const { wins, points, firstMove: way } = puzzle.best;
    if (!goal) return { move, prize: score + points, way, isProven: isComplete };
    if (wins) return { move, prize: 1, way, isProven: true };
    return { move, prize: isComplete ? 0 : UNDECIDED, isProven: isComplete };
  }
}
