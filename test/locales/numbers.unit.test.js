import { expect } from 'chai';
import { formatNumber } from '../../src/locales/numbers.ts';

describe('a number', () => {
  const tags = [
    'en',
    'en-GB',
    'zh-Hant-TW',
    'en-IN',
    'pl-PL',
    'zh-Hans-SG',
    'zh-u-nu-hanidec',
    'en-u-nu-deva',
    'fa',
    'de',
  ];
  for (const tag of tags) {
    it(`is written in ${tag} as Intl writes it`, () => {
      const values = [0, 0.5, 8, 100, 999, 1000, 123_456, 2 ** 53 - 1, 2 ** 80];
      const written = values.map((value) => formatNumber(value, tag));
      expect(written).to.eql(values.map(new Intl.NumberFormat(tag).format));
    });
  }
});
