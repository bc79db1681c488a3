import { expect } from 'chai';
import { createGame, fromRecord, reduce, toRecord } from '../../src/engine/index.ts';
import { allOr } from '../support/level.js';
import { at, boardOf, DIRECTIONS, expectSlid, keepPlaying, move, play } from './boards.js';

describe('a move', () => {
  const rows = [
    ['8 8 16 0', 'left', '16 16 0 0', 16],
    ['2 2 2 0', 'right', '0 0 2 4', 4],
    ['2 2 2 0', 'left', '4 2 0 0', 4],
    ['2 2 2 2', 'right', '0 0 4 4', 8],
    ['2 2 4 4', 'left', '4 8 0 0', 12],
    ['2 0 0 2', 'left', '4 0 0 0', 4],
    ['2 4 2 0', 'right', '0 2 4 2', 0],
    ['4 2 2 0', 'left', '4 4 0 0', 4],
  ];
  for (const [before, direction, after, score] of rows) {
    it(`turns ${before}, ${direction}, into ${after} for ${score} points`, () => {
      const game = move(at(`${before} / 0 0 0 0`), direction);
      expectSlid(game, `${after} / 0 0 0 0`);
      expect(game).to.include({ score, moves: 1 });
    });
  }

  it('slides the columns of a board that is not square', () => {
    const game = at('2 0 / 2 4 / 2 0');
    expectSlid(move(game, 'up'), '4 4 / 2 0 / 0 0');
    expectSlid(move(game, 'down'), '0 0 / 2 0 / 4 4');
  });

  it('is no move when it changes nothing, and uses no random number', () => {
    const game = at('2 4 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0');
    expect(move(game, 'left')).to.equal(game);
    expect(move(game, 'up')).to.equal(game);
    expect(boardOf(play(game, 'left up down'))).to.equal(boardOf(move(game, 'down')));
  });

  for (const value of [32768, 131072, 2 ** 30, 2 ** 40]) {
    it(`doubles ${value} exactly, and a record keeps it`, () => {
      const game = fromRecord(toRecord(move(at(`${value} ${value} / 0 0`), 'left')));
      expectSlid(game, `${value * 2} 0 / 0 0`);
      expect(game.score).to.equal(value * 2);
    });
  }

  it('is refused with an error that names the wrong argument', () => {
    const game = createGame();
    expect(() => move(game, 'north')).to.throw(RangeError, /direction.*"north"/);
    expect(() => reduce(game, { type: 'jump' })).to.throw(TypeError, /type.*"jump"/);
    expect(() => reduce(game)).to.throw(TypeError, /action/);
    expect(() => move({ cells: [2, 2, 0, 0] }, 'left')).to.throw(TypeError, /game/);
  });
});

describe('the end of a game', () => {
  it('comes on the move that leaves no direction', () => {
    const game = move(at('0 8 16 32 / 4 2 4 64 / 2 4 2 4 / 4 2 4 2'), 'left');
    expectSlid(game, '8 16 32 0 / 4 2 4 64 / 2 4 2 4 / 4 2 4 2');
    expect(game).to.include({ status: 'over', won: false });
    expect(keepPlaying(game)).to.equal(game);
  });

  it('does not come on a full board with a pair', () => {
    const game = move(at('0 8 16 32 / 4 2 4 64 / 2 4 2 128 / 4 2 4 128'), 'left');
    expect(game.cells).not.to.include(0);
    expect(game.status).to.equal('playing');
  });

  it('has come in a stuck position, where the ends of two rows are no pair', () => {
    expect(at('2 4 8 / 8 16 2').status).to.equal('over');
  });
});

describe('a win', () => {
  const won = move(at('4 4 0 0 / 0 0 0 0 / 0 0 0 0', { target: 8 }), 'left');

  it('deals its new tile, and pauses play', () => {
    expectSlid(won, '8 0 0 0 / 0 0 0 0 / 0 0 0 0');
    expect(won).to.include({ status: 'won', won: true });
    for (const direction of DIRECTIONS) expect(move(won, direction)).to.equal(won);
  });

  it('takes any tile of at least the target', () => {
    expect(move(at('8 8 / 0 0', { target: 10 }), 'left').status).to.equal('won');
    expect(move(at('4 4 / 0 0', { target: 10 }), 'left').status).to.equal('playing');
  });

  it('stays after going on', () => {
    const game = keepPlaying(won);
    expect(game).to.include({ status: 'playing', won: true, score: 8, moves: 1 });
    expect(keepPlaying(game)).to.equal(game);
  });

  it('does not pause again at a second target tile', () => {
    const game = play(at('4 4 0 0 / 0 0 0 4 / 4 0 0 0', { target: 8 }), 'left keepPlaying down');
    expect(game.cells.filter((value) => value === 8)).to.have.length(2);
    expect(game.status).to.equal('playing');
  });

  it('can come on the move that ends the game', () => {
    const game = move(at('1024 1024 8 16 / 4 2 4 32 / 2 4 2 4 / 4 2 4 2'), 'left');
    expect(game).to.include({ status: 'over', won: true, score: 2048 });
    expect(keepPlaying(game)).to.equal(game);
  });

  it('lies behind a position that holds the target, which plays on', () => {
    const game = at('8 0 / 4 4', { target: 8 });
    expect(game).to.include({ status: 'playing', won: true });
    expect(move(game, 'left').status).to.equal('playing');
  });

  it('never comes without a target', () => {
    const game = move(at('1024 1024 / 0 0', { target: 'none' }), 'left');
    expect(game).to.include({ status: 'playing', won: false });
  });
});

describe('new tiles', () => {
  const tilesOf = (settings) => createGame({ seed: 1, ...settings }).cells.filter(Boolean);

  it('are 9% to 11% fours, and use every empty cell about equally', () => {
    const counts = new Array(16).fill(0);
    let fours = 0;
    const [deals, tolerance] = allOr([20_000, 140], [4500, 66]);
    for (let seed = 0; seed < deals; seed++) {
      const { cells } = move(at('0 8 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0', { seed }), 'left');
      counts[cells.findLastIndex(Boolean)]++;
      if (cells.includes(4)) fours++;
    }
    expect(fours / deals).to.be.within(0.09, 0.11);
    for (const count of counts.slice(1)) expect(count).to.be.closeTo(deals / 15, tolerance);
  });

  it('number two at the start, or as many as startTiles says', () => {
    expect(tilesOf({})).to.have.length(2);
    expect(tilesOf({ startTiles: 1 })).to.have.length(1);
    expect(tilesOf({ size: '3x5', startTiles: 15 })).to.have.length(15);
  });

  it('follow fourChance', () => {
    const fours = (fourChance) =>
      tilesOf({ size: 32, startTiles: 1024, fourChance }).filter((value) => value === 4).length;
    expect(fours(0)).to.equal(0);
    expect(fours(0.5)).to.be.closeTo(512, 60);
    expect(fours(1)).to.equal(1024);
  });

  it('are not added to a position', () => {
    expect(boardOf(at('2 0 0 / 0 0 0', { startTiles: 3 }))).to.equal('2 0 0 / 0 0 0');
  });

  it('come from a fresh seed when none is given, which deals the same game again', () => {
    const game = createGame();
    const others = Array.from({ length: 999 }, () => createGame().settings.seed);
    expect(new Set([game.settings.seed, ...others]).size).to.equal(1000);
    expect(createGame(game.settings).cells).to.deep.equal(game.cells);
  });
});
