import { expect } from 'chai';
import { charactersOf } from '../../src/features/tiles/characters.ts';
import { twoLinesOf } from '../../src/features/tiles/line-break.ts';

const waysOf = (text) => twoLinesOf(charactersOf(text));

describe('breaking a label in two', () => {
  for (const [text, lines] of [
    ['Pain au chocolat', ['Pain au', 'chocolat']],
    ['Saint-Honoré', ['Saint-', 'Honoré']],
    ['Baum\u00adkuchen', ['Baum\u00ad-', 'kuchen']],
    ['春秋战国时代', ['春秋战', '国时代']],
    ['ロールキャベツ', ['ロール', 'キャベツ']],
    ['コーヒー', ['コー', 'ヒー']],
    ['ショートケーキ', ['ショー', 'トケーキ']],
    ['김치 볶음밥정식', ['김치', '볶음밥정식']],
    ['ข้าวเหนียวมะม่วง', ['ข้าว', 'เหนียวมะม่วง']],
    ['👍🏽👨‍👩‍👧', ['👍🏽', '👨‍👩‍👧']],
    ['Croissant', undefined],
    ['Voilà !', undefined],
  ]) {
    it(`finds ${lines?.join(' | ') ?? 'no natural place'} in ${text}`, () => {
      expect(waysOf(text).natural).to.eql(lines);
    });
  }

  it('cuts a word with a hyphen only in a script that has them', () => {
    expect(waysOf('Baumkuchen').forced).to.eql(['Baumk-', 'uchen']);
    expect(waysOf('ขนมครก').forced).to.eql(['ขนม', 'ครก']);
    expect(waysOf('a').forced).to.equal(undefined);
  });
});
