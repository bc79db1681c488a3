// How well the solver plays with walls, several new tiles and move limits, beside simpler players.
//
//   npm run build && node bench/rules.mjs
import { cpus } from 'node:os';
import { playAll } from './strength/pool.mjs';

const GAMES = 40;

const RULES = {
  '4x4, a wall in a corner, target 1024': {
    position: '# 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0',
    target: 1024,
  },
  '4x4, a wall inside, target 512': {
    position: '0 0 0 0 / 0 # 0 0 / 0 0 0 0 / 0 0 0 0',
    target: 512,
  },
  '4x4, 2 new tiles, target 2048': { spawnTiles: 2 },
  '4x4, 200 moves, target 256': { maxMoves: 200, target: 256 },
  '4x4, 64 moves, target 128': { maxMoves: 64, target: 128 },
  '4x4, 30 moves, no target': { maxMoves: 30, target: 'none' },
};

console.log(`Node ${process.version}, ${cpus()[0].model}, seeds rules-1 to rules-${GAMES}`);
console.log("Times are CPU time, the engine's included.");

for (const [title, settings] of Object.entries(RULES)) {
  console.log(`\n${title}`);
  for (const player of settings.maxMoves
    ? ['solver', 'survivor', 'greedy']
    : ['solver', 'greedy']) {
    const jobs = Array.from({ length: GAMES }, (_, index) => ({
      ...settings,
      seed: `rules-${index + 1}`,
      player,
    }));
    const results = (await playAll(jobs, 1)).map(({ atTarget }) => atTarget);
    const wins = results.filter(({ tile, target }) => target !== 'none' && tile >= target);
    const figures = [
      `won ${wins.length} of ${GAMES}`,
      `mean score ${Math.round(mean(results, 'score'))}`,
      `${(mean(results, 'cpuMs') / mean(results, 'moves')).toFixed(2)} ms a move`,
    ];
    if (wins.length > 0) figures.push(`${mean(wins, 'moves').toFixed(1)} moves a win`);
    console.log(`  ${player.padEnd(10)}${figures.join(', ')}`);
  }
}

function mean(results, field) {
  return results.reduce((sum, result) => sum + result[field], 0) / results.length;
}
