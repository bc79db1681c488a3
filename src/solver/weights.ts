/** What the evaluation cares about, and how much. `bench/strength/tune.mjs` finds the values. */
export interface Weights {
  /** The cost of any tile, however small: room is what keeps a game alive. */
  readonly tile: number;
  /** The further cost of a large tile, which merging halves. */
  readonly bulk: number;
  readonly bulkPower: number;
  /** What that cost is multiplied by away from the walls. */
  readonly bulkInside: number;
  /** The cost of a line that both rises and falls, trapping small tiles between large ones. */
  readonly disorder: number;
  readonly disorderPower: number;
  readonly disorderInside: number;
  /** The cost of a difference in size between neighbours. */
  readonly step: number;
  readonly stepPower: number;
  readonly stepInside: number;
  /** The reward for equal neighbours. */
  readonly pair: number;
  readonly pairPower: number;
  /** The reward for a neighbour of half the size, which is one merge away from being a pair. */
  readonly chain: number;
  readonly chainPower: number;
  /** The reward for a full line along a wall, by its smallest tile: it holds still as others move. */
  readonly anchor: number;
  readonly anchorPower: number;
  /** The cost of losing the game. */
  readonly loss: number;
}

export const WEIGHTS: Weights = {
  tile: 1000,
  bulk: 22000,
  bulkPower: 2.32,
  bulkInside: 1.39,
  disorder: 92800,
  disorderPower: 2.88,
  disorderInside: 1.63,
  step: 709,
  stepPower: 2.45,
  stepInside: 0.621,
  pair: 1210,
  pairPower: 0.205,
  chain: 692,
  chainPower: 0.463,
  anchor: 804,
  anchorPower: 0.833,
  loss: 312000,
};
