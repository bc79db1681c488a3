import { expect } from 'chai';
import { createGame } from '../../src/engine/index.ts';
import { DIRECTIONS } from '../../src/engine/slide.ts';
import { advise } from '../../src/solver/advise.ts';
import { bestMove } from '../../src/solver/index.ts';
import { allOr } from '../support/level.js';
import { everyOutcome, fewestMoves, follow, puzzle, seeds, valueOf } from './model.js';
import { gameOf } from './positions.js';

const changed = (game, settings) => createGame({ ...game.settings, ...settings });
const topScore = (game) => Math.max(...[...everyOutcome(game)].map(({ score }) => score));

describe('with no new tiles, the solver', () => {
  const shapes = [
    { columns: 3, whole: 64, pieces: 5 },
    { columns: 4, whole: 128, pieces: 6, extras: [4] },
    { columns: 4, whole: 128, pieces: 5, extras: ['#', '#'] },
    { columns: 5, rows: 3, whole: 256, pieces: 6, extras: ['#'] },
  ];
  const puzzles = (count) =>
    shapes.flatMap((shape) =>
      seeds(count).map((seed) => puzzle(seed, { ...shape, spawnTiles: 0 })),
    );

  it('solves every solvable puzzle in the fewest moves, with a tight limit, a loose one or none', () => {
    const long = { columns: 4, whole: 256, pieces: 8, extras: ['#', '#'], spawnTiles: 0 };
    const lengths = [...puzzles(12), ...seeds(12).map((seed) => puzzle(seed, long))].flatMap(
      (game) => {
        const fewest = fewestMoves(game);
        if (!fewest) return [];
        for (const maxMoves of [fewest, fewest + 5, null]) {
          const end = follow(changed(game, { maxMoves }), {}, fewest);
          expect(end.won, `${game.settings.position}, limit ${maxMoves}`).to.equal(true);
        }
        return [fewest];
      },
    );
    expect(lengths.length).to.be.above(30);
    expect(Math.max(...lengths)).to.be.at.least(12);
  });

  it('makes the highest score when the target is none, already made, or out of reach', () => {
    for (const game of puzzles(4)) {
      const { position } = game.settings;
      const top = topScore(changed(game, { maxMoves: 4, target: 'none' }));
      for (const target of ['none', 8, 4096]) {
        if (target === 8 && Math.max(...game.cells) < 8) continue;
        const end = follow(changed(game, { maxMoves: 4, target }));
        expect(end.score, `${position}, target ${target}`).to.equal(top);
      }
    }
  });

  for (const budget of [1, 40, undefined]) {
    it(`calls a game without a limit pointless in the end, at ${budget ?? 'the default'}`, () => {
      for (const start of puzzles(3).map((game) => changed(game, { target: 'none' }))) {
        let game = start;
        while (!advise(game, { budget }).pointless) {
          game = follow(game, { budget }, game.moves + 1);
          expect(game.moves, start.settings.position).to.be.below(100);
        }
        if (!budget) expect(game.score).to.equal(topScore(start));
      }
    });
  }

  it('knows that equal tiles on two sides of a wall never meet, and still gives a move', () => {
    const game = gameOf('2 # 2 / 0 # 0', { spawnTiles: 0 });
    expect(advise(game)).to.eql({ direction: 'down', pointless: true });
    expect(advise(changed(game, { maxMoves: 9 })).pointless).to.equal(false);
  });

  it('takes a target that is no power of two as the next tile up', () => {
    const game = puzzle(1, { ...shapes[0], spawnTiles: 0 });
    const fewest = fewestMoves(game);
    expect(follow(changed(game, { target: 33, maxMoves: fewest })).won).to.equal(true);
  });
});

describe('with new tiles and a move limit, the solver', () => {
  /** Gives how many of the games had a better and a worse move, so that the choice mattered. */
  function expectBestValues(games) {
    return games.filter((game) => {
      const values = DIRECTIONS.map((direction) => valueOf(game, direction));
      const best = Math.max(...values);
      if (best < 0) return false;
      const chosen = values[DIRECTIONS.indexOf(bestMove(game))];
      expect(chosen, game.settings.position).to.be.closeTo(best, 1e-7);
      return values.some((value) => value >= 0 && value < best - 1e-7);
    }).length;
  }

  const shapes = [
    { columns: 3, whole: 16, pieces: 4, extras: [2], maxMoves: 3 },
    { columns: 3, whole: 32, pieces: 4, extras: ['#', 2, 4], maxMoves: 4 },
    { columns: 3, rows: 2, whole: 16, pieces: 3, maxMoves: 3, extras: [2], fourChance: 0.5 },
    { columns: 3, whole: 16, pieces: 3, extras: ['#', 2, 4], maxMoves: 3, spawnTiles: 2 },
    { columns: 4, whole: 32, pieces: 3, extras: [2, 2, 4, 4, 8, 8, 2], maxMoves: 3 },
  ];
  for (const shape of allOr(shapes, shapes.slice(0, 3))) {
    const games = (settings) => seeds(12).map((seed) => puzzle(seed, { ...shape, ...settings }));

    it(`takes the best chance in ${JSON.stringify(shape)}`, () => {
      expect(expectBestValues(games())).to.be.at.least(3);
    });

    it('takes the most points there, with no target', () => {
      expect(expectBestValues(games({ target: 'none', maxMoves: 3 }))).to.be.at.least(3);
    });
  }

  it('wins at once when it could also win later', () => {
    for (const maxMoves of [2, 10, 1000]) {
      const game = gameOf('64 0 0 0 / 64 0 0 0 / 32 32 0 0 / 0 0 0 0', { target: 128, maxMoves });
      expect(follow(game)).to.include({ ending: 'target', moves: 1 });
    }
  });

  it('counts the moves already made, and does not fear a stuck board after the last', () => {
    // Across scores 128 and is stuck. Up or down scores 8 and lives.
    const game = gameOf('4 8 16 / 4 64 64', { fourChance: 0, maxMoves: 50 });
    expect(bestMove(game)).to.be.oneOf(['up', 'down']);
    expect(bestMove({ ...game, moves: 49 })).to.be.oneOf(['left', 'right']);
  });

  it('reaches a target that is at first too far off to see', () => {
    const game = createGame({ seed: 'far', target: 256, maxMoves: 200 });
    expect(follow(game, { budget: 20_000 }).ending).to.equal('target');
  });
});
