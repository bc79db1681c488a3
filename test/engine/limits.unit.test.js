import { expect } from 'chai';
import { createGame, fromRecord, reduce, toRecord } from '../../src/engine/index.ts';
import { whyUnreachable } from '../../src/engine/reach.ts';
import { MAX_MOVES } from '../../src/engine/record.ts';
import { fromSnapshot, toSnapshot } from '../../src/engine/snapshot.ts';
import { at, move, play, playUntil, undo } from './boards.js';

const settingsOf = (settings) => createGame({ seed: 'test', ...settings }).settings;
const puzzle = (settings) => at('4 4 0 / 0 0 8', { target: 16, spawnTiles: 0, ...settings });

describe('an ordinary game', () => {
  it('has the six settings and no more, however its rules are spelled out', () => {
    const plain = settingsOf({});
    expect(Object.keys(plain)).to.have.length(6);
    for (const limit of [Infinity, 'none', ' NONE ', '', null]) {
      expect(settingsOf({ maxMoves: limit, timeLimit: limit, spawnTiles: '1' })).to.eql(plain);
    }
  });
});

describe('a wall', () => {
  it('stops tiles, and keeps equal ones apart', () => {
    const game = at('0 2 # 0 2 2 / 0 0 0 0 0 0', { spawnTiles: 0 });
    expect(move(game, 'left').cells.slice(0, 6)).to.eql([2, 0, -1, 4, 0, 0]);
    expect(move(game, 'right').cells.slice(0, 6)).to.eql([0, 2, -1, 0, 0, 4]);
  });

  it('can leave a game stuck with a cell still empty', () => {
    expect(at('0 # 2 / # 2 4')).to.include({ status: 'over', ending: 'stuck' });
  });

  it('is read as people write it, and from game.cells', () => {
    const spellings = [
      '2 # / . 4',
      '2 ＃\n0 4',
      '2;#\r\n0;4',
      '"2","#"\n"0","4"',
      '| 2 | # |\n|---|---|\n|   | 4 |',
      '| 2 | \\# |\n|---|---|\n| 0 | 4 |',
      '[[2,"#"],[0,4]]',
      '2 −1 / 0 4',
      [2, '#', 0, 4],
      at('2 # / 0 4').cells,
    ];
    for (const position of spellings) expect(at(position).settings.position).to.equal('2 # / 0 4');
  });

  it('with no tile beside it, leaves the board to be dealt its start tiles', () => {
    const tiles = (settings) => at('# 0 0 / 0 # 0', settings).cells.filter((value) => value > 0);
    expect(tiles()).to.have.length(2);
    expect(tiles({ startTiles: 4 })).to.have.length(4);
    expect(() => tiles({ startTiles: 5 })).to.throw(RangeError, /startTiles.*not walls, not 5/);
  });

  it('is refused when it leaves no room to play', () => {
    for (const position of ['# # / # #', '# # / # 0']) {
      expect(() => at(position)).to.throw(RangeError, 'its walls leave no room');
    }
  });

  it('lowers the default target, as a smaller board does', () => {
    expect(at('0 0 0 / 0 # 0 / 0 0 0').settings.target).to.equal(128);
    expect(at('0 0 / # #').settings.target).to.equal(8);
  });
});

describe('a move limit', () => {
  it('ends the game at its last move, and undo leads back', () => {
    const over = play(puzzle({ maxMoves: 2 }), 'left right');
    expect(over).to.include({ status: 'over', ending: 'moves', won: false });
    expect(move(over, 'left')).to.equal(over);
    expect(undo(over)).to.include({ status: 'playing', ending: null, moves: 1 });
  });

  it('ends the game at a win, on its last move too, and undo takes the win back', () => {
    for (const maxMoves of [2, 9]) {
      const won = play(puzzle({ maxMoves }), 'right down');
      expect(won).to.include({ status: 'over', ending: 'target', won: true });
      expect(play(won, 'keepPlaying')).to.equal(won);
      expect(undo(won)).to.include({ status: 'playing', won: false });
      expect(play(won, 'undo down')).to.include({ ending: 'target', justWon: true });
    }
  });

  it('holds where the history has just been packed', () => {
    const over = playUntil(createGame({ size: 6, seed: 1, maxMoves: 255 }), 255);
    expect(fromRecord(toRecord(over))).to.include({ ending: 'moves' });
    expect(undo(over)).to.include({ status: 'playing', moves: 254 });
  });
});

describe('the end action', () => {
  it('ends a game for good', () => {
    const ended = play(puzzle(), 'left end');
    expect(ended).to.include({ status: 'over', ending: 'ended', moves: 1 });
    expect(play(ended, 'undo down keepPlaying end')).to.equal(ended);
  });

  it('keeps a win, and the ending of a game that was over', () => {
    expect(play(puzzle(), 'right down end')).to.include({ ending: 'ended', won: true });
    const over = play(puzzle({ maxMoves: 1 }), 'left end');
    expect(undo(over)).to.equal(over).and.include({ ending: 'moves' });
  });

  it('takes the reason time only from a timed game', () => {
    const time = { type: 'end', reason: 'time' };
    expect(reduce(puzzle({ timeLimit: 60 }), time).ending).to.equal('time');
    expect(() => reduce(puzzle(), time)).to.throw(RangeError, /reason.*timeLimit/);
    expect(() => reduce(puzzle(), { type: 'end', reason: 'stuck' })).to.throw(RangeError);
  });
});

describe('a time limit', () => {
  const SPELLINGS = {
    120: [120, '2m', '2:00', '02:00', '0:02:00', '2 : 00', '２：００', '2 Minutes', '2\u00a0min.'],
    90: ['90s', '90 sec', '90 seconds', '1m30s', '1m30', '1 min, 30 s', '1.5m', '1,5 min', '1:30'],
    246: ['4.1m'],
    3600: ['1h', '1 hour', '60:00', '1:00:00', '3,600', '3 600 s', '3,600s'],
    5400: ['1h30', '1h 30m', '1 hour and 30 minutes', '90:00'],
    86400: ['24h'],
  };
  for (const [seconds, spellings] of Object.entries(SPELLINGS)) {
    it(`of ${seconds} seconds is read as people type it`, () => {
      for (const timeLimit of spellings) {
        expect(settingsOf({ timeLimit }).timeLimit, timeLimit).to.equal(Number(seconds));
      }
    });
  }

  it('is refused when it is none, or could mean two things', () => {
    const bad = [0, -5, '-2m', '0:00', 2.5, '2.30', '2.00', '2:5', '2:60', 120_000, '500ms'];
    for (const timeLimit of [...bad, 'm', '.', '1.500m', '2 months', '30s 1m', '1m 1m', '25h']) {
      expect(() => settingsOf({ timeLimit }), `${timeLimit}`).to.throw(RangeError, /timeLimit/);
    }
  });
});

describe('a bad rule', () => {
  it('throws an error that names it', () => {
    const bad = { maxMoves: [0, -1, 2.5, 'four'], spawnTiles: [-1, 1.5, 17, 'none'] };
    for (const [name, values] of Object.entries(bad)) {
      for (const value of values) {
        expect(() => settingsOf({ [name]: value })).to.throw(RangeError, name);
      }
    }
    expect(settingsOf({ spawnTiles: 16 }).spawnTiles).to.equal(16);
  });
});

describe('what keeps a target out of reach', () => {
  it('is named', () => {
    const obstacle = (settings) => whyUnreachable(puzzle(settings).settings);
    expect(obstacle({ maxMoves: 1 })).to.equal(undefined);
    expect(obstacle({ target: 32 })).to.equal('spawnTiles');
    expect(obstacle({ target: 32, spawnTiles: 1, maxMoves: 3 })).to.equal('maxMoves');
    expect(obstacle({ target: 32, spawnTiles: 1, maxMoves: 4 })).to.equal(undefined);
    expect(obstacle({ target: 64, position: '2 # # / 0 0 #', spawnTiles: 1 })).to.equal('size');
  });
});

describe('a snapshot under rules', () => {
  const reopened = (game) => fromSnapshot(JSON.parse(JSON.stringify(toSnapshot(game))));
  const aged = (settings) => ({ ...at('4 4 # / 0 0 8', settings), moves: MAX_MOVES + 1 });

  it('keeps its walls and its ending', () => {
    const games = {
      moves: move(aged({ maxMoves: MAX_MOVES + 2 }), 'down'),
      target: move(aged({ maxMoves: MAX_MOVES + 9, position: '4 4 # / 0 0 2', target: 8 }), 'left'),
      ended: play(aged(), 'end'),
    };
    for (const [ending, game] of Object.entries(games)) {
      expect(reopened(game)).to.deep.include({ status: 'over', ending, cells: game.cells });
    }
  });

  it('is refused when a wall has moved', () => {
    expect(() => reopened({ ...aged(), cells: [4, 4, 0, -1, 0, 8] })).to.throw('damaged');
  });
});
