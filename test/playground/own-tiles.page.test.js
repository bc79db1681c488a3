import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clickButton, textOf, untilText } from '../demo/support.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';
import {
  chooseFiles,
  dropFiles,
  gameOf,
  MARKUP,
  namesOf,
  openTab,
  pick,
  pickPreset,
  reload,
  tilesOf,
  type,
  untilPictures,
  usePlayground,
  writePets,
  writePicture,
} from './support.mjs';

/** A picture's size, and the colour in its top left corner, with each channel as 0 or 1. */
const inspect = (page, src) =>
  page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = document.createElement('canvas').getContext('2d');
    context.drawImage(image, 0, 0);
    const corner = [...context.getImageData(5, 5, 1, 1).data].map((byte) => Math.round(byte / 255));
    return { size: [image.width, image.height], corner };
  }, src);

describe('the playground’s own tiles', () => {
  const open = usePlayground();
  const folder = temporaryFolder();

  function write(name, content) {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }

  it('scales pictures down to their middle square, and sends nothing', async () => {
    const page = await open();
    await page.waitForNetworkIdle({ idleTime: 100 });
    const requests = [];
    page.on(
      'request',
      (request) => /^(blob|data):|icon.svg$/.test(request.url()) || requests.push(request.url()),
    );
    await chooseFiles(page, [
      await writePicture(page, join(folder, '10_old_oak.jpg'), '#00f', [4000, 3000]),
      await writePicture(page, join(folder, '2.png'), '#f00'),
    ]);
    await untilPictures(page, 2);
    await dropFiles(page, [
      write(
        'dot.svg',
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
      ),
    ]);
    await untilPictures(page, 3);

    const tiles = await tilesOf(page);
    assert.deepEqual(await namesOf(page), ['2', '10 old oak', 'dot']);
    assert.deepEqual(
      await Promise.all(tiles.map(({ image }) => inspect(page, image))),
      [
        [1, 0, 0, 1],
        [0, 0, 1, 1],
        [0, 0, 0, 0],
      ].map((corner) => ({ size: [240, 240], corner })),
    );
    assert.equal((await gameOf(page)).settings.target, 8);
    await page.waitForSelector('#game >>> [part~=image]', { visible: true });
    assert.deepEqual([...requests, ...page.problems], []);
  });

  it('names each file that it cannot use, and takes the others', async () => {
    const page = await open();
    const [ada] = await writePets(page, folder);
    await dropFiles(page, [
      write('a-letter.png', 'Dear Ada'),
      write('empty.jpg', ''),
      write('huge.png', Buffer.alloc(26e6)),
      write('vast.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>'),
      write('<b>notes.pdf', '%PDF-1.4'),
      ada,
    ]);
    await untilText(page, '#own-problem', 'vast.svg');
    const problems = await textOf(page, '#own-problem');
    for (const name of ['a-letter.png', 'empty.jpg', '<b>notes.pdf'])
      assert.ok(problems.includes(`“${name}” is not a picture`), name);
    assert.match(problems, /“huge.png” is too large.*25 MB.*“vast.svg” is too large.*megapixels/);
    assert.deepEqual(await namesOf(page), ['Ada']);

    await dropFiles(page, [ada]);
    await untilText(page, '#own-problem', '“Ada.png” is already one of your tiles');
    assert.deepEqual(await namesOf(page), ['Ada']);
  });

  it('adds texts as people type or paste them', async () => {
    const page = await open();
    await openTab(page, 'Tiles');
    await type(page, '#new-texts', 'Salad, Hash ,');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await page.keyboard.sendCharacter('🐱👨‍👩‍👧🇵🇱');
    await page.click('#add-texts', { count: 2 });
    await page.click('#new-texts');
    await page.keyboard.sendCharacter('\ufeffPie, apple\r\n\r\n寿司\r\n');
    await type(page, '[aria-label="Name of tile 1"]', `a, ${MARKUP}`);
    assert.deepEqual(await namesOf(page), [
      `a, ${MARKUP}`,
      'Hash',
      '🐱',
      '👨‍👩‍👧',
      '🇵🇱',
      'Pie, apple',
      '寿司',
    ]);
    assert.equal((await gameOf(page)).moves, 0);

    const names = await namesOf(page);
    await type(page, '#new-texts', 'Not yet');
    await reload(page);
    assert.equal(await page.$eval('#new-texts', ({ value }) => value), 'Not yet');
    assert.deepEqual(await namesOf(page), names);
    assert.equal(await page.$('[onerror]'), null);
    assert.deepEqual(page.problems, []);
  });

  it('leaves in the field what it cannot add, and says why', async () => {
    const page = await open('./#tiles=a,b,c,d,e,f,g,h,i,j,k,l,m,n,o');
    await openTab(page, 'Tiles');
    for (const [text, cause] of [
      ['p, q', /16 tiles.*17/],
      ['x'.repeat(101), /at most 100 characters/],
      ['[{"image": "elsewhere.png"}]', /as files/],
    ]) {
      await page.click('#new-texts', { count: 3 });
      await page.keyboard.sendCharacter(text);
      await page.keyboard.press('Enter');
      assert.match(await textOf(page, '#own-problem'), cause);
      assert.equal(await page.$eval('#new-texts', ({ value }) => value), text);
    }
    await dropFiles(page, await writePets(page, folder));
    await untilText(page, '#own-problem', '“Cy.png” was left out');
    assert.deepEqual((await namesOf(page)).slice(14), ['o', 'Ada']);
  });

  it('moves and removes one tile on a double click, and keeps a removed picture', async () => {
    const page = await open();
    await chooseFiles(page, await writePets(page, folder));
    await untilPictures(page, 3);
    await type(page, '[aria-label="Name of tile 2"]', 'Bob');
    await page.click('[aria-label="Move tile 1 down"]', { count: 2 });
    assert.deepEqual(await namesOf(page), ['Bob', 'Ada', 'Cy']);
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    assert.deepEqual(await namesOf(page), ['Bob', 'Cy', 'Ada']);

    await page.click('[aria-label="Remove tile 1"]', { count: 2 });
    await page.keyboard.press('Enter');
    assert.deepEqual(await namesOf(page), ['Cy', 'Ada']);
    await reload(page);
    await (await page.waitForSelector('[aria-label="Use Bob"]')).click({ count: 2 });
    await untilPictures(page, 3);
    assert.deepEqual(await namesOf(page), ['Cy', 'Ada', 'Bob']);
  });

  it('keeps the pictures through a set, a preset, a reset and a reload, until they are deleted', async () => {
    const page = await open();
    await chooseFiles(page, await writePets(page, folder));
    await untilPictures(page, 3);
    const tiles = await tilesOf(page);
    await pick(page, 'Fruit');
    await openTab(page, 'Start');
    await pickPreset(page, 'Sprint');
    await openTab(page, 'Code');
    await clickButton(page, 'Reset all');
    await reload(page);
    assert.deepEqual(await tilesOf(page), []);
    await openTab(page, 'Tiles');
    await pick(page, 'Yours');
    await untilPictures(page, 3);
    assert.deepEqual(await tilesOf(page), tiles);

    await clickButton(page, 'Remove tile 3');
    page.once('dialog', (dialog) => dialog.accept());
    await clickButton(page, 'Delete these');
    await page.waitForSelector('#unused', { hidden: true });
    await reload(page);
    await untilPictures(page, 2);
    assert.equal(await page.$('#unused-pictures button'), null);
  });

  it('still makes a game when the browser keeps nothing, and says so', async () => {
    const page = await open('./', (tab) =>
      tab.evaluateOnNewDocument(() => {
        const get = () => {
          throw new DOMException('Blocked', 'SecurityError');
        };
        for (const name of ['localStorage', 'indexedDB'])
          Object.defineProperty(window, name, { get });
      }),
    );
    await chooseFiles(page, await writePets(page, folder));
    await untilPictures(page, 3);
    await untilText(page, '#notice', 'cannot keep your pictures');
  });
});
