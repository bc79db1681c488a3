import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readList } from '../../demo/playground/lists/read-list.ts';

import { Refusal } from '../../demo/playground/refusal.ts';

const PLANTS = ['Seed', 'Sprout', 'Old oak'];

const textsOf = (text) => readList(text).map(({ texts }) => texts);

describe('a list that is typed or pasted into the playground', () => {
  const forms = {
    commas: 'Seed, Sprout,Old oak ,',
    semicolons: 'Seed; Sprout; Old oak',
    'wide commas': 'Seed，Sprout、Old oak',
    lines: '\ufeffSeed\r\n\r\n Sprout\u200b\r\n\r\nOld\u00a0oak\r\n',
    'lines that end in commas': 'Seed, Sprout,\nOld oak',
    numbers: '1. Seed\n2. Sprout\n3. Old oak',
    'numbers in brackets': '(1) Seed\n(2) Sprout\n(3) Old oak',
    'numbers from a word processor': '1.\tSeed\n2.\tSprout\n3.\tOld oak',
    'numbers on one line': '1. Seed 2. Sprout 3. Old oak',
    'Chinese numbering': '1、Seed\n2、Sprout\n3、Old oak',
    bullets: '• Seed\n• Sprout\n• Old oak',
    'bullets from a word processor': '•\tSeed\n•\tSprout\n•\tOld oak',
    'a chat’s list': 'Here are your tiles:\n\n- **Seed**\n- **Sprout**\n- **Old oak**',
    'a chat’s list with a last word': 'Sure!\n\n1. Seed\n2. Sprout\n3. Old oak\n\nHave fun!',
    'a chat’s messages':
      '[12/30/26, 9:14 PM] Ada: Seed\n[12/30/26, 9:15 PM] Bo: Sprout\n30.12.26, 21:16 - Cy: Old oak',
    'a code fence': '```\nSeed\nSprout\nOld oak\n```',
    'the tiles’ numbers': '2 = Seed\n4 = Sprout\n8 = Old oak',
    'the tiles’ numbers, with a space': '2 Seed\n4 Sprout\n8 Old oak',
    'the tiles’ numbers, on one line': '2: Seed, 4: Sprout, 8: Old oak',
    'the tiles’ numbers, from the largest': '8 - Old oak\n4 - Sprout\n2 - Seed',
    'a row of cells': 'Seed\tSprout\t\tOld oak\t\n',
    'two columns': '2\tSeed\n4\tSprout\n8\tOld oak',
    'two columns, the other way round': 'Seed\t2\nSprout\t4\nOld oak\t8',
    'two columns under titles': 'My game\t\n\t\nValue\tName\n2\tSeed\n4\tSprout\n8\tOld oak',
    'two rows': '2\t4\t8\nSeed\tSprout\tOld oak',
    'a CSV file': 'value,name\n2,Seed\n4,Sprout\n8,"Old oak"\n',
    'a CSV file from Excel': 'sep=;\nvalue;name\n2;Seed\n4;Sprout\n8;Old oak\n;\n',
    'a Markdown table':
      '| Value | Name |\n|---|---|\n| 2 | Seed |\n| 4 | Sprout |\n| 8 | Old oak |',
    arrows: 'Seed → Sprout -> Old oak',
    'arrows on lines': 'Seed →\nSprout →\nOld oak',
    bars: 'Seed | Sprout | Old oak',
    'a title in front': 'Plants: Seed, Sprout, Old oak',
    'a title above': 'Plants\nSeed, Sprout, Old oak',
    'a heading': '# Plants\nSeed\nSprout\nOld oak',
    'a sentence': 'Seed, Sprout, and Old oak.',
    'a terminal': '\x1b[32mSeed, Sprout, Old oak\x1b[0m',
    'numbers with a point': '2.0\tSeed\n4.0\tSprout\n8.0\tOld oak',
    quotes: '“Seed”, “Sprout”, “Old oak”',
    JSON: '["Seed", "Sprout", {"text": "Old oak"}]',
  };
  for (const [name, text] of Object.entries(forms)) {
    it(`is read without a question from ${name}`, () => assert.deepEqual(textsOf(text), [PLANTS]));
  }

  for (const [text, texts] of [
    ['🌰 → 🌱 → 🌳', ['🌰', '🌱', '🌳']],
    ['🌰➡️🌱➡️🌳', ['🌰', '🌱', '🌳']],
    ['⬆️➡️⬇️⬅️', ['⬆️', '➡️', '⬇️', '⬅️']],
    ['🐱👨‍👩‍👧🇵🇱', ['🐱', '👨‍👩‍👧', '🇵🇱']],
    ['夏 商 周 秦 汉', ['夏', '商', '周', '秦', '汉']],
    ['$1,000, $2,000, $4,000', ['$1,000', '$2,000', '$4,000']],
    ['$1,000\n$2,000\n$4,000', ['$1,000', '$2,000', '$4,000']],
    ['$1,000 $2,000 $4,000', ['$1,000', '$2,000', '$4,000']],
    ['1,5 €; 2,5 €; 5 €', ['1,5 €', '2,5 €', '5 €']],
    ['1,5 €, 2,5 €, 5 €', ['1,5 €', '2,5 €', '5 €']],
    ['32,64,128,256', ['32', '64', '128', '256']],
    ['1\n2\n3', ['1', '2', '3']],
    ['1.5 kg\n2.5 kg\n1:30', ['1.5 kg', '2.5 kg', '1:30']],
    ['1 day\n2 days\n3 days', ['1 day', '2 days', '3 days']],
    ['"Salt, pepper", Oil', ['Salt, pepper', 'Oil']],
    ['Zoe\u0308', ['Zoë']],
    ['寿司', ['寿司']],
  ]) {
    it(`reads ${JSON.stringify(text)}`, () => assert.deepEqual(textsOf(text), [texts]));
  }

  for (const [text, ...readings] of [
    ['Seed Sprout Oak', ['Seed', 'Sprout', 'Oak'], ['Seed Sprout Oak']],
    ['夏商周', ['夏', '商', '周'], ['夏商周']],
    ['Name\nAda\nBo', ['Ada', 'Bo'], ['Name', 'Ada', 'Bo']],
    ['Plants\n\nSeed\nSprout', ['Seed', 'Sprout'], ['Plants', 'Seed', 'Sprout']],
    ['Seed\n2. Sprout\n3. Oak', ['Sprout', 'Oak'], ['Seed', 'Sprout', 'Oak']],
    ['1. **Ant** – small\n2. **Bee** – busy', ['Ant', 'Bee'], ['Ant – small', 'Bee – busy']],
    ['Pets\n🐱\n🐶', ['🐱', '🐶'], ['Pets', '🐱', '🐶']],
    ['Pie, apple\n寿司', ['Pie, apple', '寿司'], ['Pie', 'apple', '寿司']],
    ['Tea, Fish and chips', ['Tea', 'Fish', 'chips'], ['Tea', 'Fish and chips']],
    ['🌰 Seed 🌱 Sprout', ['🌰 Seed', '🌱 Sprout'], ['🌰 Seed 🌱 Sprout']],
    ['2\t🌰\tSeed\n4\t🌱\tSprout', ['🌰', '🌱'], ['Seed', 'Sprout']],
    ['🌰\tSeed\n🌱\tSprout', ['🌰', '🌱'], ['Seed', 'Sprout'], ['🌰', 'Seed', '🌱', 'Sprout']],
  ]) {
    it(`asks about ${JSON.stringify(text)}`, () => assert.deepEqual(textsOf(text), readings));
  }

  it('says which title it leaves out', () => {
    assert.equal(readList('Plants:\nSeed\nSprout')[0].title, 'Plants');
  });

  it('finds nothing in spaces and separators', () => {
    for (const text of ['', ' \n\t', ',,', '---']) assert.deepEqual(readList(text), []);
  });

  it('gives tiles with names, or a refusal, for any jumble', () => {
    const pieces = fc.constantFrom(
      ...'a1 2 4 , ; | " \t \n - . : → 🌰 汉 ( ) # and'.split(' '),
      ' ',
    );
    const property = fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), (all) => {
      try {
        return textsOf(all.join(''))
          .flat()
          .every((text) => text && text === text.trim());
      } catch (error) {
        return error instanceof Refusal;
      }
    });
    fc.assert(property, { seed: 2048, numRuns: 5000 });
  });

  it('names the cause of what it cannot use', () => {
    for (const [text, cause] of [
      ['x'.repeat(101), /100 letters at most/],
      ['a, '.repeat(2000), /too much text/],
      ['[{"image": "elsewhere.png"}]', /pictures as files/],
      ['["Seed", "Spr', /not like a whole list/],
      ['// Mine\n["Seed"]', /looks like code/],
      ['https://example.com/cat.png', /link cannot be a tile/],
      ['Caf\ufffd, Tea', /letters of this list were lost/],
    ]) {
      assert.throws(() => readList(text), cause);
    }
  });
});
