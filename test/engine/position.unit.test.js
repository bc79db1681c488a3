import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, toRecord, verify } from '../../src/engine/index.ts';
import { forAll, runsOf } from '../support/property.js';
import { thrownBy } from './boards.js';

const read = (position, size) => createGame({ position, size }).settings.position;
const join = (rows, cells, lines) => rows.map((row) => row.join(cells)).join(lines);
const mapCells = (rows, write) => rows.map((row) => row.map(write));
const barred = (row) => `|${row.map((cell) => ` ${cell || ''} `.padStart(7)).join('|')}|`;
const rule = (row, joint) => joint + row.map(() => '-------').join(joint) + joint;

function originalState(rows) {
  const tile = (value, x, y) => (value ? { position: { x, y }, value } : null);
  const cells = rows[0].map((_, x) => rows.map((row, y) => tile(row[x], x, y)));
  return { grid: { size: rows.length, cells }, score: 8, over: false, won: false };
}

const anyCell = fc.constantFrom(0, 0, 0, 2, 4, 128, 1024, 2 ** 20);
const exactly = (length) => ({ minLength: length, maxLength: length });
const anyRows = fc
  .tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 5 }))
  .chain(([columns, rows]) => fc.array(fc.array(anyCell, exactly(columns)), exactly(rows)))
  .filter((rows) => rows.flat().some((cell) => cell));

describe('a position', () => {
  const grouped = (cell) => cell.toLocaleString('en');
  const spellings = {
    'semicolons between cells': (rows) => join(mapCells(rows, grouped), ';', '\r\n'),
    'semicolons after cells': (rows) => `${join(rows, '; ', ';\n')};`,
    'semicolons between rows': (rows) => join(rows, ' ', '; '),
    'a MATLAB matrix': (rows) => `[${join(rows, ',', ';')}];`,
    'a NumPy matrix': (rows) => `[[${join(rows, '  ', ']\n [')}]]`,
    'quoted cells': (rows) =>
      join(
        mapCells(rows, (cell) => `"${grouped(cell)}"`),
        ',',
        '\n',
      ),
    'curly quotes, blank for empty': (rows) =>
      join(
        mapCells(rows, (cell) => `“${cell || ''}”`),
        ' ',
        '/',
      ),
    'quotes around it all': (rows) => `'${join(rows, ' ', ' / ')}'`,
    JSON: (rows) => JSON.stringify(rows),
    'indented JSON': (rows) => JSON.stringify(rows, null, 2),
    'an array of rows': (rows) => rows,
    'an array with null for empty': (rows) => mapCells(rows, (cell) => cell || null),
    'JSON with null for empty': (rows) => JSON.stringify(mapCells(rows, (cell) => cell || null)),
    "the original game's state": originalState,
    "the original game's state, as it stores it": (rows) => JSON.stringify(originalState(rows)),
    "the original game's cells": (rows) => originalState(rows).grid.cells,
    'an array of rows of strings': (rows) => mapCells(rows, String),
    'an array of lines': (rows) => rows.map((row) => row.join(' ')),
    'bars between cells': (rows) => join(rows, ' | ', '\n'),
    'a table with only a frame': (rows) =>
      [rule(rows[0], '+'), ...rows.map(barred), rule(rows[0], '+')].join('\n'),
    'ASCII art': (rows) => ['', ...rows.map(barred), ''].join(`\n${rule(rows[0], '+')}\n`),
    'box drawing': (rows) =>
      rows
        .map(barred)
        .join(`\n${rule(rows[0], '┼')}\n`)
        .replaceAll('|', '│')
        .replaceAll('-', '─'),
    'zero-width spaces': (rows) => join(rows, '\u200b ', '\u200e\n'),
  };
  for (const mark of '.-_–') {
    spellings[`${mark} for empty`] = (rows) =>
      join(
        mapCells(rows, (cell) => cell || mark),
        ' ',
        '\n',
      );
  }
  for (const [name, spell] of Object.entries(spellings)) {
    it(`is read as ${name}`, () => {
      forAll([anyRows], (rows) => expect(read(spell(rows))).to.equal(join(rows, ' ', ' / ')), 60);
    });
  }

  it('is read from a Markdown table', () => {
    for (const line of ['|---|---|', '|--|--|', '| :-: | -: |', '--- | ---']) {
      expect(read(`| 2 |  |\n${line}\n|  |  |\n| - | 1,024 |`)).to.equal('2 0 / 0 0 / 0 1024');
    }
  });

  it('may be indented with tabs, or end its rows with commas, when it has the declared size', () => {
    for (const text of ['\n\t2\t0\t0\n\t0\t4\t0\n\t', '2,0,0,\n0,4,0,\n']) {
      expect(read(text, '3x2')).to.equal('2 0 0 / 0 4 0');
    }
  });

  it('keeps a row of dashes that cannot be a ruled line', () => {
    expect(read('| 2 | 4 |\n| - | - |')).to.equal('2 4 / 0 0');
    expect(read('| - | - |\n| 2 | 4 |\n| - | - |')).to.equal('0 0 / 2 4 / 0 0');
    expect(read('| 2 | 4 |\n|---|---|\n| - | - |')).to.equal('2 4 / 0 0');
  });

  it('keeps the numbers that could be taken for quotes or marks', () => {
    expect(read("1'024 1'024 / 1_024 2.")).to.equal('1024 1024 / 1024 2');
  });

  it('is square when it is one list', () => {
    for (const list of ['2 0 0 4', '2;0;0;4', '2; 0; 0; 4', '[\n2, 0, 0,\n4\n]', [2, 0, 0, 4]]) {
      expect(read(list), `${list}`).to.equal('2 0 / 0 4');
      expect(read(list, 5), `${list}`).to.equal('2 0 / 0 4');
    }
  });

  it("takes the declared size when one list fills it, as a game's cells do", () => {
    for (const size of [2, 32, '2x8', '9x4', '4x6']) {
      const { cells, settings } = createGame({ size, seed: 1 });
      const copy = createGame({ ...settings, position: cells });
      expect([copy.cells, copy.settings.size]).to.deep.equal([cells, size]);
    }
  });

  it('can be an array in verify, and an empty one means none', () => {
    const record = toRecord(createGame({ seed: 1, position: '2 0 / 0 4' }));
    expect(verify(record, { seed: 1, position: [2, 0, 0, 4] }).cells).to.deep.equal([2, 0, 0, 4]);
    expect(read([])).to.equal(null);
  });
});

describe('a bad position', () => {
  const circular = [2, 0, 0];
  circular.push(circular);
  const causes = [
    ['a short row', '2 0 0 / 0 4 0 / 0 8', 'row 3 is 2 wide, but row 1 is 3'],
    ['a 3', '2 0 / 0 3', 'row 2 has "3", not 0, # or a power of two'],
    ['a 3 under a ruled line', '|2|0|\n|--|--|\n|0|3|', 'row 2 has "3"'],
    ['a title', 'Puzzle 7\n2 0\n0 4', 'row 1 has "Puzzle"'],
    ['a wall that is joined to a tile', '2 #4 / 0 4', 'row 1 has "#4"'],
    ['a blank between semicolons', '2;0;4\n2;;4', 'row 2 has a blank'],
    ['blanks at both edges', '\t#\t2\t4\n2\t#\t4\t\n\t8\t#\t2\n4\t2\t8\t', 'a blank row or column'],
    ['a row of blanks', '2;0\n;\n2;4', 'row 2 has a blank'],
    ['semicolons and lines both ending rows', '2,0;0,0\n4,0;0,0', 'row 1 has "2,0"'],
    ['a decimal comma in quotes', '"2,0","4,0"\n"0,0","2,0"', 'row 1 has'],
    ['an unclosed bracket', '[[2,0],[0,4]', 'row 1 has "[2"'],
    ['a list of boards', '[[[2,0],[0,4]],[[2,0],[0,4]]]', 'row 1 has "[2"'],
    ['no tile', '. . / . .', 'no tile'],
    ['only a ruled line', '+---+', 'no tile'],
    ['a list that is no square', [2, 0, 0, 0, 0, 4], 'it is 6 by 1'],
    ['one column', '2\n0\n0\n4', 'it is 1 by 4'],
    [
      'dashes that may be a ruled line',
      '| 2 | 0 |\n| - | - |\n| 0 | 4 |',
      'row 2 might belong to the',
    ],
    ['a blank that may be a heading', '| | |\n|--|--|\n|2|0|\n|0|4|', 'row 1 might belong to the'],
    [
      'a blank that may be padding',
      '|2|0|\n| | |\n+-+-+\n|0|4|\n| | |',
      'row 2 might belong to the',
    ],
    ['NaN in an array', [2, NaN, 0, 4], 'has "NaN"'],
    ['an empty row in an array', [[2, 0], [], [0, 4]], 'row 1 has'],
    ['an array of a billion holes', new Array(1e9), 'has "undefined"'],
    ['an array that holds itself', circular, 'has "object"'],
  ];
  for (const [what, position, cause] of causes) {
    it(`names the cause for ${what}`, () =>
      expect(() => read(position)).to.throw(RangeError, cause));
  }

  it("is never a spreadsheet's board without its blank rows or columns", () => {
    const blanks = [[0], [3], [1], []].flatMap((ys) => [[0], [3], []].map((xs) => ({ xs, ys })));
    for (const { xs, ys } of blanks.slice(0, -1)) {
      const cell = (x, y) => (xs.includes(x) || ys.includes(y) ? '' : 2 << x);
      const rows = [0, 1, 2, 3].map((y) => [0, 1, 2, 3].map((x) => cell(x, y)));
      for (const separator of '\t,;') {
        for (const text of [
          join(rows, separator, '\n'),
          `${join(rows, separator, '\r\n')}\r\n`,
          join(
            mapCells(rows, (each) => each && `"${each}"`),
            separator,
            '\n',
          ),
        ]) {
          for (const size of [4, null])
            expect(() => read(text, size), JSON.stringify(text)).to.throw(/blank/);
        }
      }
    }
  });

  it('is refused with a cause, or else read into canonical text', () => {
    const pieces = [...'2204  \n\n||;,/-."[]', '--'];
    let accepted = 0;
    const check = (text) => {
      const error = thrownBy(() => read(text));
      if (error) return expect(`${error}`).to.match(/^RangeError: position must be .*": (row|it) /);
      expect(read(read(text))).to.equal(read(text));
      accepted++;
    };
    const anyNoise = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 3 });
    const anyText = fc.array(anyNoise, exactly(3)).map(([a, b, c]) => `${a}2 0${b}0 4${c}`);
    forAll([anyText], check, 2000);
    expect(accepted).to.be.above(runsOf(50));
  });
});
