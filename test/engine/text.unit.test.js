import { expect } from 'chai';
import fc from 'fast-check';
import { toNfc } from '../../src/engine/text.ts';
import { forAll } from '../support/property.js';

const MARKS = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code)).filter(
  (letter) => /\p{M}/u.test(letter),
);
/** Marks of one class, marks that decompose, marks that none may cross, and the extreme classes. */
const AWKWARD = [
  ...'\u0301\u0300\u0308\u0323\u0344\u0f73\u0f71\u034f\u09c7\u09be\u09cb\u0334\u0345',
];

describe('normalising text', () => {
  it('gives what normalize() gives, however long the runs of combining marks', () => {
    const anyMark = fc.oneof(
      fc.constantFrom(...AWKWARD),
      fc.nat(MARKS.length - 1).map((at) => MARKS[at]),
    );
    const anyRun = fc.string({ unit: anyMark, minLength: 25, maxLength: 90 });
    const anyBase = fc.constantFrom('', 'a', 'ệ', 'ᾷ', '가', '\ud800');
    forAll([fc.array(fc.tuple(anyBase, anyRun), { maxLength: 3 })], (parts) => {
      const text = parts.flat().join('');
      expect(toNfc(text)).to.equal(text.normalize());
    });
  });

  it('puts every mark where normalize() puts it', () => {
    const misplaced = MARKS.filter((mark) => {
      const text = `a${`\u0301${mark}\u0323`.repeat(11)}`;
      return toNfc(text) !== text.normalize();
    });
    expect(misplaced).to.deep.equal([]);
  });
});
