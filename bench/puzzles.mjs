// How many generated puzzles the hints solve, in a worker and on the budget of a page without one.
// Each puzzle's move limit is the length of its shortest solution.
//
//   node --import=tsx bench/puzzles.mjs
import { createGame } from '../src/engine/index.ts';
import { fewestMoves, follow, puzzle, seeds } from '../test/solver/model.js';

const BUDGETS = [300_000, 5000];

/** `lengths` are the longest solutions of each group in the report. */
const KINDS = [
  { spawnTiles: 0, pieces: 9, lengths: [8, 12, 16] },
  { spawnTiles: 1, pieces: 5, lengths: [4, 6, 8] },
];

for (const { lengths, ...kind } of KINDS) {
  const shape = { ...kind, whole: 512, extras: ['#'], maxMoves: lengths.at(-1) };
  const games = seeds(200)
    .map((seed) => puzzle(seed, { ...shape, columns: seed % 2 ? 4 : 5 }))
    .map((game) => ({ game, maxMoves: fewestMoves(game) }))
    .filter(({ maxMoves }) => maxMoves)
    .map(({ game, maxMoves }) => createGame({ ...game.settings, maxMoves }));

  console.log(`New tiles: ${kind.spawnTiles}`);
  lengths.forEach((longest, index) => {
    const shortest = (lengths[index - 1] ?? 0) + 1;
    const group = games.filter(
      ({ settings }) => settings.maxMoves >= shortest && settings.maxMoves <= longest,
    );
    const figures = BUDGETS.map(
      (budget) => `${group.filter((game) => follow(game, { budget }).won).length} at ${budget}`,
    );
    console.log(`  ${shortest} to ${longest} moves: of ${group.length}, ${figures.join(', ')}`);
  });
}
