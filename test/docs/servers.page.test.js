// The jobs that need a server. Each is saved to a folder and started, as its page tells a reader to.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../demo/support.mjs';
import { afterTest, temporaryFolder } from '../support/clean-up.mjs';
import { useBrowser } from '../support/site.mjs';
import { gameIn, playUntil, snippetAt } from './support.mjs';

/** Starts the site that a page of the manual gives, for one test. Gives its address. */
async function startSite(page) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'index.html'), snippetAt(`${page}#the-page`));
  writeFileSync(join(folder, 'server.mjs'), snippetAt(`${page}#the-server`));
  cpSync('dist/game-2048.min.js', join(folder, 'game-2048.min.js'));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(process.cwd(), join(folder, 'node_modules/game-2048-element'), 'junction');

  const { address, stop } = await launch('server.mjs', { PORT: '0' }, folder);
  afterTest(stop);
  return address;
}

describe('the servers in the manual', () => {
  const open = useBrowser();

  it("keep an account's game, with nothing stored in the browser", async () => {
    const address = await startSite('docs/accounts.md');
    const page = await open(address);
    await (await page.waitForSelector('game-2048 >>> [part~=tile]', { visible: true })).click();
    const { cells } = await playUntil(page, ({ moves }) => moves === 5);
    await page.waitForNetworkIdle();
    assert.equal(await page.evaluate(() => localStorage.length), 0);
    assert.deepEqual(page.problems, []);
    await page.close();

    const later = await open(address);
    await later.waitForSelector('game-2048 >>> [part~=tile]', { visible: true });
    assert.deepEqual((await gameIn(later)).cells, cells);
  });

  it('count a score once, and then give a new game', async () => {
    const address = await startSite('docs/leaderboard.md');
    const page = await open(address);
    const start = async () => {
      await page.click('button');
      await page.waitForSelector('game-2048:not([disabled])');
    };

    await start();
    const { score, settings } = await playUntil(page, ({ status }) => status === 'over');
    await page.waitForSelector('output:not(:empty)');
    assert.equal(await page.$eval('output', ({ value }) => value), `Best scores: ${score}`);

    const record = await page.$eval('game-2048', (game) => game.save());
    const body = JSON.stringify({ seed: settings.seed, record });
    assert.equal((await fetch(`${address}scores`, { method: 'POST', body })).status, 400);

    await start();
    const next = await playUntil(page, ({ moves }) => moves === 1);
    assert.notEqual(next.settings.seed, settings.seed);
    assert.deepEqual(page.problems, []);
  });
});
