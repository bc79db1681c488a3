/** One thing that the evaluation looks for. Its size depends on the ranks of the tiles involved. */
export interface Term {
  /** The size at rank 10, the 1024 tile, in a line along an edge of the board. */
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
  bulk: { weight: 29300, power: 2.17, inside: 1.11 },
  disorder: { weight: 50600, power: 3.36, inside: 1.44 },
  tangle: { weight: 60000, power: 1.68, inside: 1.02 },
  pit: { weight: 11900, power: 1.58, inside: 2.12 },
  peak: { weight: 8620, power: 2.13, inside: 2.54 },
  jump: { weight: 309, power: 0.198, inside: 0.844 },
  pair: { weight: 4600, power: 0.236, inside: 1.51 },
  loss: { weight: 516000, power: 2.75 },
};
