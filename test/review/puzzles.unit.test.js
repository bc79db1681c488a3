import { expect } from 'chai';
import { createGame, movesOf } from '../../src/engine/index.ts';
import { everyOutcome, fewestMoves, follow, puzzle, seeds, valueOf } from '../solver/model.js';
import { gameOf, legalMoves } from '../solver/positions.js';
import { allOr } from '../support/level.js';
import { after, playBlind, reviewOf } from './games.js';

const topScore = (game) => Math.max(...[...everyOutcome(game)].map(({ score }) => score));

describe('the review of a game with no new tiles', () => {
  const shape = { columns: 3, whole: 64, pieces: 5, extras: ['#'], spawnTiles: 0 };
  const solvable = (settings) =>
    seeds(40)
      .map((seed) => puzzle(seed, { ...shape, ...settings }))
      .filter(fewestMoves);

  for (const [maxMoves, extras] of [
    [7, ['#']],
    [null, ['#', 2, 4]],
  ]) {
    it(`marks just the move that put the target out of reach, with a limit of ${maxMoves}`, () => {
      const spoilt = solvable({ maxMoves, extras }).filter((start) => {
        const states = playBlind(start, 30);
        const reachable = states.map((game) => (fewestMoves(game) ? 1 : 0));
        const { chart, marks } = reviewOf(states.at(-1));
        expect(chart).to.eql(reachable);
        const moves = reachable.includes(0) ? [reachable.indexOf(0) - 1] : [];
        expect(marks.map(({ move }) => move)).to.eql(moves);
        for (const { move, better } of marks) {
          expect(fewestMoves(after(states[move], better))).to.equal(fewestMoves(states[move]));
        }
        return marks.length > 0;
      });
      expect(spoilt.length).to.be.at.least(2);
    });
  }

  it('marks nothing in a line that solved it', () => {
    const games = solvable({ maxMoves: 7 });
    expect(games.length).to.be.above(5);
    for (const start of games) {
      const { chart, marks } = reviewOf(follow(start));
      expect(marks).to.eql([]);
      expect(Math.min(...chart)).to.equal(1);
    }
  });

  for (const target of ['none', 4096]) {
    it(`charts the best score still to be had, when the target is ${target}`, () => {
      const marked = seeds(12).filter((seed) => {
        const states = playBlind(puzzle(seed, { ...shape, target, maxMoves: 5 }));
        const tops = states.map(topScore);
        const { chart, marks } = reviewOf(states.at(-1));
        expect(chart).to.eql(tops.map((top) => (tops[0] ? top / tops[0] : 1)));
        for (const { move, better } of marks) {
          expect(tops[move] - tops[move + 1]).to.be.at.least(tops[0] / 10);
          expect(topScore(after(states[move], better))).to.equal(tops[move]);
        }
        return marks.length > 0;
      });
      expect(marked.length).to.be.at.least(3);
    });
  }
});

describe('the review of a game with new tiles and a move limit', () => {
  const shape = { columns: 3, whole: 16, pieces: 4, extras: [2], maxMoves: 3 };
  const chanceOf = (game) =>
    game.ending ? Number(game.won) : Math.max(...legalMoves(game).map((d) => valueOf(game, d)));

  it('charts the chance of the target, and marks a move that gave up the last of it', () => {
    const spoilt = seeds(25).filter((seed) => {
      const states = playBlind(puzzle(seed, shape));
      const end = states.at(-1);
      const { chart, marks } = reviewOf(end);
      states.forEach((game, move) => expect(chart[move]).to.be.closeTo(chanceOf(game), 1e-6));
      if (end.won) expect(marks).to.eql([]);
      const fatal = movesOf(end).findIndex(
        (played, move) => chanceOf(states[move]) >= 0.05 && valueOf(states[move], played) === 0,
      );
      if (fatal >= 0) expect(marks.map(({ move }) => move)).to.eql([fatal]);
      return fatal >= 0;
    });
    expect(spoilt.length).to.be.at.least(3);
  });

  it('marks nothing in a line that won by luck', () => {
    const gambles = seeds(allOr(25, 12))
      .map((seed) => puzzle(seed, shape))
      .flatMap((start) =>
        legalMoves(start)
          .filter((direction) => chanceOf(start) - valueOf(start, direction) > 0.3)
          .map((direction) => after(start, direction)),
      );
    const lucky = gambles.filter((game) => follow(game).won);
    expect(lucky.length).to.be.at.least(2);
    for (const game of lucky) {
      expect(reviewOf(game).marks).to.have.length(1);
      expect(reviewOf(follow(game)).marks).to.eql([]);
    }
  });

  it('marks a last move that left points on the board, and does not call the end a loss', () => {
    const game = after(gameOf('64 64 0 / 2 0 0 / 0 0 0', { maxMoves: 1, seed: 1 }), 'down');
    const { chart, marks } = reviewOf(game);
    expect(marks).to.eql([{ move: 0, played: 'down', better: 'right' }]);
    expect(chart.at(-1)).to.equal(1);
  });

  it('shows a game as lost once its tiles are too small to make the target in time', () => {
    const states = playBlind(createGame({ seed: 1, size: 6, maxMoves: 40, target: 128 }));
    const { chart } = reviewOf(states.at(-1));
    expect(chart[0]).to.equal(1);
    expect(chart.slice(-18)).to.eql(new Array(18).fill(0));
  });
});
