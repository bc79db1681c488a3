import { expect } from 'chai';
import { createTranslator } from '../../src/locales/translate.ts';

describe('plural forms', () => {
  const texts = createTranslator({ en: { apples: { one: 'an apple', other: 'apples' } } }, 'en');

  it('are chosen by the count', () => {
    expect([1, 2].map((count) => texts('apples', { count }))).to.eql(['an apple', 'apples']);
  });

  it('give the other form for a text that has no count', () => {
    expect([texts('apples'), texts('apples', { score: 1 })]).to.eql(['apples', 'apples']);
  });
});
