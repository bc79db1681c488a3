// How well the solver plays, on the real engine and on seeds that the tuner never sees.
//
//   npm run bench:strength -- [--games 100] [--to-the-end 20] [--processes 2] [--budget N]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { playAll } from './strength/pool.mjs';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    'to-the-end': { type: 'string', default: '20' },
    processes: { type: 'string', default: String(cpus().length) },
    budget: { type: 'string' },
  },
});
const games = wholeNumber('games', 1);
const toTheEnd = wholeNumber('to-the-end', 0);
const processes = wholeNumber('processes', 1);
const budget = values.budget === undefined ? undefined : wholeNumber('budget', 1);

console.log(`Node ${process.version}, ${cpus()[0].model}, budget ${budget ?? 'default'}`);
console.log(`Seeds strength-1 to strength-${games}. Times are CPU time, the engine's included.`);

// The first games go on past 8192, so that their openings need not be played twice.
const classic = await play((index) => ({ size: 4, target: 8192, playOn: index < toTheEnd }));
const stopped = classic.map(({ atTarget }) => atTarget);
report('4x4, stopped at 8192', stopped, reached(stopped, [2048, 4096, 8192]));

if (toTheEnd > 0) {
  const finished = classic.slice(0, toTheEnd).map(({ atEnd }) => atEnd);
  report('4x4, played to the end', finished, {
    ...reached(finished, [8192, 16384, 32768]),
    'mean score': Math.round(total(finished, 'score') / finished.length),
  });
}

for (const size of [3, 5]) {
  const results = (await play(() => ({ size }))).map(({ atTarget }) => atTarget);
  report(`${size}x${size}, to the default target`, results, reached(results, [results[0].target]));
}

function play(describe) {
  const jobs = Array.from({ length: games }, (_, index) => ({
    seed: `strength-${index + 1}`,
    budget,
    ...describe(index),
  }));
  return playAll(jobs, processes);
}

function reached(results, tiles) {
  const count = (goal) => results.filter(({ tile }) => tile >= goal).length;
  return Object.fromEntries(
    tiles.map((goal) => [`reached ${goal}`, `${count(goal)} of ${results.length}`]),
  );
}

function report(title, results, figures) {
  const pace = (total(results, 'cpuMs') / total(results, 'moves')).toFixed(2);
  console.log(`\n${title}`);
  for (const [name, figure] of Object.entries({ ...figures, 'ms a move': pace })) {
    console.log(`  ${name.padEnd(15)}${figure}`);
  }
}

function total(results, field) {
  return results.reduce((sum, result) => sum + result[field], 0);
}

function wholeNumber(name, least) {
  const value = Number(values[name]);
  if (Number.isInteger(value) && value >= least) return value;
  throw new RangeError(`--${name} must be a whole number from ${least}, not ${values[name]}`);
}
