/** One thing that the evaluation looks for. Its size depends on the ranks of the tiles involved. */
export interface Term {
  /** The size at rank 10, the 1024 tile, in a line along a wall. */
  readonly weight: number;
  /** The size is proportional to the rank raised to this. */
  readonly power: number;
  /** What the size is multiplied by in the other lines. */
  readonly inside: number;
}

export interface Weights {
  /** The cost of each tile, which is what makes merging pay. */
  readonly bulk: Term;
  /** The cost of a line that both rises and falls, counting an empty cell as a fall to nothing. */
  readonly disorder: Term;
  /** The same, over the tiles alone: the disorder that sliding them together would leave. */
  readonly tangle: Term;
  /** The cost of a cell with larger tiles on both sides, where a small tile is trapped. */
  readonly pit: Term;
  /** The cost of a line's largest tile not being at either end. */
  readonly peak: Term;
  /** The cost of each size that is missing between neighbours. */
  readonly jump: Term;
  /** The reward for equal neighbours. */
  readonly pair: Term;
  /** The cost of losing, by the largest tile, so that a mess never grows to look worse. */
  readonly loss: Omit<Term, 'inside'>;
}

/** Found by `bench/strength/tune.mjs`. */
export const WEIGHTS: Weights = {
  bulk: { weight: 27000, power: 2, inside: 1.1 },
  disorder: { weight: 55000, power: 2.7, inside: 1.4 },
  tangle: { weight: 29000, power: 1.9, inside: 1 },
  pit: { weight: 12000, power: 1.4, inside: 1.6 },
  peak: { weight: 10000, power: 2.6, inside: 2.5 },
  jump: { weight: 400, power: 0.2, inside: 1 },
  pair: { weight: 5500, power: 0.25, inside: 1 },
  loss: { weight: 300000, power: 3 },
};
