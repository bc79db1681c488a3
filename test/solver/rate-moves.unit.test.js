import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, reduce } from '../../src/engine/index.ts';
import { DIRECTIONS } from '../../src/engine/slide.ts';
import { bestMove, rateMoves } from '../../src/solver/index.ts';
import { check } from '../support/property.js';
import { everyOutcome, fewestMoves, puzzle, seeds, valueOf } from './model.js';
import { classicGames, gameOf, games, legalMoves, ruledGames } from './positions.js';

const after = (game, direction) => reduce(game, { type: 'move', direction });

describe('rateMoves', () => {
  const anyGame = fc.oneof(games(), classicGames(17), ruledGames(), ruledGames());
  const budgets = fc.constantFrom(1, 50, 3000);

  it('gives a finite number for each move that the engine allows, and null for the rest', () => {
    check(
      fc.property(anyGame, budgets, (game, budget) => {
        const ratings = rateMoves(game, { budget });
        const legal = legalMoves(game);
        expect(Object.keys(ratings)).to.eql([...DIRECTIONS]);
        for (const direction of DIRECTIONS) {
          if (legal.includes(direction)) expect(ratings[direction]).to.be.finite;
          else expect(ratings[direction]).to.equal(null);
        }
      }),
      300,
    );
  });

  it('puts bestMove highest, and first among equals, under any rules', () => {
    check(
      fc.property(anyGame, budgets, (game, budget) => {
        const ratings = rateMoves(game, { budget });
        const top = Math.max(...Object.values(ratings).filter((rating) => rating !== null));
        const first = DIRECTIONS.find((direction) => ratings[direction] === top) ?? null;
        expect(bestMove(game, { budget })).to.equal(first);
      }),
      600,
    );
  });

  it('gives the same numbers whatever the seed', () => {
    check(
      fc.property(ruledGames(), budgets, (game, budget) => {
        const reseeded = createGame({ ...game.settings, seed: 2 });
        expect(rateMoves(reseeded, { budget })).to.eql(rateMoves(game, { budget }));
      }),
      100,
    );
  });

  it('rates a move that is sure to lose below one that lives', () => {
    const { left, right } = rateMoves(gameOf('2 64 4 / 16 16 128', { fourChance: 0 }));
    expect(left).to.be.below(right);
  });

  it('gives the points to expect from each of the last moves of a limit', () => {
    for (const seed of seeds(6)) {
      const game = puzzle(seed, { columns: 3, whole: 16, pieces: 4, maxMoves: 3, target: 'none' });
      const ratings = rateMoves(game);
      for (const direction of legalMoves(game)) {
        expect(ratings[direction]).to.be.closeTo(valueOf(game, direction), 1e-7);
      }
    }
  });
});

describe('rateMoves, with no new tiles,', () => {
  const shape = { columns: 3, whole: 64, pieces: 5, extras: ['#'], spawnTiles: 0 };

  it('gives 0 to a move that spoils the puzzle, and more to a shorter solution', () => {
    const met = { spoilt: 0, longer: 0 };
    for (const game of seeds(30).map((seed) => puzzle(seed, { ...shape, maxMoves: 7 }))) {
      const fewest = fewestMoves(game);
      if (!fewest) continue;
      const ratings = rateMoves(game);
      for (const direction of legalMoves(game)) {
        const length = fewestMoves(after(game, direction));
        const rating = ratings[direction];
        if (length === fewest) expect(rating).to.equal(1);
        else if (length) expect(rating).to.be.above(0.99).and.below(1);
        else expect(rating).to.equal(0);
        if (length !== fewest) met[length ? 'longer' : 'spoilt']++;
      }
    }
    expect(Math.min(met.spoilt, met.longer)).to.be.at.least(5);
  });

  it('gives the most points that each move leaves, when there is no target', () => {
    for (const seed of seeds(12)) {
      const game = puzzle(seed, { ...shape, target: 'none', maxMoves: seed % 2 ? 3 : null });
      const ratings = rateMoves(game);
      for (const direction of legalMoves(game)) {
        const scores = [...everyOutcome(after(game, direction))].map(({ score }) => score);
        expect(ratings[direction]).to.be.closeTo(Math.max(...scores), 1e-4);
      }
    }
  });
});
