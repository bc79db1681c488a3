import { MAX_RANK } from './board.js';
import type { Weights } from './weights.js';

/** Each term of the evaluation, by rank. */
interface Terms {
  readonly bulk: Float64Array;
  readonly disorder: Float64Array;
  readonly step: Float64Array;
  readonly pair: Float64Array;
  readonly chain: Float64Array;
  readonly anchor: Float64Array;
}

/** Merges inside the search can go past the largest rank that it was given. */
const RANKS = MAX_RANK + 16;

/**
 * Scores a position as the sum of its rows and columns, each judged alone. That fits every shape of
 * board, and lets the 4x4 board remember the score of each line that it meets.
 */
export class Evaluation {
  private readonly weights: Weights;
  private readonly atWall: Terms;
  private readonly inside: Terms;

  constructor(weights: Weights) {
    const { bulk, disorder, step } = weights;
    this.weights = weights;
    this.atWall = terms(weights);
    this.inside = terms({
      ...weights,
      bulk: bulk * weights.bulkInside,
      disorder: disorder * weights.disorderInside,
      step: step * weights.stepInside,
      anchor: 0,
    });
  }

  /** Scores the `length` cells from `start`, `stride` apart. `atWall` marks an outer line. */
  line(ranks: Uint8Array, start: number, stride: number, length: number, atWall: boolean): number {
    const { bulk, disorder, step, pair, chain, anchor } = atWall ? this.atWall : this.inside;
    let score = 0;
    let rises = 0;
    let falls = 0;
    let lastCell = ranks[start];
    let lastTile = 0;
    let smallest = lastCell;
    for (let i = 0, cell = start; i < length; i++, cell += stride) {
      const rank = ranks[cell];

      // A gap counts as a dip, because a small tile may appear in it.
      const change = disorder[rank] - disorder[lastCell];
      if (change > 0) rises += change;
      else falls -= change;
      lastCell = rank;
      smallest = Math.min(smallest, rank);

      // Tiles are neighbours across a gap, because one move closes it.
      if (rank === 0) continue;
      score -= bulk[rank];
      if (lastTile !== 0) {
        score -= Math.abs(step[rank] - step[lastTile]);
        if (rank === lastTile) score += pair[rank];
        else if (Math.abs(rank - lastTile) === 1) score += chain[Math.min(rank, lastTile)];
      }
      lastTile = rank;
    }
    // A line may be sorted either way, so only the lesser of the two is out of order.
    return score + anchor[smallest] - Math.min(rises, falls);
  }

  /** The cost of losing. It grows as the other costs do, or a mess would look worse than a loss. */
  loss(topRank: number): number {
    const { loss, disorderPower } = this.weights;
    return curve(loss, disorderPower, Math.max(topRank, 10));
  }
}

function terms(weights: Weights): Terms {
  const byRank = (weight: number, power: number, base = 0): Float64Array =>
    new Float64Array(RANKS).map((_, rank) => base + curve(weight, power, rank));
  return {
    bulk: byRank(weights.bulk, weights.bulkPower, Math.round(weights.tile)),
    disorder: byRank(weights.disorder, weights.disorderPower),
    step: byRank(weights.step, weights.stepPower),
    pair: byRank(weights.pair, weights.pairPower),
    chain: byRank(weights.chain, weights.chainPower),
    anchor: byRank(weights.anchor, weights.anchorPower),
  };
}

/**
 * A weight is a term's value at rank 10, the 1024 tile, and its power says how fast it grows.
 * Rounding hides the last digits of `**`, on which JavaScript engines differ.
 */
function curve(weight: number, power: number, rank: number): number {
  return Math.round(weight * (rank / 10) ** power);
}
