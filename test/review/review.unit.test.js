import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, movesOf, reduce } from '../../src/engine/index.ts';
import { Timeline } from '../../src/engine/timeline.ts';
import { Findings } from '../../src/review/findings.ts';
import { Job } from '../../src/review/job.ts';
import { momentOf } from '../../src/review/moment.ts';
import { follow, seeds } from '../solver/model.js';
import { gameOf, legalMoves, ranksOf, ruledGames } from '../solver/positions.js';
import { allOr } from '../support/level.js';
import { check } from '../support/property.js';
import { after, playBlind, reviewOf } from './games.js';

/** Left opens the board with a run of merges. Right is stuck wherever the new tile falls. */
const FORK = '64 16 16 128 / 512 32 256 8 / 8 16 8 16 / 2 4 2 4';

describe('a review', () => {
  it('has a whole chart and only legal, different marks, under any rules', () => {
    check(
      fc.property(ruledGames(), fc.nat(3), (start, moves) => {
        const states = playBlind(start, moves);
        const end = states.at(-1);
        const { progress, chart, marks } = reviewOf(end);
        expect(progress).to.equal(1);
        expect(chart).to.have.length(Math.max(2, states.length));
        for (const height of chart) expect(height).to.be.within(0, 1);
        for (const { move, played, better } of marks) {
          expect(played).to.equal(movesOf(end)[move]);
          expect(better).to.be.oneOf(legalMoves(states[move])).and.not.equal(played);
        }
      }),
      40,
    );
  });

  it('marks the move that lost the game, where the chart falls', () => {
    const lost = after(gameOf(FORK, { seed: 1 }), 'right');
    expect(lost.ending).to.equal('stuck');
    const { chart, marks } = reviewOf(lost);
    expect(marks).to.eql([{ move: 0, played: 'right', better: 'left' }]);
    expect(chart[0]).to.be.above(0.3);
    expect(chart[1]).to.equal(0);
  });

  it('judges a gamble the same whether it paid or not', () => {
    // Now right lives if the new tile is a 4.
    const position = FORK.replace('512', '4');
    const ends = seeds(12).map((seed) =>
      after(gameOf(position, { seed, fourChance: 0.3 }), 'right'),
    );
    const [paid, failed] = [null, 'stuck'].map((ending) =>
      reviewOf(ends.find((game) => game.ending === ending)),
    );
    expect(paid.marks).to.have.length(1).and.eql(failed.marks);
    expect(paid.chart[0]).to.equal(failed.chart[0]);
  });

  it('finds no fault with good play, and shows it as safe', () => {
    const { chart, marks } = reviewOf(follow(createGame({ seed: 'good' }), {}, allOr(12, 6)));
    expect(marks).to.eql([]);
    expect(Math.min(...chart)).to.be.above(0.9);
  });

  it('never marks the winning move, even one that leaves the board stuck', () => {
    const endWith = (target) =>
      after(createGame({ position: '2 8 4 / 16 16 8', fourChance: 1, target, seed: 1 }), 'right');
    expect(endWith(32)).to.include({ ending: 'stuck', won: true });
    expect(reviewOf(endWith(64)).marks).to.have.length(1);
    const { chart, marks } = reviewOf(endWith(32));
    expect(marks).to.eql([]);
    expect(chart.at(-1)).to.equal(1);
  });

  it('does not take a game that was ended from outside for lost', () => {
    const ended = reduce(after(createGame({ seed: 1 }), 'left', 'up'), { type: 'end' });
    expect(reviewOf(ended).chart.at(-1)).to.be.above(0.9);
  });

  it('works from the end, and finds the same however often it pauses', () => {
    const game = playBlind(
      createGame({ size: allOr(3, '2x3'), seed: 'pauses', target: 'none' }),
    ).at(-1);
    const reports = [];
    const job = new Job(game, (review) => reports.push(review));
    let tasks = 1;
    while (!job.work(0)) tasks++;
    expect(tasks).to.be.above(game.moves);
    expect(reports.at(-1)).to.eql(reviewOf(game));
    expect(reports[0].chart[0]).to.equal(null);
    reports.slice(0, -1).forEach(({ progress, chart }, index) => {
      expect(progress)
        .to.be.below(1)
        .and.at.most(reports[index + 1].progress);
      expect(chart.lastIndexOf(null) + 1).to.equal(chart.filter((y) => y === null).length);
    });
  });

  it('gives a long game on the largest board a chart of a fixed length', () => {
    const game = playBlind(createGame({ size: 32, seed: 1, target: 'none' }), allOr(600, 150)).at(
      -1,
    );
    expect(reviewOf(game)).to.eql({ progress: 1, chart: new Array(121).fill(1), marks: [] });
  });
});

describe('the marks', () => {
  function marksOf(costs) {
    const findings = new Findings(0, 1000);
    for (const [move, cost] of costs) findings.addFault(move, 0, { better: 1, cost });
    return findings.toReview(true).marks.map(({ move }) => move);
  }

  it('are the five costliest faults, in the order of play', () => {
    const costs = [0.5, 0.9, 0.4, 1, 0.6, 0.45, 0.7].map((cost, at) => [700 - 100 * at, cost]);
    expect(marksOf(costs)).to.eql([100, 300, 400, 600, 700]);
  });

  it('are one for each slip', () => {
    const costs = [0.5, 0.6, 0.9, 0.5, 0.4].map((cost, at) => [[99, 80, 75, 72, 60][at], cost]);
    expect(marksOf(costs)).to.eql([75, 99]);
  });
});

describe("a game's past", () => {
  it('gives every moment and move in any order, across checkpoints', () => {
    const states = playBlind(createGame({ size: 6, seed: 'past', target: 'none' }), 6 * 255);
    const end = states.at(-1);
    const played = movesOf(end).map((name) => ['up', 'right', 'down', 'left'].indexOf(name));
    const past = new Timeline(end);
    expect(momentOf(past.at(6 * 255)).ranks).to.eql(ranksOf(end.cells));
    const moves = fc.oneof(fc.nat(end.moves - 1), fc.constantFrom(254, 255, 256));
    check(
      fc.property(moves, (move) => {
        const { cells, score } = states[move];
        expect(momentOf(past.at(move))).to.deep.include({
          ranks: ranksOf(cells),
          score,
          moves: move,
        });
        expect(past.playedAt(move)).to.equal(played[move]);
      }),
    );
  });
});
