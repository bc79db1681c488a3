import { expect } from 'chai';
import fc from 'fast-check';
import { createGame } from '../../src/engine/index.ts';
import { readPosition } from '../../src/solver/arguments.ts';
import { MAX_DEPTH, slideCost } from '../../src/solver/board.ts';
import { effort } from '../../src/solver/effort.ts';
import { Evaluation } from '../../src/solver/evaluation.ts';
import { GridBoard } from '../../src/solver/grid-board.ts';
import { Search } from '../../src/solver/search.ts';
import { Solver } from '../../src/solver/solver.ts';
import { Transpositions } from '../../src/solver/transpositions.ts';
import { WEIGHTS } from '../../src/solver/weights.ts';
import { check } from '../support/property.js';
import { classicGames, gameOf, games, load, positionOf, ranksOf, ruledGames } from './positions.js';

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
  new Search({ board, fourChance: game.settings.fourChance, lossCost: 1e6, budget }, seen).rate();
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

describe('the solver, under any rules', () => {
  const largest = fc
    .record({
      startTiles: fc.constantFrom(2, 500),
      spawnTiles: fc.constantFrom(0, 2, 16, 17, 500, 1024),
      fourChance: fc.constantFrom(0, 0.1),
      maxMoves: fc.constantFrom(null, 3, 40),
    })
    .map((rules) => createGame({ ...rules, size: 32, target: 64, seed: 1 }));
  const positions = fc.oneof(ruledGames(), largest).map(readPosition);
  const budgets = fc.integer({ min: 1, max: 30_000 });

  it('never works past its budget', () => {
    const solver = new Solver(WEIGHTS);
    let board;
    solver.boardFor = ({ columns, rows, ranks }) =>
      (board = new CountingBoard(columns, rows, solver.evaluation, ranks));
    check(
      fc.property(positions, budgets, (position, budget) => {
        expect(solver.solve(position, budget).work).to.be.at.most(budget);
        // Each search has a free first look at the four moves, and there are fewer than 40 searches.
        expect((board.tried - 160) * slideCost(board)).to.be.at.most(budget);
      }),
      200,
    );
  });

  it('does the same work and gives the same move, whatever was asked before', () => {
    const used = new Solver(WEIGHTS);
    check(
      fc.property(positions, budgets, (position, budget) => {
        used.solve({ ...position, fourChance: 0.3 }, 5000);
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
