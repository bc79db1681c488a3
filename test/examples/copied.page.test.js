import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { press } from '../demo/support.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';
import { useBrowser } from '../support/site.mjs';
import { DIRECTIONS, runServer } from './support.mjs';

const EXAMPLES = readdirSync('demo/examples').filter((name) => name.includes('.'));

describe('the examples', () => {
  const open = useBrowser();
  const folder = join(temporaryFolder(), 'my own copy');
  before(() => {
    cpSync('dist', folder, { recursive: true, filter: (path) => !/\.(ts|map)$/.test(path) });
    cpSync('demo/examples', folder, { recursive: true });
  });

  it('are each linked from the list of examples', () => {
    const links = readFileSync('demo/examples.html', 'utf8').matchAll(/href="examples\/([\w.]+)/g);
    assert.deepEqual(new Set(Array.from(links, ([, name]) => name)), new Set(EXAMPLES));
  });

  const recordsIn = (page) =>
    page.$$eval('game-2048', (games) =>
      games.filter(({ game }) => game.moves).map((game) => game.save()),
    );
  const untilReady = (page) =>
    page.waitForSelector('game-2048:defined:not([disabled], :state(loading))', { visible: true });

  /** Gives the boards that are not all on the screen, or are too small to play on. */
  async function badBoardsAt(page, width, height) {
    await page.setViewport({ width, height });
    return page.$$eval('game-2048', async (games) => {
      // The game chooses its layout once it has measured its new box.
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      scrollTo(0, 0);
      return games
        .map(({ shadowRoot }) => shadowRoot.querySelector('[part=board]').getBoundingClientRect())
        .filter((box) => box.width < 200 || box.right > innerWidth || box.bottom > innerHeight)
        .map((box) => box.toJSON());
    });
  }

  for (const name of EXAMPLES) {
    it(`${name} plays in a copy of dist/, fits small screens, and keeps its game on a reload`, async () => {
      const path = join(folder, name);
      const address = name.endsWith('.html')
        ? pathToFileURL(path).href
        : (await runServer(path, { DELAY_MS: 0, FAIL_EVERY: 1e9 })).address;
      const page = await open(address, (tab) => tab.setViewport({ width: 320, height: 640 }));
      if (name === 'leaderboard.mjs') await page.locator('#start').click();
      await untilReady(page);
      await press(page, DIRECTIONS);
      const played = await recordsIn(page);
      assert.equal(played.length, 1);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
      assert.deepEqual(await badBoardsAt(page, 1024, 600), []);
      assert.deepEqual(await badBoardsAt(page, 844, 390), []);
      assert.deepEqual(await badBoardsAt(page, 667, 375), []);
      assert.deepEqual(page.problems, []);

      await page.reload();
      await untilReady(page);
      assert.deepEqual(await recordsIn(page), played);
    });
  }
});
