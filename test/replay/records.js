// Recorded games for the replay's tests.
import { createGame, fromRecord, movesOf, reduce, toRecord } from '../../src/engine/index.ts';

const CARELESS = ['left', 'down', 'right', 'down', 'left', 'down', 'up'];

/** Plays until the game is over or has this many moves. Gives its record, and the state after each move. */
export function playGame(settings, moves = Infinity, finish = (game) => game) {
  const states = [createGame(settings)];
  for (let turn = 0; states.at(-1).status !== 'over' && states.length <= moves; turn++) {
    const before = reduce(states.at(-1), { type: 'keepPlaying' });
    const after = reduce(before, { type: 'move', direction: CARELESS[turn % CARELESS.length] });
    if (after !== before) states.push(after);
  }
  return { states, length: states.length - 1, record: toRecord(finish(states.at(-1))) };
}

export const endedBy = (reason) => (game) => reduce(game, { type: 'end', reason });

/** It ends with no move left. */
export const LOST = playGame({ seed: 'replay' });

/** It stops after five moves. */
export const SHORT = playGame({ seed: 'short' }, 5);

/** Too long to open in one task. */
export const makeLong = () => playGame({ size: 8, seed: 'long', target: 'none' }, 12_000);

const slips =
  'v1.Wzk1OSwwLDAsNCwyMDQ4LCJiIixudWxsLDIsMC4xXQ.XVgyqqb6-u7Ouq4auanr_J1VOEuqlaZktaolZZZqqfq66uvmlZpbbVWUuV_ZZlGQkWpRppqiZpqZVqoFZkmiVJ1l3kZ5y51VIUmqZiiLm5W1puHrabXr5bDkyvYvm-p1u6hQ5bhGmRJDK8D-PlZZ5uLYETc5bZmGpXfb73lrEzcNP9htAIDBMEz48jPCyZGqqpTDcWk78bEz9cb1iyy-TxPEQIoWJgmWEOmkZQHYObZ2X_Hvm2ZaaUlanZoqatmKdEgoY57p99uc7KuZ_Vnm57Xms7-yYYz78KMM7uy4rX87dQMyyMAADs4wAw7NlhBs.24f554de';

/** The solver at a low budget, with one move in ten made at random. */
export const SLIPS = { record: slips, directions: movesOf(fromRecord(slips)) };
