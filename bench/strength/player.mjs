// A child process that plays each game it is sent, through the public API alone.
import { createGame, reduce } from '../../dist/engine/index.js';
import { bestMove } from '../../dist/solver/index.js';

const PLAYERS = {
  solver: bestMove,
  /** The solver, when it is not told of the move limit. */
  survivor: (game, options) =>
    bestMove({ ...game, settings: { ...game.settings, maxMoves: undefined } }, options),
  /** Takes the move that scores most now. Ties keep its tiles toward one corner. */
  greedy(game) {
    const directions = ['down', 'left', 'right', 'up'];
    const scores = directions.map((direction) => {
      const next = reduce(game, { type: 'move', direction });
      return next === game ? -1 : next.score;
    });
    return directions[scores.indexOf(Math.max(...scores))];
  },
};

process.on('message', ({ budget, playOn, player = 'solver', ...settings }) => {
  const choose = (game) => PLAYERS[player](game, { budget });
  const start = process.cpuUsage();
  const game = play(createGame(settings), choose);
  const atTarget = summary(game, start);
  const atEnd = playOn ? summary(play(reduce(game, { type: 'keepPlaying' }), choose), start) : null;
  process.send({ atTarget, atEnd });
});

function play(game, choose) {
  while (game.status === 'playing') {
    game = reduce(game, { type: 'move', direction: choose(game) });
  }
  return game;
}

function summary({ cells, score, moves, settings }, start) {
  const { user, system } = process.cpuUsage(start);
  const cpuMs = (user + system) / 1000;
  return { tile: Math.max(...cells), target: settings.target, score, moves, cpuMs };
}
