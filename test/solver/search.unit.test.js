import { expect } from 'chai';
import fc from 'fast-check';
import { createGame } from '../../src/engine/index.ts';
import { MAX_DEPTH } from '../../src/solver/board.ts';
import { effort } from '../../src/solver/effort.ts';
import { Evaluation } from '../../src/solver/evaluation.ts';
import { GridBoard } from '../../src/solver/grid-board.ts';
import { Search } from '../../src/solver/search.ts';
import { Solver } from '../../src/solver/solver.ts';
import { Transpositions } from '../../src/solver/transpositions.ts';
import { WEIGHTS } from '../../src/solver/weights.ts';
import { check } from '../support/property.js';
import { classicGames, gameOf, games, load, positionOf, ranksOf } from './positions.js';

/** Counts the moves really tried, so that the test need not trust the search's own account. */
class CountingBoard extends GridBoard {
  tried = 0;
  slide(ply, move) {
    this.tried++;
    return super.slide(ply, move);
  }
}

function search(game, budget, seen = new Transpositions()) {
  const board = load(new CountingBoard(game.columns, game.rows, new Evaluation(WEIGHTS)), game);
  new Search(
    { board, fourChance: game.settings.fourChance, lossCost: 1e6, budget },
    seen,
  ).bestMove();
  return board.tried * board.moveCost;
}

describe('the search', () => {
  it('never works past its budget, on any size', () => {
    const seen = new Transpositions();
    const dealt = fc
      .tuple(fc.integer({ min: 2, max: 32 }), fc.integer({ min: 2, max: 32 }), fc.nat(100))
      .map(([columns, rows, percent]) => {
        const startTiles = Math.max(1, Math.floor((columns * rows * percent) / 100));
        return createGame({ size: `${columns}x${rows}`, startTiles, seed: 1 });
      });
    check(
      fc.property(
        fc.oneof(games(), dealt),
        fc.integer({ min: 1, max: 200_000 }),
        (game, budget) => {
          // Two passes over the four moves are free: one finds the legal ones, and one ranks them.
          expect(search(game, budget, seen)).to.be.at.most(budget + 8 * game.cells.length);
        },
      ),
    );
  });

  it('stops early when every line has ended', () => {
    expect(search(gameOf('2 2 / 64 128'), 1e9)).to.be.below(1000 * MAX_DEPTH);
  });

  it('does the same work and gives the same move, whatever was asked before', () => {
    const used = new Solver(WEIGHTS);
    const positions = fc.oneof(classicGames(11), games()).map(positionOf);
    check(
      fc.property(positions, fc.integer({ min: 1, max: 20_000 }), (position, budget) => {
        used.solve({ ...position, fourChance: 0.3 }, 20_000);
        expect(used.solve(position, budget)).to.eql(new Solver(WEIGHTS).solve(position, budget));
      }),
      100,
    );
  });
});

describe('the transposition table', () => {
  it('gives a value back only for the same key, and only until it is cleared', () => {
    const seen = new Transpositions();
    expect(seen.get(0, 0)).to.equal(undefined);
    seen.set(1, -2, 0.5);
    expect([seen.get(1, -2), seen.get(-2, 1)]).to.eql([0.5, undefined]);
    seen.clear();
    expect(seen.get(1, -2)).to.equal(undefined);
  });
});

describe('the effort', () => {
  const roomy = ranksOf(gameOf('4 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0').cells);
  const tight = ranksOf(gameOf('1024 512 256 128 / 8 16 32 64 / 4 2 0 0 / 0 0 0 0').cells);

  it('is the whole budget on a crowded board, and less on a roomy one', () => {
    expect(effort(tight, 1e6)).to.equal(1e6);
    expect(effort(roomy, 1e6)).to.be.below(1e5);
  });

  it('leaves a small budget whole', () => {
    expect(effort(roomy, 5000)).to.equal(5000);
  });
});
