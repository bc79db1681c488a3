import { expect } from 'chai';
import fc from 'fast-check';
import { fromRecord, toRecord } from '../../src/engine/index.ts';
import { forAll } from '../support/property.js';
import { refusal } from './boards.js';

/**
 * Asserts that each forged record is refused with a code, or else is just what the engine would
 * write. Gives how many of them opened.
 */
export function fuzzReader(forge, anyFields) {
  let opened = 0;
  const check = (fields, moves) => {
    const text = forge(fields, moves);
    const outcome = refusal(text);
    if (outcome !== 'opened') return expect(outcome).to.be.a('string');
    expect(toRecord(fromRecord(text))).to.equal(text);
    opened++;
  };
  forAll([anyFields, fc.stringMatching(/^[AQgw4kYsé=]?$/)], check, 3000);
  return opened;
}
