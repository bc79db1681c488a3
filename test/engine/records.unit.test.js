import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, fromRecord, RecordError, toRecord, verify } from '../../src/engine/index.ts';
import { itInFullRun } from '../support/level.js';
import { forAll, runsOf } from '../support/property.js';
import {
  act,
  anyActions,
  anyGame,
  at,
  move,
  play,
  playUntil,
  publicPart,
  refusal,
  thrownBy,
} from './boards.js';
import { base64url, forge, sign } from './forge.js';
import { fuzzReader } from './fuzz.js';

const game = playUntil(createGame({ seed: 'records' }), 40);
const record = toRecord(game);
const round = play(playUntil(createGame({ seed: 1, maxMoves: 30, timeLimit: 60 }), 20), 'end');

describe('a record', () => {
  it('opens as the same game, which goes on in the same way', () => {
    forAll([anyGame, anyActions], (saved, actions) => {
      const opened = fromRecord(toRecord(saved));
      expect(publicPart(opened)).to.deep.equal(publicPart(saved));
      expect(toRecord(actions.reduce(act, opened))).to.equal(toRecord(actions.reduce(act, saved)));
    });
  });

  it('needs no escaping in an address', () => {
    forAll([anyGame], (any) => expect(toRecord(any)).to.match(/^v1\.[\w.-]+$/), 100);
  });

  it('grows by one character for three moves', () => {
    const short = playUntil(createGame({ size: 8, seed: 1, target: 'none' }), 1002);
    expect(toRecord(playUntil(short, 4002)).length - toRecord(short).length).to.equal(1000);
  });

  it('keeps whether a win is waiting, was dismissed, or was undone', () => {
    const reopen = (actions) => fromRecord(toRecord(play(at('4 4 / 0 0'), actions)));
    expect(reopen('')).to.include({ status: 'playing', won: false });
    expect(reopen('left')).to.include({ status: 'won', won: true });
    expect(reopen('left keepPlaying')).to.include({ status: 'playing', won: true });
    expect(reopen('left undo')).to.include({ status: 'playing', won: true });
  });

  it('is written as the documented format says', () => {
    expect(toRecord(move(at('4 4 / 0 0'), 'left'))).to.equal(forge({ moves: 1, win: 1 }, 'w'));
  });

  it('survives the spaces and line breaks of pasting, wherever they fall', () => {
    const anyGap = fc.constantFrom(' ', '\n', '\r\n', '\t', '\u00a0', '\u00ad', '\u200b', '\ufeff');
    const paste = (text, [place, gap]) => text.slice(0, place) + gap + text.slice(place);
    forAll([fc.array(fc.tuple(fc.nat(record.length), anyGap))], (gaps) => {
      expect(toRecord(fromRecord(gaps.reduce(paste, record)))).to.equal(record);
    });
  });

  it('opens from inside quotes, brackets or a sentence', () => {
    const wrappings = [
      '§.',
      '§)',
      '(§).',
      '"§"',
      "'§',",
      '“§”',
      '„§“',
      '« § »',
      '<§>',
      '`§`',
      '**§**!',
      '\u200e§\u2069',
    ];
    for (const wrapping of wrappings) {
      expect(toRecord(fromRecord(wrapping.replace('§', record))), wrapping).to.equal(record);
      expect(refusal(wrapping.replace('§', record.slice(0, -1))), wrapping).to.equal('cut-off');
    }
  });

  it('opens from a link, however that was escaped or wrapped', () => {
    const record = 'v1.WzEyLDAsMCw0LDIwNDgsImEiLG51bGwsMiwwLjFd._uq_.7ea58b90';
    const link = `https://example.com/v1.2/replay.html?lang=de#${record}`;
    for (const text of [
      link,
      link.replaceAll('_', '%5F'),
      link.replaceAll('_', '\\_'),
      `[My game](${link}).`,
      `#${record}`,
      `https://example.com/games/${record}/`,
      `https://example.com/?record=${record}&move=3`,
      `https://example.com/redirect?to=${encodeURIComponent(link)}&id=1`,
    ]) {
      expect(toRecord(fromRecord(text)), text).to.equal(record);
    }
    expect(() => fromRecord(link.slice(0, -3))).to.throw(RecordError, 'cut off');
    expect(() => fromRecord(link.replaceAll('_', ''))).to.throw(RecordError, /Markdown .* "_"/);
  });

  it('is made only from a game, and read only from text', () => {
    expect(() => toRecord(publicPart(game))).to.throw(TypeError, /game/);
    for (const value of [undefined, null, 5, game]) {
      expect(() => fromRecord(value)).to.throw(TypeError, /record/);
    }
  });
});

for (const [version, record] of Object.entries({ v1: toRecord(game), v2: toRecord(round) })) {
  describe(`a damaged ${version} record`, () => {
    it('throws a RecordError, which is a RangeError that names the cause', () => {
      const error = thrownBy(() => fromRecord(record.slice(0, -1)));
      expect(error).to.be.instanceOf(RangeError).and.include({ name: 'RecordError' });
      expect(error.message).to.match(/record.*cut off/);
    });

    it('is cut-off, wherever it was cut', () => {
      for (let length = 2; length < record.length; length++) {
        expect(refusal(record.slice(0, length)), `${length}`).to.equal('cut-off');
      }
    });

    it('is altered when any one character is changed or added', () => {
      for (let place = 3; place < record.length; place++) {
        if (record[place] === '.') continue;
        const [head, tail] = [record.slice(0, place), record.slice(place)];
        for (const letter of 'Aa0_é'.replace(record[place], '')) {
          expect(refusal(head + letter + tail.slice(1))).to.equal('altered');
          expect(refusal(head + letter + tail)).to.equal('altered');
        }
      }
      expect(refusal(record + record)).to.equal('altered');
    });

    it('names a stray character, or text that follows it', () => {
      expect(() => fromRecord(record.replace('.', '.—'))).to.throw(RecordError, 'holds "—"');
      expect(() => fromRecord(`${record} thanks`)).to.throw(RecordError, 'text after it');
    });

    it('is newer-version, whatever follows a later number', () => {
      for (const text of [record.replace(version, 'v3'), 'v10.', 'v3.!']) {
        expect(refusal(text)).to.equal('newer-version');
      }
    });

    it('is not-a-record when it is some other text', () => {
      for (const text of [
        '',
        ' ',
        'hello',
        '{"score":4}',
        record.slice(1),
        'https://example.com/',
      ]) {
        expect(refusal(text)).to.equal('not-a-record');
      }
    });

    it('never opens as another game, however it is spliced', () => {
      const anyEdit = fc.tuple(fc.nat(record.length), fc.nat(9), fc.string({ maxLength: 3 }));
      const edit = (text, [place, cut, added]) =>
        text.slice(0, place) + added + text.slice(place + cut);
      const check = (edits) => {
        const text = edits.reduce(edit, record);
        const around = /^["'`*()<>[\].,;:!?]+|["'`*()<>[\].,;:!?]+$/g;
        const intact = text.replaceAll(' ', '').replace(around, '') === record;
        expect(refusal(text))
          .to.be.a('string')
          .and.match(intact ? /opened/ : /altered|-/);
      };
      forAll([fc.array(anyEdit, { maxLength: 3 })], check, 2000);
    });
  });
}

describe('a forged record, with a good checksum', () => {
  const forgeries = {
    'a move that changes nothing': [forge({ moves: 1 }, 'A'), 'illegal-move'],
    'a move after the end': [forge({ moves: 1, position: '2 4 / 4 2' }, 'w'), 'illegal-move'],
    'more moves than it holds': [forge({ moves: 4, win: 1 }, 'w'), 'altered'],
    'fewer moves than it holds': [forge({ moves: 1, win: 1 }, 'wA'), 'altered'],
    'moves hidden in the padding': [forge({ moves: 1, win: 1 }, 'x'), 'altered'],
    'a win that never came': [forge({ win: 1 }), 'altered'],
    'an earlier win, with no undo to explain it': [forge({ win: 2 }), 'altered'],
    'a win left out': [forge({ moves: 1 }, 'w'), 'altered'],
    'a win with no target': [forge({ target: 'none', win: 2, undos: 1 }), 'altered'],
    'a negative count of undos': [forge({ undos: -1 }), 'altered'],
    'a stated score': [forge({ score: 99999 }), 'altered'],
    'no seed': [forge({ seed: null }), 'altered'],
    'a size that is not its position’s': [forge({ size: 4 }), 'altered'],
    'a board too large': [forge({ size: 1e6, position: null }), 'altered'],
    'a header that is no list': [sign(`v1.${base64url('null')}..`), 'altered'],
    'a header that is an object': ['v1.e30..7fcbe802', 'altered'],
    'a position that is an array': [forge({ position: [4, 4, 0, 0] }), 'altered'],
    'a count nested too deep to write again': [
      sign(
        `v1.${base64url(`[${'['.repeat(50_000)}${']'.repeat(50_000)},0,0,4,2048,"a",null,2,0.1]`)}..`,
      ),
      'altered',
    ],
    'a header that is no base64': [sign('v1.!..'), 'altered'],
  };
  for (const [what, [text, code]] of Object.entries(forgeries)) {
    it(`is ${code} with ${what}`, () => expect(refusal(text)).to.equal(code));
  }

  it('throws only a RecordError from verify, whatever its header holds', () => {
    const anyHeader = fc.oneof(
      fc.json(),
      fc.array(fc.jsonValue({ maxDepth: 1 })).map(JSON.stringify),
      fc.string(),
    );
    const check = (header, moves) => {
      const text = sign(`v1.${base64url(header.replace(/[^ -~]/g, '\xe9'))}.${moves}.`);
      expect(thrownBy(() => verify(text, { seed: 'a' }))).to.be.instanceOf(RecordError);
    };
    forAll([anyHeader, fc.string({ maxLength: 2 })], check, 1000);
  });

  it('is refused with a code, or else is just what the engine would write', () => {
    const often = (...values) =>
      fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 9 }, fc.jsonValue({ maxDepth: 1 }));
    const anyFields = fc.record(
      {
        moves: often(0, 1, 2, 3),
        undos: often(0, 1),
        win: often(0, 1, 2, 3),
        target: often(8, 16, '8'),
        position: often('4 4 / 0 0', '8 0 / 0 2', null),
        fourChance: often(0, 0.5),
      },
      { requiredKeys: ['moves'] },
    );
    expect(fuzzReader(forge, anyFields)).to.be.above(runsOf(50));
  });
});

describe('the limit on a record', () => {
  itInFullRun('holds 1,200,000 moves on 8x8, and not one more', () => {
    const long = playUntil(createGame({ size: 8, seed: 'long' }), 1_200_000);
    expect(publicPart(fromRecord(toRecord(long)))).to.deep.equal(publicPart(long));
    const longer = playUntil(long, 1_200_001);
    expect(thrownBy(() => toRecord(longer))).to.include({ code: 'too-long' });
    expect(fromRecord(toRecord(play(longer, 'undo'))).cells).to.deep.equal(long.cells);
  });

  it('is applied before any move is replayed', () => {
    // The first move is illegal, so a replay would give another code.
    expect(refusal(forge({ moves: 1_200_000 }, 'A'.repeat(400_000)))).to.equal('illegal-move');
    expect(refusal(forge({ moves: 1_200_003 }, 'A'.repeat(400_001)))).to.equal('too-long');
    expect(refusal('x'.repeat(1_000_001))).to.equal('too-long');
  });
});
