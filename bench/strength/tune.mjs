// Finds the weights in src/solver/weights.ts with an evolution strategy: try random variations of
// the weights, move to the average of the best, and repeat. Every run gives the same result.
//
//   npm run build && node bench/strength/tune.mjs
import { Solver } from '../../dist/solver/solver.js';
import { normal, seededRandom } from './random.mjs';
import { trial } from './trial.mjs';

/** Round figures from earlier, shallower runs. */
const FIRST_GUESS = {
  bulk: { weight: 27000, power: 2, inside: 1.1 },
  disorder: { weight: 55000, power: 2.7, inside: 1.4 },
  tangle: { weight: 29000, power: 1.9, inside: 1 },
  pit: { weight: 12000, power: 1.4, inside: 1.6 },
  peak: { weight: 10000, power: 2.6, inside: 2.5 },
  jump: { weight: 400, power: 0.2, inside: 1 },
  pair: { weight: 5500, power: 0.25, inside: 1 },
  loss: { weight: 300000, power: 3 },
};

/** How far to vary the logarithm of each kind of number. */
const SPREAD = { weight: 0.4, power: 0.15, inside: 0.2 };

/** Small enough for many trials, and deep enough to resemble real play. */
const BUDGET = 5000;
const GENERATIONS = 16;
const CANDIDATES = 48;
const SURVIVORS = 12;
const TRIALS = 10;

// A point is a list of logarithms, one for each of these, so that steps are relative.
const axes = Object.entries(FIRST_GUESS).flatMap(([term, numbers]) =>
  Object.keys(numbers).map((kind) => ({ term, kind })),
);
const random = seededRandom(1);
const path = [axes.map(({ term, kind }) => Math.log(FIRST_GUESS[term][kind]))];

for (let generation = 0; generation < GENERATIONS; generation++) {
  // All candidates get the same seeds, and each generation new ones, so none are learned by heart.
  const seeds = Array.from({ length: TRIALS }, (_, i) => generation * TRIALS + i);
  const ranked = vary(path.at(-1))
    .map((point) => ({ point, fitness: fitness(point, seeds) }))
    .sort((a, b) => b.fitness - a.fitness);
  path.push(average(ranked.slice(0, SURVIVORS).map(({ point }) => point)));

  const typical = mean(ranked.map(({ fitness }) => fitness)).toFixed(3);
  console.error(`generation ${generation + 1} of ${GENERATIONS}: mean fitness ${typical}`);
}

// Luck makes the path wander about the best point, so its second half is averaged.
console.log(toWeights(average(path.slice(-GENERATIONS / 2))));

/** Candidates come in opposite pairs, so that the variations themselves pull in no direction. */
function vary(point) {
  return Array.from({ length: CANDIDATES / 2 }).flatMap(() => {
    const offsets = axes.map(({ kind }) => normal(random) * SPREAD[kind]);
    return [1, -1].map((sign) => point.map((value, i) => value + sign * offsets[i]));
  });
}

function fitness(point, seeds) {
  const solver = new Solver(toWeights(point));
  return mean(seeds.map((seed) => trial(solver, BUDGET, seed)));
}

function toWeights(point) {
  const weights = structuredClone(FIRST_GUESS);
  axes.forEach(({ term, kind }, i) => {
    weights[term][kind] = Number(Math.exp(point[i]).toPrecision(3));
  });
  return weights;
}

function average(points) {
  return axes.map((_, i) => mean(points.map((point) => point[i])));
}

function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
