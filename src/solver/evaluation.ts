import { MAX_SIDE } from '../engine/numbers.js';
import { MAX_DEPTH, MAX_RANK } from './board.js';
import type { Term, Weights } from './weights.js';

/** A term's size for each rank. */
type Curve = Float64Array;
type Curves = Record<Exclude<keyof Weights, 'loss'>, Curve>;

/** Each move inside the search can raise the largest rank by one. */
const RANKS = MAX_RANK + MAX_DEPTH + 2;

/**
 * Scores a position as the sum of its rows and columns, each judged alone. That fits every shape of
 * board, and lets the 4x4 board remember the score of each line that it meets.
 */
export class Evaluation {
  private readonly atEdge: Curves;
  private readonly inside: Curves;
  private readonly losses: Curve;
  /** The line being scored, with its gaps and without. */
  private readonly cells = new Uint8Array(MAX_SIDE);
  private readonly tiles = new Uint8Array(MAX_SIDE);

  constructor(weights: Weights) {
    this.atEdge = curves(weights, ({ weight, power }) => curve(weight, power));
    this.inside = curves(weights, ({ weight, power, inside }) => curve(weight * inside, power));
    this.losses = curve(weights.loss.weight, weights.loss.power);
  }

  /** Scores the `length` cells from `start`, `stride` apart. `atEdge` marks an outer line. */
  line(ranks: Uint8Array, start: number, stride: number, length: number, atEdge: boolean): number {
    const { cells, tiles } = this;
    const { bulk, disorder, tangle, pit, peak, jump, pair } = atEdge ? this.atEdge : this.inside;

    let count = 0;
    for (let i = 0; i < length; i++) {
      cells[i] = ranks[start + i * stride];
      if (cells[i] !== 0) tiles[count++] = cells[i];
    }

    let score = 0;
    for (let i = 0; i < count; i++) score -= bulk[tiles[i]];
    for (let i = 1; i < count; i++) {
      const smaller = Math.min(tiles[i - 1], tiles[i]);
      const apart = Math.abs(tiles[i - 1] - tiles[i]);
      score += apart === 0 ? pair[smaller] : -jump[smaller] * (apart - 1);
    }
    score -= unsorted(cells, length, disorder);
    score -= unsorted(tiles, count, tangle);
    score -= pitDepth(cells, length, pit);
    score -= peakHeight(cells, length, peak);
    return score;
  }

  /** The cost of losing a game with this largest rank. Below the 1024 tile, it costs the same as there. */
  loss(topRank: number): number {
    return this.losses[Math.max(topRank, 10)];
  }
}

/** A line may be sorted either way, so only the lesser of its rises and its falls is out of order. */
function unsorted(line: Uint8Array, length: number, height: Curve): number {
  let rises = 0;
  let falls = 0;
  for (let i = 1; i < length; i++) {
    const change = height[line[i]] - height[line[i - 1]];
    if (change > 0) rises += change;
    else falls -= change;
  }
  return Math.min(rises, falls);
}

/**
 * How far the cells lie below larger tiles on both sides of them, in total. It walks inward, always
 * from the lower end, so the largest tile so far is the lower of a cell's two sides.
 */
function pitDepth(line: Uint8Array, length: number, height: Curve): number {
  let depth = 0;
  let rim = 0;
  for (let first = 0, last = length - 1; first < last;) {
    const rank = line[first] < line[last] ? line[first++] : line[last--];
    if (rank > rim) rim = rank;
    else depth += height[rim] - height[rank];
  }
  return depth;
}

/** How far the largest tile stands above the higher end. */
function peakHeight(line: Uint8Array, length: number, height: Curve): number {
  const end = Math.max(line[0], line[length - 1]);
  let top = end;
  for (let i = 1; i < length - 1; i++) top = Math.max(top, line[i]);
  return height[top] - height[end];
}

function curves(weights: Weights, toCurve: (term: Term) => Curve): Curves {
  return {
    bulk: toCurve(weights.bulk),
    disorder: toCurve(weights.disorder),
    tangle: toCurve(weights.tangle),
    pit: toCurve(weights.pit),
    peak: toCurve(weights.peak),
    jump: toCurve(weights.jump),
    pair: toCurve(weights.pair),
  };
}

/** Rounding hides the last digits of `**`, on which JavaScript engines differ. */
function curve(weight: number, power: number): Curve {
  return new Float64Array(RANKS).map((_, rank) => Math.round(weight * (rank / 10) ** power));
}
