import { type Direction, DIRECTIONS } from '../engine/slide.js';

/** A move that cost much. */
export interface Mark {
  /** How many moves came before it. At this position, the player is about to make it. */
  readonly move: number;
  readonly played: Direction;
  readonly better: Direction;
}

/** What is known of a game so far. */
export interface Review {
  /** From 0 to 1. It is 1 only in the last report. */
  readonly progress: number;
  /**
   * How well the player stood, from 0 for lost to 1 for safe, at even steps from the first position
   * to the last. It has at least two points. A part that has not been looked at is `null`.
   */
  readonly chart: readonly (number | null)[];
  /** In the order of play. Until the last report, a costlier mark may replace one of these. */
  readonly marks: readonly Mark[];
}

/** Work that can pause at each `yield`. The steps between take a few milliseconds. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** What was wrong with a move. */
export interface Fault {
  /** An index into `DIRECTIONS`. */
  readonly better: number;
  /** How much the move lost. At 1 or more, the player has almost no chance left. */
  readonly cost: number;
}

/** In a game for points, a move is at fault if it costs this share of the final score. */
export const LEAST_SCORE_COST = 0.1;

const MOST_POINTS = 121;
const MOST_MARKS = 5;

/** Faults fewer moves apart than this count as one mistake, and only the costliest is marked. */
const MARK_GAP = 20;

/** Collects what a review finds, and chooses the marks. */
export class Findings {
  /** The share of the work that is done, roughly. */
  progress = 0;
  readonly chart: (number | null)[];
  /** The moves from one point of the chart to the next. It need not be whole. */
  readonly spacing: number;
  readonly #first: number;
  readonly #faults: (Mark & { cost: number })[] = [];

  /** `first` and `last` count the moves made at the two ends of the game. */
  constructor(first: number, last: number) {
    const points = Math.min(MOST_POINTS, Math.max(2, last - first + 1));
    this.chart = new Array<number | null>(points).fill(null);
    this.spacing = (last - first) / (points - 1);
    this.#first = first;
  }

  /** The position that a point of the chart stands for. */
  moveAt(point: number): number {
    return this.#first + Math.round(point * this.spacing);
  }

  addFault(move: number, played: number, { better, cost }: Fault): void {
    this.#faults.push({ move, played: DIRECTIONS[played], better: DIRECTIONS[better], cost });
  }

  toReview(isDone: boolean): Review {
    const progress = isDone ? 1 : Math.min(this.progress, 0.99);
    return { progress, chart: [...this.chart], marks: this.#chooseMarks() };
  }

  #chooseMarks(): Mark[] {
    const marks: Mark[] = [];
    this.#faults.sort((a, b) => b.cost - a.cost || a.move - b.move);
    for (const { move, played, better } of this.#faults) {
      const isApart = marks.every((mark) => Math.abs(mark.move - move) >= MARK_GAP);
      if (isApart && marks.length < MOST_MARKS) marks.push({ move, played, better });
    }
    return marks.sort((a, b) => a.move - b.move);
  }
}
