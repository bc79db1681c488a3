import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertClean, clickButton, textOf, untilText } from '../demo/support.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';
import {
  addPets,
  chooseFiles,
  coloursAt,
  drop,
  gameOf,
  namesOf,
  openTab,
  pick,
  reload,
  tilesOf,
  type,
  untilPictures,
  usePlayground,
  writePets,
  writePicture,
} from './support.mjs';

const svg = (attributes, inside = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${inside}</svg>`;

/** Above the middle, and then the left, the middle and the right. */
const PLACES = [
  [0.5, 0.1],
  [0.08, 0.5],
  [0.5, 0.5],
  [0.92, 0.5],
];

const firstTileOf = async (page) => coloursAt(page, (await tilesOf(page))[0].image, PLACES);

async function middleOf(page, selector) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  return [x + width / 2, y + height / 2];
}

describe('the playground’s pictures', () => {
  const open = usePlayground();
  const folder = temporaryFolder();

  function write(name, content) {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }

  async function openWithLogo() {
    const page = await open();
    await openTab(page, 'Tiles');
    await chooseFiles(page, [
      await writePicture(page, join(folder, 'logo.png'), '#f00', [300, 100]),
    ]);
    await untilPictures(page, 1);
    return page;
  }

  async function crop(page, act, button = 'Done') {
    await clickButton(page, 'Crop tile 1');
    await page.waitForSelector('#crop[open] cropper-image', { visible: true });
    await act();
    await clickButton(page, button);
    await page.waitForSelector('#crop:not([open])');
    return firstTileOf(page);
  }

  it('come from a folder in order, whole, on a background that suits them, and go nowhere', async () => {
    const page = await open();
    const requests = [];
    page.on(
      'request',
      (request) => /^data:|icon.svg$/.test(request.url()) || requests.push(request.url()),
    );
    const pictures = temporaryFolder({
      '.DS_Store': 'x',
      '3-dot.svg': svg('viewBox="0 0 2 2"', '<circle cx="1" cy="1" r="1"/>'),
      '4 diagram.svg': svg(
        'width="90" height="90"',
        '<foreignObject width="90" height="90"><div xmlns="http://www.w3.org/1999/xhtml" style="height:90px;background:#00f"/></foreignObject>',
      ),
    });
    await writePicture(page, join(pictures, '1_logo.png'), '#f00', [300, 100]);
    await writePicture(page, join(pictures, '2_old_oak.jpg'), '#0f0', [4000, 3000]);
    await drop(page, [pictures]);
    await untilPictures(page, 4);
    await drop(page, [await writePicture(page, join(folder, 'IMG_2041.png'), '#00f')]);
    await untilPictures(page, 5);

    const seen = (await tilesOf(page)).map(async ({ text, image, color }) => [
      text,
      color,
      ...(await coloursAt(page, image, PLACES)),
    ]);
    assert.deepEqual(await Promise.all(seen), [
      ['logo', '#000000', 'clear', 'black', 'red', 'black'],
      ['old oak', '#000000', 'clear', 'black', 'green', 'black'],
      ['dot', '#ffffff', 'black', 'black', 'black', 'black'],
      ['diagram', '#0000ff', 'blue', 'blue', 'blue', 'blue'],
      [undefined, '#000000', 'clear', 'black', 'blue', 'black'],
    ]);
    assert.equal((await gameOf(page)).settings.target, 32);
    await page.waitForSelector('#game >>> [part~=image]', { visible: true });
    assert.deepEqual([await textOf(page, '#notice'), ...requests, ...page.problems], ['']);
  });

  it('are cropped by dragging and zooming, and can be whole again later', async () => {
    const page = await openWithLogo();
    const dragged = await crop(page, async () => {
      await assertClean(page);
      await clickButton(page, 'Fill the tile');
      const [x, y] = await middleOf(page, '.frame');
      await page.mouse.move(x, y);
      await page.mouse.down();
      // Far past the picture's edge.
      await page.mouse.move(x + 600, y + 200, { steps: 4 });
      await page.mouse.up();
    });
    assert.deepEqual(dragged, ['black', 'black', 'black', 'black']);

    await reload(page);
    assert.deepEqual(await crop(page, () => clickButton(page, 'Whole picture'), 'Cancel'), dragged);
    const whole = await crop(page, () => clickButton(page, 'Whole picture'));
    assert.deepEqual(whole, ['clear', 'black', 'red', 'black']);
    const { image } = (await tilesOf(page))[0];
    await crop(page, async () => {
      await page.hover('.frame');
      await page.mouse.wheel({ deltaY: -100 });
      await page.waitForFunction(
        () => document.querySelector('#crop [type=range]').value > Math.log(0.95),
      );
    });
    assert.notEqual((await tilesOf(page))[0].image, image);
  });

  it('are cropped by keys, which do not play', async () => {
    const page = await openWithLogo();
    const colours = await crop(page, async () => {
      await page.keyboard.type('+'.repeat(13));
      for (let presses = 0; presses < 10; presses++) await page.keyboard.press('ArrowLeft');
      await pick(page, 'White');
    });
    assert.deepEqual(colours, ['red', 'red', 'red', 'black']);
    assert.deepEqual([(await tilesOf(page))[0].color, (await gameOf(page)).moves], ['#ffffff', 0]);
    assert.ok(await page.$('[aria-label="Crop tile 1"]:focus'));
  });

  it('all take one background, or all fill their tiles', async () => {
    const page = await open();
    await addPets(page);
    await pick(page, 'White');
    assert.deepEqual(
      (await tilesOf(page)).map(({ color }) => color),
      Array(3).fill('#ffffff'),
    );
    await clickButton(page, 'Fill all tiles');
    await page.waitForSelector('[aria-label="Undo: fill all tiles"]');
    assert.deepEqual(await firstTileOf(page), Array(4).fill('red'));
  });

  it('are reordered by a mouse, a finger, keys and a double click', async () => {
    const page = await open('./', (tab) =>
      tab.setViewport({ width: 1280, height: 1000, hasTouch: true }),
    );
    await addPets(page);
    const grip = (place) => `#own-tiles li:nth-of-type(${place}) .grip`;
    async function dragFirstToLast(start, move, end) {
      const [[x, from], [, to]] = [await middleOf(page, grip(1)), await middleOf(page, grip(3))];
      const isLast = () => document.querySelector('#own-tiles li:nth-of-type(3).sortable-ghost');
      await start(x, from);
      for (const y of [from + 20, from + 30, to, to + 15]) await move(x, y);
      await page.waitForFunction(isLast);
      await end();
      await page.waitForFunction(() =>
        document.getAnimations().every(({ effect }) => !effect.target.closest('#own-tiles')),
      );
    }
    const { mouse, touchscreen } = page;
    await dragFirstToLast(
      (x, y) => mouse.move(x, y).then(() => mouse.down()),
      (x, y) => mouse.move(x, y),
      () => mouse.up(),
    );
    assert.deepEqual(await namesOf(page), ['Bo', 'Cy', 'Ada']);
    await dragFirstToLast(
      (x, y) => touchscreen.touchStart(x, y),
      (x, y) => touchscreen.touchMove(x, y),
      () => touchscreen.touchEnd(),
    );
    assert.deepEqual(await namesOf(page), ['Cy', 'Ada', 'Bo']);

    await page.focus(grip(3));
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press('ArrowUp');
    assert.deepEqual(await namesOf(page), ['Bo', 'Cy', 'Ada']);
    await page.click('[aria-label="Move tile 1 down"]', { count: 2 });
    const fields = await page.$$eval('#own-tiles input', (all) => all.map(({ value }) => value));
    assert.deepEqual([await namesOf(page), fields], Array(2).fill(['Cy', 'Bo', 'Ada']));
    assert.equal((await gameOf(page)).moves, 0);
  });

  it('wait, once removed, until they are deleted', async () => {
    const page = await open();
    await addPets(page);
    await type(page, '[aria-label="Name of tile 1"]', 'Adele');
    await page.click('[aria-label="Remove tile 1"]', { count: 2 });
    await page.keyboard.press('Enter');
    await reload(page);
    await (await page.waitForSelector('[aria-label="Use Adele"]')).click({ count: 2 });
    assert.deepEqual(await namesOf(page), ['Bo', 'Cy', 'Adele']);

    await clickButton(page, 'Remove tile 3');
    page.once('dialog', (dialog) => dialog.accept());
    await clickButton(page, 'Delete these');
    await page.waitForSelector('#unused', { hidden: true });
    await reload(page);
    await untilPictures(page, 2);
    assert.equal(await page.$('#unused'), null);
  });

  it('name each file that cannot be used, and leave the others', async () => {
    const page = await open('./#tiles=a,b,c,d,e,f,g,h,i,j,k,l,m,n');
    const [ada, bo, cy] = await writePets(page, folder);
    await drop(page, [
      write('a-letter.png', 'Dear Ada'),
      write('empty.jpg', ''),
      write('huge.png', Buffer.alloc(26e6)),
      write('vast.svg', svg('width="20000" height="20000"')),
      write('<b>notes.pdf', '%PDF-1.4'),
      ada,
    ]);
    await untilText(page, '#notice', 'vast.svg');
    const problems = await textOf(page, '#notice');
    for (const name of ['a-letter.png', 'empty.jpg', '<b>notes.pdf'])
      assert.ok(problems.includes(`“${name}” is not a picture`), name);
    assert.match(problems, /“huge.png” is too large.*25 MB.*“vast.svg” is too large.*megapixels/);

    await drop(page, [ada, bo, cy]);
    await untilText(page, '#notice', '“Cy.png” was left out');
    assert.match(await textOf(page, '#notice'), /“Ada.png” is already one of your tiles/);
    assert.deepEqual((await namesOf(page)).slice(14), ['Ada', 'Bo']);
  });
});
