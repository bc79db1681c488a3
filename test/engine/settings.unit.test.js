import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, fromRecord, toRecord, verify } from '../../src/engine/index.ts';
import { forAll } from '../support/property.js';
import { thrownBy } from './boards.js';

const read = (name, value) => createGame({ [name]: value }).settings[name];
const NAMES = ['size', 'target', 'seed', 'position', 'startTiles', 'fourChance'];
const square = (side, value) => new Array(side).fill(`${value} `.repeat(side).trim()).join(' / ');

describe('settings', () => {
  it("default to the original game's, as plain JSON", () => {
    const game = createGame({ seed: 'a' });
    expect(game).to.include({ columns: 4, rows: 4, score: 0, moves: 0, won: false });
    expect(JSON.parse(JSON.stringify(game.settings))).to.deep.equal({
      size: 4,
      target: 2048,
      seed: 'a',
      position: null,
      startTiles: 2,
      fourChance: 0.1,
    });
  });

  it('take null, undefined and blank text for the default', () => {
    for (const blank of [null, undefined, '', ' \n']) {
      const blanks = Object.fromEntries(NAMES.map((name) => [name, blank]));
      expect(createGame({ ...blanks, seed: 1 })).to.deep.equal(createGame({ seed: 1 }));
    }
  });

  it('lower the default target on a board too small for 2048', () => {
    const targets = [2, '2x3', 3, '2x5', '3x4', 32].map((size) => createGame({ size }).settings);
    expect(targets.map(({ target }) => target)).to.deep.equal([8, 32, 256, 512, 2048, 2048]);
  });

  it('give columns before rows', () => {
    expect(createGame({ size: '4x6' })).to.include({ columns: 4, rows: 6 });
  });

  it("let a position's shape override the size", () => {
    const game = createGame({ size: 8, position: '2 0 0 / 0 0 0' });
    expect(game).to.include({ columns: 3, rows: 2 });
    expect(game.settings).to.include({ size: '3x2', target: 32 });
  });

  it('are refused when they are not an object', () => {
    for (const settings of [null, 5, 'size=5']) {
      expect(() => createGame(settings)).to.throw(TypeError, /settings/);
    }
  });
});

describe('a setting as people type it', () => {
  const meanings = [
    ['size', 5, [5, '5', ' 5 ', '5x5', '5 X 5', '５', '\u00a05\n']],
    ['size', '4x6', ['4x6', '4 × 6', '4X6', '4*6', '4 by 6', '４ｘ６']],
    ['size', '2x32', ['2x32']],
    [
      'target',
      2048,
      [2048, '2,048', '2 048', '2\u202f048', "2'048", '2048.0', '２０４８', '\u202d2048\u202c'],
    ],
    ['target', 1048576, ['1,048,576']],
    ['target', 'none', ['none', ' None ', 'NONE']],
    ['seed', '42', [42, '42', ' 42\n']],
    ['seed', '0', [0]],
    ['seed', 'a\u200b', ['a\u200b']],
    ['seed', 'Caf\u00e9  au lait', ['Cafe\u0301  au lait']],
    ['startTiles', 16, [16, '16', '+16']],
    ['fourChance', 0.5, [0.5, '.5', '0,5', '0,500', '50%', '50 %', '５０％']],
    ['fourChance', 0.007, ['0.7%', '0,7%', '7e-3']],
    ['fourChance', 0, [0, -0, '0%']],
    ['fourChance', 1, [1, '100%']],
    [
      'position',
      '2 0 4 / 0 8 0',
      [
        '2 0 4/0 8 0',
        '2,0,4/0,8,0',
        '2, 0, 4,\n0, 8, 0,',
        '\r\n  2  0  4\r\n\r\n  0  8  0\r\n',
        '2\t0\t4\n0\t8\t0',
        '2 0 4 /\n0 8 0 /',
        '２，０，４／０，８，０',
      ],
    ],
  ];
  for (const [name, meaning, spellings] of meanings) {
    it(`reads ${name} ${JSON.stringify(meaning)}`, () => {
      for (const typed of spellings) expect(read(name, typed), typed).to.equal(meaning);
    });
  }

  it('keeps the letter case of a seed', () => {
    const deal = (seed) => createGame({ seed, startTiles: 8 }).cells;
    expect(deal('monday')).not.to.deep.equal(deal('Monday'));
  });

  it('takes the largest position, and a record holds it', () => {
    const position = square(32, 2 ** 40);
    expect(fromRecord(toRecord(createGame({ position }))).settings.position).to.equal(position);
  });
});

describe('a bad setting', () => {
  it('is named when it is unknown, by verify too', () => {
    const record = toRecord(createGame({ seed: 1 }));
    for (const name of ['maxUndos', 'max-moves', 'Size']) {
      for (const call of [createGame, (settings) => verify(record, settings)]) {
        expect(() => call({ seed: 1, [name]: 4 })).to.throw(TypeError, `not "${name}"`);
      }
    }
  });

  const refused = {
    size: [1, 33, 0, -4, 4.5, NaN, Infinity, 'big', '4x', 'x4', '4x1', '4x4x4', '4 6', '0x10'],
    target: [7, 0, -8, 8.5, 2 ** 53, '2k', '20,48', '2.048', '0x800', '2048 points'],
    seed: ['x'.repeat(20_001)],
    startTiles: [0, 17, 1.5, 'two'],
    fourChance: [-0.1, 1.1, 10, '101%', '%', '1/10', 'half', NaN],
    position: [
      '0 0 / 0 0',
      '2 2',
      '2 / 2',
      '2 2 / 2',
      '2 3 / 0 0',
      '2 1 / 0 0',
      '2 -2 / 0 0',
      '2 x / 0 0',
      '2,,2 / 0,,0',
      '1,024 0 / 0 0 0',
      `${2 ** 41} 0 / 0 0`,
      `${2 ** 40 - 1} 0 / 0 0`,
      square(33, 2),
    ],
  };
  for (const [name, values] of Object.entries(refused)) {
    it(`${name} throws a short error that names it`, () => {
      for (const value of values) {
        expect(() => read(name, value), `${value}`).to.throw(RangeError, name);
        expect(thrownBy(() => read(name, value)).message).to.have.length.below(250);
      }
      for (const value of [true, {}, name === 'position' ? new Set([4]) : [4], Symbol()]) {
        expect(() => read(name, value)).to.throw(TypeError, name);
      }
    });
  }

  it('is not guessed at: 10.000 is ten thousand in much of the world, and not ten', () => {
    expect(() => read('target', '10.000')).to.throw(RangeError, 'target');
  });

  it("is not guessed at: a spreadsheet's blank cells do not close up into a smaller board", () => {
    expect(() => read('position', '2\t\t4\n8\t\t2')).to.throw(RangeError, 'position');
  });
});

describe('any text as a setting', () => {
  const pieces = [...'0122448 ,./x%-e\n\t×２', '16', '1024', 'none', ' / ', '\u0301', '\ud800'];
  const anyText = fc.oneof(
    { arbitrary: fc.string({ unit: fc.constantFrom(...pieces), maxLength: 4 }), weight: 3 },
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 }),
    fc.stringMatching(/^[0248][ ,]{1,2}[0-4] ?[/\n] ?[0248][ ,][024][ ,/]?$/),
    fc.string({ unit: 'binary' }),
    fc.double(),
  );
  for (const name of NAMES) {
    it(`${name} is refused by name, or read into a form that a record keeps`, () => {
      let accepted = 0;
      const check = (text) => {
        const error = thrownBy(() => read(name, text));
        if (error) return expect(`${error}`).to.match(new RegExp(`^RangeError: ${name}`));
        const game = createGame({ seed: 1, [name]: text });
        expect(createGame(game.settings)).to.deep.equal(game);
        expect(fromRecord(toRecord(game)).settings).to.deep.equal(game.settings);
        accepted++;
      };
      forAll([anyText], check, 800);
      expect(accepted).to.be.within(20, 800);
    });
  }
});
