// A child process that plays each game it is sent, through the public API alone.
import { createGame, reduce } from '../../dist/engine/index.js';
import { bestMove } from '../../dist/solver/index.js';

process.on('message', ({ budget, playOn, ...settings }) => {
  const start = process.cpuUsage();
  const game = play(createGame(settings), budget);
  const atTarget = summary(game, start);
  const atEnd = playOn ? summary(play(reduce(game, { type: 'keepPlaying' }), budget), start) : null;
  process.send({ atTarget, atEnd });
});

function play(game, budget) {
  while (game.status === 'playing') {
    game = reduce(game, { type: 'move', direction: bestMove(game, { budget }) });
  }
  return game;
}

function summary({ cells, score, moves, settings }, start) {
  const { user, system } = process.cpuUsage(start);
  const cpuMs = (user + system) / 1000;
  return { tile: Math.max(...cells), target: settings.target, score, moves, cpuMs };
}
