// The jobs that need a server. The leaderboard's page quotes its example, which has its own tests.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { longRecord, stall, startAccountsSite, untilSaved } from '../examples/accounts-recipe.mjs';
import { useBrowser } from '../support/site.mjs';
import { gameIn, playUntil, snippetAt } from './support.mjs';

const recordIn = (page) => page.$eval('game-2048', (game) => game.save());
const untilLoaded = (page) => page.waitForSelector('game-2048:not(:state(loading))');

async function play(page, count) {
  await page.$eval('game-2048', (game) => game.focus());
  const goal = (await gameIn(page)).moves + count;
  await playUntil(page, ({ moves }) => moves === goal);
  return recordIn(page);
}

describe('the site in docs/saves.md', () => {
  // Two browsers, which share nothing but the server.
  const [home, work] = [useBrowser(), useBrowser()];
  let address;
  beforeEach(async () => (address = await startAccountsSite()));

  async function openIn(open, prepare) {
    const page = await open(address, prepare);
    await untilLoaded(page);
    return page;
  }

  /** Plays while nothing reaches the server, and leaves. Gives the last record. */
  async function playOfflineAndLeave(page, count) {
    await page.evaluate(() => {
      window.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
      navigator.sendBeacon = () => true;
    });
    const record = await play(page, count);
    await page.goto('about:blank');
    return record;
  }

  it('keeps a game for another browser, and then leaves nothing in the first', async () => {
    const page = await openIn(home);
    const record = await play(page, 5);
    await untilSaved(address, record);
    await page.waitForFunction(() => localStorage.length === 0);
    assert.equal(await recordIn(await openIn(work)), record);
    assert.deepEqual(page.problems, []);
  });

  for (const [request, method] of [
    ['read', 'GET'],
    ['write', 'POST'],
  ]) {
    it(`saves the last moves of a tab that is closed during a ${request}`, async () => {
      const page = await openIn(home);
      await untilSaved(address, await play(page, 2));
      // The player thinks for a minute, so the game's last read is old.
      await page.evaluate(() => {
        const { now } = Date;
        Date.now = () => now() + 60_000;
      });
      await page.evaluate(stall, method);
      const record = await play(page, 3);
      await page.close();
      await untilSaved(address, record);
    });
  }

  it('saves the last moves of a game of over 64 kB', async () => {
    const page = await openIn(home);
    await page.$eval('game-2048', (game, record) => game.load(record), longRecord());
    await page.evaluate(stall, 'POST');
    const record = await play(page, 3);
    assert.ok(record.length > 65_536);
    await page.close();
    const later = await openIn(home);
    await untilSaved(address, record);
    assert.deepEqual(later.problems, []);
  });

  it('keeps moves made offline, and those made in another browser since', async () => {
    const page = await openIn(home);
    await untilSaved(address, await play(page, 2));
    const offline = await playOfflineAndLeave(page, 12);
    const other = await openIn(work);
    await other.$eval('game-2048', (game) => game.restart());
    const online = await play(other, 12);
    await untilSaved(address, online);

    const later = await openIn(home);
    assert.equal(await recordIn(later), online);
    await later.waitForFunction(() => localStorage.length === 0);
    const third = await openIn(work);
    await third.$eval('game-2048', (game) => game.recover());
    assert.equal(await recordIn(third), offline);
  });

  it('keeps unsent moves for their own account, while another plays in that browser', async () => {
    const offline = await playOfflineAndLeave(await openIn(home), 5);
    const next = await openIn(home, (page) =>
      page.evaluateOnNewDocument(() =>
        addEventListener('DOMContentLoaded', () => {
          document.querySelector('game-2048').storageKey = 'account-18';
        }),
      ),
    );
    const stateOf = ({ game, best, canRecover }) => [game.moves, best, canRecover];
    assert.deepEqual(await next.$eval('game-2048', stateOf), [0, 0, false]);
    await play(next, 2);

    await next.$eval('game-2048', (game) => void (game.storageKey = 'account-17'));
    await untilSaved(address, offline);
    assert.equal(await recordIn(next), offline);
    assert.equal(await next.$eval('game-2048', (game) => game.canRecover), false);
  });

  it('saves on the server when localStorage is blocked', async () => {
    const block = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    const page = await openIn(home, (tab) => tab.evaluateOnNewDocument(block));
    await untilSaved(address, await play(page, 3));
    assert.deepEqual(page.problems, []);
  });
});

describe('the code that the manual shares with an example', () => {
  /** The manual is formatted, and the script inside an example's page is not. */
  const bare = (code) => code.replace(/[\s,]/g, '');
  const assertIn = (example, code) =>
    assert.ok(bare(readFileSync(`demo/examples/${example}`, 'utf8')).includes(bare(code)), code);

  it('is the same in accounts.mjs', () => {
    const page = snippetAt('docs/saves.md#the-page');
    assertIn('accounts.mjs', /function serverStorage.*(?=<\/script>)/s.exec(page)[0]);
  });

  it('is the same in leaderboard.mjs', () => {
    for (const heading of ['the-page', 'the-server', 'a-timed-round']) {
      assertIn('leaderboard.mjs', snippetAt(`docs/rules.md#${heading}`));
    }
  });
});
