import { expect } from 'chai';
import { readNumber } from '../../src/engine/numbers.ts';

describe('a typed number', () => {
  it('is refused when it only has the characters of one', () => {
    for (const text of ['-', '1e', '1.2.3', '--1', 'e', '.', '1-']) {
      expect(readNumber(text, -10, 10), text).to.equal(undefined);
    }
  });

  it('is never minus zero, which a record could not keep', () => {
    expect(Object.is(readNumber('-0', 0, 1), 0)).to.equal(true);
  });
});
