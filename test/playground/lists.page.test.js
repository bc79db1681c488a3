import assert from 'node:assert/strict';
import { assertClean, clickButton, textOf, untilText } from '../demo/support.mjs';
import {
  allowClipboard,
  drop,
  gameOf,
  MARKUP,
  namesOf,
  openTab,
  pressWith,
  reload,
  type,
  usePlayground,
} from './support.mjs';

const previewOf = (page) =>
  page.$$eval('#preview [aria-pressed=true]', (all) =>
    all.map(({ textContent }) => textContent.trim()),
  );

describe('the playground’s field for lists', () => {
  const open = usePlayground();

  it('shows tiles before it takes them, and keeps what is not yet taken', async () => {
    const page = await open();
    await openTab(page, 'Tiles');
    await type(page, '#new-texts', `Salad, Oops, Hash ,`);
    await reload(page);
    assert.deepEqual([await previewOf(page), await namesOf(page)], [['Salad', 'Oops', 'Hash'], []]);
    await clickButton(page, 'Oops');
    await page.click('::-p-aria([name="Add"][role="button"])', { count: 2 });
    await type(page, '#new-texts', 'Pie\n\n');
    await type(page, '[aria-label="Name of tile 1"]', `a, ${MARKUP}`);
    assert.deepEqual(await namesOf(page), [`a, ${MARKUP}`, 'Hash', 'Pie']);
    assert.deepEqual(
      [(await gameOf(page)).moves, await page.$('img[onerror]'), ...page.problems],
      [0, null],
    );
  });

  it('asks when a list can mean two things, and takes nothing until it is told', async () => {
    const page = await open();
    await openTab(page, 'Tiles');
    await type(page, '#new-texts', 'New York City\n\n');
    assert.deepEqual(await namesOf(page), []);
    await assertClean(page);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    assert.deepEqual(await namesOf(page), ['New York City']);
    assert.ok(await page.$('#new-texts:focus'));
  });

  it('takes the words of cells that are pasted anywhere, and not their picture', async () => {
    const page = await open();
    await allowClipboard(page);
    await page.evaluate(async () => {
      const canvas = new OffscreenCanvas(9, 9);
      canvas.getContext('2d');
      const text = new Blob(['2\tSeed\r\n4\tSprout\r\n'], { type: 'text/plain' });
      await navigator.clipboard.write([
        new ClipboardItem({ 'text/plain': text, 'image/png': canvas.convertToBlob() }),
      ]);
    });
    await pressWith(page, 'Control', 'v');
    await page.waitForSelector('#preview');
    assert.deepEqual([await previewOf(page), await namesOf(page)], [['Seed', 'Sprout'], []]);
    await page.keyboard.press('Enter');
    assert.deepEqual(await namesOf(page), ['Seed', 'Sprout']);
  });

  it('says what to do with a dropped link', async () => {
    const page = await open();
    await drop(page, [], { 'text/uri-list': 'https://example.com/cat.png' });
    await untilText(page, '#notice', 'save it, and add the file');
    assert.deepEqual(page.problems, []);
  });

  it('leaves in the field what it cannot add, and says why', async () => {
    const page = await open('./#tiles=a,b,c,d,e,f,g,h,i,j,k,l,m,n,o');
    await openTab(page, 'Tiles');
    await type(page, '#new-texts', `${'x'.repeat(101)}\n`);
    assert.match(await textOf(page, '#list-problem'), /100 letters at most/);
    assert.equal(await page.$eval('#new-texts', ({ value }) => value.length), 101);

    await type(page, '#new-texts', 'p, q');
    assert.match(await textOf(page, '#list-problem'), /16 tiles.*no room/);
    assert.deepEqual(await previewOf(page), ['p']);
    await clickButton(page, 'q');
    await clickButton(page, 'Add');
    assert.match(await textOf(page, '#list-problem'), /would make 17/);
    assert.equal((await namesOf(page)).length, 15);
  });
});
