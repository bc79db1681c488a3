import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, fromRecord, movesOf, toRecord } from '../../src/engine/index.ts';
import { hash } from '../../src/engine/random.ts';
import { forAll } from '../support/property.js';
import { at, move, thrownBy } from './boards.js';
import { base64url, sign } from './forge.js';

const EDGES = [
  ...'%2F.\0\n\x7f\x80é\u07ff\u0800\ufeff\ufffd\uffff😀\u{10ffff}',
  '\ud800',
  '\udfff',
];
const anyUnit = fc.nat(0xffff).map((unit) => String.fromCharCode(unit));
const anyText = fc.string({ unit: fc.oneof(fc.constantFrom(...EDGES), anyUnit) });

const bytesOf = (text) => String.fromCharCode(...new TextEncoder().encode(text));
const withSeedBytes = (bytes) => sign(`v1.${base64url(`[0,0,0,4,2048,"${bytes}",null,2,0.1]`)}..`);

describe('UTF-8', () => {
  it('is what a checksum is made of, unpaired surrogates included', () => {
    const check = (text) => {
      const sum = (hash(text) >>> 0).toString(16).padStart(8, '0');
      expect(text + sum).to.equal(sign(text));
    };
    forAll([anyText], check);
  });

  it('carries any seed through a record', () => {
    forAll([anyText], (text) => {
      const game = createGame({ seed: `a${text}` });
      const record = withSeedBytes(bytesOf(JSON.stringify(game.settings.seed).slice(1, -1)));
      expect(toRecord(game)).to.equal(record);
      expect(fromRecord(record).cells).to.deep.equal(game.cells);
    });
  });

  it('is required of a header, which is otherwise altered', () => {
    for (const bytes of ['\xe9', '\x80', '\xc0\xaf', '\xed\xa0\x80', '\xf4\x90\x80\x80']) {
      expect(thrownBy(() => fromRecord(withSeedBytes(bytes)))).to.include({ code: 'altered' });
    }
  });

  it('needs no Array.from, which Prototype.js replaces', () => {
    const { from } = Array;
    let moves;
    try {
      Array.from = undefined;
      moves = movesOf(fromRecord(toRecord(move(at('2 2 / 0 0', { seed: 'é' }), 'left'))));
    } finally {
      Array.from = from;
    }
    expect(moves).to.deep.equal(['left']);
  });
});
