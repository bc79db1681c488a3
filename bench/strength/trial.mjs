// The test that the tuner sets a choice of weights. Whole games say little for their cost, since
// they are almost always lost in the crowded stretch before a new largest tile. A trial starts there.
import { GridBoard } from '../../dist/solver/grid-board.js';
import { seededRandom } from './random.mjs';

const FOUR_CHANCE = 0.1;

/** The top row as ranks, and enough moves to make 16384 from it and tidy up afterward. */
const STARTS = [
  { topRow: [13, 12, 11, 10], moves: 560 },
  { topRow: [13, 12, 11, 0], moves: 1020 },
];

/** Returns 1 for surviving, and otherwise up to a half for how long the game lasted. */
export function trial(solver, budget, seed) {
  const { topRow, moves } = STARTS[seed % STARTS.length];
  const random = seededRandom(seed);
  const board = new GridBoard(4, 4);
  const ranks = [...topRow, ...new Array(12).fill(0)];

  for (let played = 0; played < moves; played++) {
    addTile(ranks, random);
    const { move } = solver.solve({ columns: 4, rows: 4, ranks, fourChance: FOUR_CHANCE }, budget);
    if (move === null) return played / moves / 2;
    ranks.forEach((rank, cell) => board.place(0, cell, rank));
    board.slide(0, move);
    ranks.forEach((_, cell) => (ranks[cell] = board.rankAt(1, cell)));
  }
  return 1;
}

function addTile(ranks, random) {
  let cell;
  do cell = Math.floor(random() * ranks.length);
  while (ranks[cell] !== 0);
  ranks[cell] = random() < FOUR_CHANCE ? 2 : 1;
}
