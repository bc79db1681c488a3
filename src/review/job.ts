import type { Game } from '../engine/index.js';
import { Timeline } from '../engine/timeline.js';
import { Solver } from '../solver/solver.js';
import { WEIGHTS } from '../solver/weights.js';
import { Findings, type Review, type Steps } from './findings.js';
import { GameReview } from './game-review.js';
import { PuzzleReview } from './puzzle-review.js';

const REPORT_INTERVAL_MS = 250;

/**
 * One review, from its start to its last report. The clock decides only when it pauses and reports.
 * What it finds depends on the game alone.
 */
export class Job {
  readonly #findings: Findings;
  readonly #steps: Steps;
  readonly #report: (review: Review) => void;
  #reportedAt = -Infinity;

  constructor(game: Game, report: (review: Review) => void) {
    const timeline = new Timeline(game);
    const Kind = game.settings.spawnTiles === 0 ? PuzzleReview : GameReview;
    this.#findings = new Findings(timeline.first, timeline.last);
    this.#steps = new Kind(timeline, this.#findings, new Solver(WEIGHTS)).run();
    this.#report = report;
  }

  /** Works for about this long, or to the end. Returns whether the review is done. */
  work(milliseconds = Infinity): boolean {
    const deadline = performance.now() + milliseconds;
    while (!this.#steps.next().done) {
      const now = performance.now();
      if (now - this.#reportedAt >= REPORT_INTERVAL_MS) {
        this.#reportedAt = now;
        this.#report(this.#findings.toReview(false));
      }
      if (now >= deadline) return false;
    }
    this.#report(this.#findings.toReview(true));
    return true;
  }
}
