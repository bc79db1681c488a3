import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, fromRecord, RecordError, toRecord, verify } from '../../src/engine/index.ts';
import { forAll, runsOf } from '../support/property.js';
import { at, play, playUntil, refusal, thrownBy } from './boards.js';
import { base64url, forge, forgeV2, sign } from './forge.js';
import { fuzzReader } from './fuzz.js';

const RULES = { maxMoves: 50, spawnTiles: 2, timeLimit: 120 };
const WALLED = '0 0 0 0 0 / 0 # 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0';

describe('the version of a record', () => {
  it('is v2 for any one rule, and otherwise v1', () => {
    const version = (settings, actions = '') =>
      toRecord(play(createGame(settings), actions)).slice(0, 2);
    expect(version({ maxMoves: 'none', spawnTiles: 1 }, 'left up undo')).to.equal('v1');
    expect(version({}, 'end')).to.equal('v2');
    for (const rule of Object.entries({ ...RULES, position: WALLED })) {
      expect(version(Object.fromEntries([rule]))).to.equal('v2');
    }
  });
});

describe('a v2 record', () => {
  it('is written as the documented format says, whatever order the settings came in', () => {
    const game = play(
      at('4 4 / 0 0', { timeLimit: '2m', spawnTiles: 2, maxMoves: 50 }),
      'left end',
    );
    expect(toRecord(game)).to.equal(forgeV2({ moves: 1, win: 1, end: 'ended', rules: RULES }, 'w'));
  });

  it('names a setting from a later release, and is not played without it', () => {
    const error = thrownBy(() => fromRecord(forgeV2({ rules: { gravity: true, maxMoves: 3 } })));
    expect(error).to.include({ code: 'newer-version' });
    expect(error.message).to.include('gravity');
  });
});

describe('a forged v2 record, with a good checksum', () => {
  const limited = (maxMoves, fields, moves) => forgeV2({ rules: { maxMoves }, ...fields }, moves);
  // `s` is down and then left, and `4` is left and then down.
  const forgeries = {
    'as many moves as its limit': [limited(2, { moves: 2, target: 64 }, 's'), 'opened'],
    'moves past its limit': [limited(1, { moves: 2, target: 64 }, 's'), 'illegal-move'],
    'a move after the win that ended it': [limited(9, { moves: 2, win: 2 }, '4'), 'illegal-move'],
    'a move into a wall': [forgeV2({ moves: 1, position: '4 # / 0 0' }, 'Q'), 'illegal-move'],
    'a win that was played on': [limited(9, { moves: 1, win: 2 }, 'w'), 'altered'],
    'a win that undo would have taken back': [limited(9, { win: 2, undos: 1 }), 'altered'],
    'an end by time, with no time limit': [forgeV2({ end: 'time' }), 'altered'],
    'an end that the moves must show': [limited(9, { end: 'target' }), 'altered'],
    'nothing that v1 could not hold': [forgeV2({}), 'altered'],
    'a default spelled out': [forgeV2({ rules: { maxMoves: 2, spawnTiles: 1 } }), 'altered'],
    'rules out of order': [forgeV2({ rules: { spawnTiles: 2, maxMoves: 2 } }), 'altered'],
    'a rule as text': [forgeV2({ rules: { timeLimit: '2m' } }), 'altered'],
    'a seed among its rules': [forgeV2({ rules: { maxMoves: 2, seed: 'other' } }), 'altered'],
    'a wall written as -1': [forgeV2({ position: '4 -1 / 0 0' }), 'altered'],
    'a field too many': [limited(9, { score: 1 }), 'altered'],
    'only the fields of v1': [forge({ position: '4 # / 0 0' }, '', 'v2'), 'altered'],
    'v1 for its version, and a wall': [forge({ position: '4 # / 0 0' }), 'altered'],
    'v1 for its version, and rules': [forge({ end: null, rules: { maxMoves: 2 } }), 'altered'],
  };
  for (const [what, [text, code]] of Object.entries(forgeries)) {
    it(`is ${code} with ${what}`, () => expect(refusal(text)).to.equal(code));
  }

  it('is refused by verify in the same way, which names the limit', () => {
    const dealt = { seed: 'test', position: '4 4 / 0 0', maxMoves: 1 };
    const long = limited(1, { moves: 2, target: 64 }, 's');
    expect(() => verify(long, { ...dealt, target: 64 })).to.throw(RecordError, 'limit of 1');
    const late = limited(9, { moves: 2, win: 2 }, '4');
    expect(() => verify(late, { ...dealt, maxMoves: 9 })).to.throw(RecordError, 'after its end');
  });

  it('throws only a RecordError from verify, whatever its header holds', () => {
    const anyValue = fc.jsonValue({ maxDepth: 2 });
    const anyHeader = fc.oneof(
      fc.json(),
      fc.string(),
      fc.array(anyValue, { maxLength: 3 }).map((rest) => {
        return JSON.stringify([0, 0, 0, 4, 2048, 'b', null, 2, 0.1, ...rest]);
      }),
    );
    const check = (header, moves) => {
      const text = sign(`v2.${base64url(header.replace(/[^ -~]/g, '\xe9'))}.${moves}.`);
      expect(thrownBy(() => verify(text, { seed: 'a' }))).to.be.instanceOf(RecordError);
    };
    forAll([anyHeader, fc.string({ maxLength: 2 })], check, 1000);
  });

  it('is refused with a code, or else is just what the engine would write', () => {
    const often = (arbitrary) => fc.oneof({ arbitrary, weight: 19 }, fc.jsonValue({ maxDepth: 1 }));
    const oneOf = (...values) => often(fc.constantFrom(...values));
    const rules = { maxMoves: oneOf(1, 2, 9), spawnTiles: oneOf(0, 2, 4), timeLimit: oneOf(60) };
    const anyFields = fc.record(
      {
        moves: oneOf(0, 1, 2, 3),
        undos: oneOf(0, 1),
        win: oneOf(0, 1, 2),
        target: oneOf(8, 16),
        position: oneOf('4 4 / 0 0', '4 4 / # 0', '0 0 / 0 #', '8 0 / # 2', null),
        end: oneOf(null, 'time', 'ended'),
        rules: often(fc.record(rules, { requiredKeys: [] })),
      },
      { requiredKeys: ['moves', 'rules'] },
    );
    expect(fuzzReader(forgeV2, anyFields)).to.be.above(runsOf(50));
  });
});

describe('verify, under rules', () => {
  const recordOf = (settings) => toRecord(playUntil(createGame(settings), 5));

  it('refuses another value of a rule, and says what the record has', () => {
    const dealt = { seed: 1, ...RULES };
    for (const name of Object.keys(RULES)) {
      const error = thrownBy(() => verify(recordOf({ ...dealt, [name]: 6 }), dealt));
      expect(error).to.include({ code: 'wrong-settings' });
      expect(error.message).to.match(new RegExp(`${name}.*6`));
    }
    expect(() => verify(recordOf({ seed: 1 }), dealt)).to.throw(/maxMoves.*none/);
  });

  it('refuses a record whose walls are elsewhere', () => {
    const record = recordOf({ seed: 1, position: WALLED.replace('# 0', '0 #') });
    expect(() => verify(record, { seed: 1, position: WALLED })).to.throw(RecordError, 'position');
  });
});
