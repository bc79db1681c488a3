// Jest's default environment, which has no DOM.
const { expect, test } = require('@jest/globals');
const { createGame, reduce, toRecord, verify } = require('game-2048-element/engine');
const { bestMove } = require('game-2048-element/solver');

test('a server checks a record', () => {
  const dealt = createGame({ seed: 'test' });
  const game = reduce(dealt, { type: 'move', direction: bestMove(dealt) });
  expect(verify(toRecord(game), { seed: 'test' }).moves).toBe(1);
});

test('the elements load too', () => {
  expect(require('game-2048-element').Game2048).toBe(require('game-2048-element/element').Game2048);
  expect(require('game-2048-element/coach').Game2048Coach).toBeInstanceOf(Function);
  expect(require('game-2048-element/replay').Game2048Replay).toBeInstanceOf(Function);
});
