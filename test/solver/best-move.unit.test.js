import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, reduce } from '../../src/engine/index.ts';
import * as solver from '../../src/solver/index.ts';
import { check } from '../support/property.js';
import { classicGames, gameOf, games, legalMoves, ruledGames, side } from './positions.js';

const { bestMove, rateMoves } = solver;
const quick = { budget: 3000 };

function play(game, options) {
  while (game.status === 'playing') {
    const next = reduce(game, { type: 'move', direction: bestMove(game, options) });
    expect(next).not.to.equal(game);
    game = next;
  }
  return game;
}

describe('bestMove', () => {
  it('is all that the solver exports, with rateMoves', () => {
    expect(Object.keys(solver)).to.eql(['bestMove', 'rateMoves']);
  });

  it('gives a legal move on any board and budget, and null only when there is none', () => {
    const budgets = fc.constantFrom(1, 50, 3000, 20_000);
    const anyGame = fc.oneof(games(), classicGames(17), games({ columns: side(2), rows: side(3) }));
    check(
      fc.property(anyGame, budgets, (game, budget) => {
        const legal = legalMoves(game);
        expect(bestMove(game, { budget })).to.be.oneOf(legal.length > 0 ? legal : [null]);
      }),
      500,
    );
  });

  it('gives a legal move under any rules, and the same one whatever the seed', () => {
    check(
      fc.property(ruledGames(), fc.constantFrom(1, 50, 3000), (game, budget) => {
        const legal = legalMoves(game);
        const move = bestMove(game, { budget });
        expect(move).to.be.oneOf(legal.length > 0 ? legal : [null]);
        expect(bestMove(createGame({ ...game.settings, seed: 2 }), { budget })).to.equal(move);
      }),
      500,
    );
  });

  it('gives null on a stuck board, and a move on a full one with a pair', () => {
    expect(bestMove(gameOf('2 4 / 4 2'))).to.equal(null);
    expect(bestMove(gameOf('2 2 / 4 8'))).to.be.oneOf(['left', 'right']);
  });

  it('advises on a game that is paused at its win', () => {
    const game = createGame({ position: '4 4 0 / 0 0 0', target: 8, seed: 1 });
    const won = reduce(game, { type: 'move', direction: 'left' });
    expect(won.status).to.equal('won');
    expect(bestMove(won)).to.be.oneOf(legalMoves(reduce(won, { type: 'keepPlaying' })));
  });

  it('gives the same advice for the same cells, whatever the seed', () => {
    check(
      fc.property(games(), fc.nat(), (game, seed) => {
        const { position, fourChance } = game.settings;
        expect(bestMove(gameOf(position, { fourChance, seed }), quick)).to.equal(
          bestMove(game, quick),
        );
      }),
    );
  });

  it('needs only the cells and the odds, as plain data', () => {
    const game = gameOf('64 32 8 2 / 4 8 2 0 / 2 0 0 0 / 0 0 2 0');
    const { columns, rows, cells } = game;
    const posted = structuredClone({ columns, rows, cells, settings: { fourChance: 0.1 } });
    expect(bestMove(posted)).to.equal(bestMove(game));
    expect(posted.cells).to.eql(cells);
  });

  it('weighs the odds of a four', () => {
    // Either way one cell is left. Left puts it beside a 2 and right beside a 4, and only a match lives.
    const position = '2 64 4 / 16 16 128';
    expect(bestMove(gameOf(position, { fourChance: 0 }))).to.equal('right');
    expect(bestMove(gameOf(position, { fourChance: 1 }))).to.equal('left');
  });

  for (const tile of [32768, 65536, 2 ** 40]) {
    it(`merges two tiles of ${tile}`, () => {
      const game = gameOf(`${tile} ${tile} 8 2 / 2 4 16 4 / 4 8 2 8 / 2 4 8 2`);
      const next = reduce(game, { type: 'move', direction: bestMove(game) });
      expect(next.cells).to.include(2 * tile);
      expect(bestMove(next)).to.be.oneOf(legalMoves(next));
    });
  }

  for (const settings of [
    { size: 4, target: 1024 },
    { size: 4, target: 1024, fourChance: 1 },
    { size: 3, target: 64 },
    { size: '2x8', target: 256 },
    { size: '6x3', target: 512 },
    { size: 32, target: 64 },
    { position: '0 0 0 0 / 0 # 0 0 / 0 0 0 0 / 0 0 0 0', target: 128 },
    { size: 4, target: 512, spawnTiles: 2 },
    { size: 8, target: 128, spawnTiles: 64, fourChance: 0 },
  ]) {
    it(`wins ${JSON.stringify(settings)} on a small budget`, () => {
      expect(play(createGame({ ...settings, seed: 'solver' }), { budget: 8000 }).won).to.equal(
        true,
      );
    });
  }

  describe('names a wrong argument', () => {
    const game = { columns: 2, rows: 2, cells: [2, 0, 0, 0], settings: { fourChance: 0.1 } };
    const limited = { fourChance: 0.1, maxMoves: 5 };
    const withCell = (value) => ({ ...game, cells: [2, value, 0, 0] });
    for (const [name, type, what, ...args] of [
      ['game', TypeError, 'missing'],
      ['game', TypeError, 'null', null],
      ['game.columns', TypeError, 'text', { ...game, columns: '2' }],
      ['game.columns', RangeError, 'a fraction', { ...game, columns: 2.5 }],
      ['game.rows', RangeError, 'too many', { ...game, rows: 33 }],
      ['game.cells', TypeError, 'text', { ...game, cells: '2000' }],
      ['game.cells', RangeError, 'too few', { ...game, cells: [2, 0] }],
      ['game.cells[0]', TypeError, 'a hole', { ...game, cells: new Array(4) }],
      ...[1, 3, -2, 0.5, NaN, Infinity, 2 ** 54].map((n) => [
        'game.cells[1]',
        RangeError,
        n,
        withCell(n),
      ]),
      ['game.settings', TypeError, 'missing', { ...game, settings: undefined }],
      ['game.settings.fourChance', RangeError, 'over 1', { ...game, settings: { fourChance: 2 } }],
      ...[
        ['spawnTiles', RangeError, -1],
        ['spawnTiles', TypeError, '2'],
        ['maxMoves', RangeError, 0],
        ['maxMoves', RangeError, 1.5],
        ['target', RangeError, NaN],
        ['target', TypeError, '256'],
      ].map(([name, type, value]) => [
        `game.settings.${name}`,
        type,
        value,
        { ...game, settings: { ...limited, [name]: value } },
      ]),
      ['game.moves', RangeError, 'negative', { ...game, moves: -1, settings: limited }],
      ['options', TypeError, 'a number', game, 1000],
      ['an option', TypeError, 'misspelt', game, { budjet: 1000 }],
      ['options.budget', TypeError, 'text', game, { budget: '1000' }],
      ...[0, -1, NaN, Infinity].map((budget) => [
        'options.budget',
        RangeError,
        budget,
        game,
        { budget },
      ]),
    ]) {
      it(`${name}: ${what}`, () => {
        expect(() => bestMove(...args)).to.throw(type, `${name} must`);
        expect(() => rateMoves(...args)).to.throw(type, `${name} must`);
      });
    }
  });
});
