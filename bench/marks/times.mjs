// How long a review takes, and how long it would hold a page that refuses workers.
import { bestMove } from '../../src/solver/index.ts';
import { seededRandom } from '../strength/random.mjs';
import { play, review, slipping } from './games.mjs';

const GAMES = {
  '4x4, played by the solver': [{}, (game) => bestMove(game), 1000],
  '4x4, one move in 20 at random': [{}, slipping(0.05), 1000],
  '4x4, 64 moves for 128': [{ maxMoves: 64, target: 128 }, slipping(0.15), 64],
  '8x8, one move in 20 at random': [{ size: 8 }, slipping(0.05), 100_000],
  '32x32, at random': [{ size: 32 }, slipping(1), 100_000],
  '32x32, at random, 200 new tiles': [{ size: 32, spawnTiles: 200 }, slipping(1), 100_000],
};

/** The first game of its seeds that lasts so long. */
function gameOf(settings, player, moves) {
  for (let seed = 1; ; seed++) {
    let end;
    const states = play({ ...settings, seed: `time-${seed}` }, player, seededRandom(seed), moves);
    for (const game of states) end = game;
    if (end.moves === moves) return end;
  }
}

export function times() {
  console.log("A review's CPU time, and its longest task on a page");
  for (const [title, recipe] of Object.entries(GAMES)) {
    const game = gameOf(...recipe);
    const { tasks, marks } = review(game);
    const seconds = tasks.reduce((sum, { cpuMs }) => sum + cpuMs, 0) / 1000;
    // CPU time counts the engine's helper threads, and the clock counts other programs.
    const longest = Math.max(...tasks.map(({ cpuMs, wallMs }) => Math.min(cpuMs, wallMs)));
    const figures = `${seconds.toFixed(1)} s, ${longest.toFixed(0)} ms, ${marks.length} marks`;
    console.log(`  ${title}, ${game.moves} moves: ${figures}`);
  }
}
