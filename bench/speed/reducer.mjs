import { createGame, reduce } from '../../dist/engine/index.js';
import { ORIGINAL_DIRECTIONS, originalGame } from '../../test/support/original.js';
import { report, takeTurns } from './report.mjs';

const ATTEMPTS = 500_000;

/** Both sides play random directions, and deal a new game after each loss. */
function attemptsPerSecond(attempt) {
  const directions = Uint8Array.from({ length: ATTEMPTS }, () => Math.random() * 4);
  const start = performance.now();
  for (let at = 0; at < ATTEMPTS; at++) attempt(directions[at]);
  return (ATTEMPTS / (performance.now() - start)) * 1000;
}

function ours() {
  const actions = ORIGINAL_DIRECTIONS.map((direction) => ({ type: 'move', direction }));
  let game = createGame();
  return attemptsPerSecond((direction) => {
    game = game.status === 'playing' ? reduce(game, actions[direction]) : createGame();
  });
}

function original() {
  const game = originalGame(4);
  return attemptsPerSecond((direction) => {
    if (game.isGameTerminated()) game.restart();
    else game.move(direction);
  });
}

export async function reducer({ rounds }) {
  const rates = await takeTurns(rounds, { ours, original });
  report('Random play on 4x4 in Node', [
    ['our reducer', rates.ours, 'moves/s'],
    ["the original's logic", rates.original, 'moves/s'],
    ['  ratio', rates.ours / rates.original, 'x'],
  ]);
}
