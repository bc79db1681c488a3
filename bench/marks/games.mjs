// The players of the study, and the review of their games.
import { createGame, reduce } from '../../src/engine/index.ts';
import { DIRECTIONS } from '../../src/engine/slide.ts';
import { Job } from '../../src/review/job.ts';
import { bestMove } from '../../src/solver/index.ts';

export const after = (game, direction) => reduce(game, { type: 'move', direction });

/** The solver on a small budget, which makes this share of its moves at random. */
export const slipping =
  (share, budget = 1000) =>
  (game, random) =>
    random() < share ? DIRECTIONS[Math.floor(random() * 4)] : bestMove(game, { budget });

/** Takes the move that scores most now. Ties keep its tiles toward one corner. */
export function greedy(game) {
  const outcomes = ['down', 'left', 'right', 'up']
    .map((direction) => ({ direction, next: after(game, direction) }))
    .filter(({ next }) => next !== game);
  return outcomes.sort((a, b) => b.next.score - a.next.score)[0].direction;
}

/** Every state of a game, until it is over or has this many moves. */
export function* play(settings, player, random, most = Infinity) {
  let game = createGame({ target: 'none', ...settings });
  yield game;
  while (game.status === 'playing' && game.moves < most) {
    const next = after(game, player(game, random));
    if (next !== game) yield (game = next);
  }
}

/** Reviews a game in the tasks of a page without workers, and times each. */
export function review(game) {
  let result;
  const job = new Job(game, (report) => (result = report));
  const tasks = [];
  for (let isDone = false; !isDone;) {
    const [cpu, wall] = [process.cpuUsage(), performance.now()];
    isDone = job.work(8);
    const { user, system } = process.cpuUsage(cpu);
    tasks.push({ cpuMs: (user + system) / 1000, wallMs: performance.now() - wall });
  }
  return { ...result, tasks };
}
