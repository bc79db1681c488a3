// Finds the weights in src/solver/weights.ts with an evolution strategy: try random variations of
// the weights, move to the average of the best, and repeat. Every run gives the same result.
//
//   npm run build && node bench/strength/tune.mjs
import { Solver } from '../../dist/solver/solver.js';
import { normal, seededRandom } from './random.mjs';
import { trial } from './trial.mjs';

/** Each weight's first guess, and how far to vary its logarithm. `tile` only fixes the scale. */
const GUESSES = {
  tile: [1000, 0],
  bulk: [10000, 0.4],
  bulkPower: [3, 0.15],
  bulkInside: [1.1, 0.15],
  disorder: [50000, 0.4],
  disorderPower: [3, 0.15],
  disorderInside: [1, 0.4],
  step: [2000, 0.5],
  stepPower: [2, 0.25],
  stepInside: [1, 0.4],
  pair: [2000, 0.4],
  pairPower: [0.5, 0.4],
  chain: [1000, 0.5],
  chainPower: [1, 0.3],
  anchor: [1000, 0.5],
  anchorPower: [1, 0.3],
  loss: [200000, 0.5],
};

/** A shallow search finds the region cheaply, and a deeper one, more like real play, refines it. */
const STAGES = [
  { budget: 1000, generations: 40, spread: 1 },
  { budget: 8000, generations: 30, spread: 0.8 },
];

const CANDIDATES = 48;
const SURVIVORS = 12;
const TRIALS = 10;

const names = Object.keys(GUESSES);
const random = seededRandom(1);
let nextSeed = 0;

let centre = names.map((name) => Math.log(GUESSES[name][0]));
for (const stage of STAGES) centre = runStage(centre, stage);
console.log(toWeights(centre));

function runStage(start, { budget, generations, spread }) {
  const path = [start];
  for (let generation = 1; generation <= generations; generation++) {
    // All candidates get the same seeds, and each generation new ones, so none are learned by heart.
    const seeds = Array.from({ length: TRIALS }, () => nextSeed++);
    const ranked = vary(path.at(-1), spread)
      .map((point) => ({ point, fitness: fitness(point, budget, seeds) }))
      .sort((a, b) => b.fitness - a.fitness);
    path.push(average(ranked.slice(0, SURVIVORS).map(({ point }) => point)));

    const typical = mean(ranked.map(({ fitness }) => fitness)).toFixed(3);
    console.error(budget, generation, typical, JSON.stringify(toWeights(path.at(-1))));
  }
  // Luck makes the path wander about the best point, so its last stretch is averaged.
  return average(path.slice(-Math.ceil(generations / 3)));
}

/** Candidates come in opposite pairs, so that the variations themselves pull in no direction. */
function vary(point, spread) {
  return Array.from({ length: CANDIDATES / 2 }).flatMap(() => {
    const offsets = names.map((name) => normal(random) * GUESSES[name][1] * spread);
    return [1, -1].map((sign) => point.map((value, i) => value + sign * offsets[i]));
  });
}

function fitness(point, budget, seeds) {
  const solver = new Solver(toWeights(point));
  return mean(seeds.map((seed) => trial(solver, budget, seed)));
}

function toWeights(point) {
  const rounded = point.map((logarithm) => Number(Math.exp(logarithm).toPrecision(3)));
  return Object.fromEntries(names.map((name, i) => [name, rounded[i]]));
}

function average(points) {
  return names.map((_, i) => mean(points.map((point) => point[i])));
}

function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
