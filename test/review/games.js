// Games for the review's tests, and a review of one on the test's own thread.
import { reduce } from '../../src/engine/index.ts';
import { Job } from '../../src/review/job.ts';

export const after = (game, ...directions) =>
  directions.reduce((state, direction) => reduce(state, { type: 'move', direction }), game);

const CYCLE = ['left', 'down', 'right', 'down', 'left', 'down', 'up'];

/** Every state of a game that is played without a look at the board. */
export function playBlind(start, most = Infinity) {
  const states = [start];
  for (let turn = 0; states.at(-1).status === 'playing' && states.length <= most; turn++) {
    const next = after(states.at(-1), CYCLE[turn % CYCLE.length]);
    if (next !== states.at(-1)) states.push(next);
  }
  return states;
}

export function reviewOf(game) {
  let last;
  new Job(game, (review) => (last = review)).work();
  return last;
}
