import assert from 'node:assert/strict';
import { useBrowser } from '../support/site.mjs';
import { assertClean, clickButton, gameOf, press, untilText } from '../demo/support.mjs';
import { DIRECTIONS, doubleClick, runServer } from './support.mjs';

const recordOf = (page) => page.$eval('game-2048', (game) => game.save());
const bestOf = (page) => page.$eval('game-2048', ({ best }) => best);

const untilReady = (page) => page.waitForSelector('game-2048:not(:state(loading))');

/** Comes back to the window again and again, as a waiting player would, until the game is there. */
function untilShows(page, record) {
  const shows = (record) => {
    dispatchEvent(new Event('focus'));
    return document.querySelector('game-2048').save() === record;
  };
  return page.waitForFunction(shows, { polling: 200 }, record);
}

async function play(page, count) {
  await untilReady(page);
  const goal = (await gameOf(page)).moves + count;
  for (let turn = 0; (await gameOf(page)).moves < goal; turn++) {
    await press(page, [DIRECTIONS[turn % 4]]);
  }
  return recordOf(page);
}

describe('the accounts example', () => {
  // Two browsers, which share nothing but the server.
  const [openAtHome, openAtWork] = [useBrowser(), useBrowser()];
  const start = (env) =>
    runServer('demo/examples/accounts.mjs', { DELAY_MS: 50, FAIL_EVERY: 5, ...env });

  it('takes a game to another browser and back, with its history and best score', async () => {
    const server = await start();
    const home = await openAtHome(server.address);
    const first = await play(home, 25);
    const work = await openAtWork(server.address);
    await untilShows(work, first);
    assert.equal(await bestOf(work), await bestOf(home));

    await work.keyboard.down('Control');
    await work.keyboard.press('z');
    await work.keyboard.up('Control');
    assert.equal((await gameOf(work)).moves, 24);
    await untilShows(home, await play(work, 5));

    // The browser itself reports each request that the server failed.
    const isExpected = (problem) => /503|412/.test(problem);
    assert.ok([...home.problems, ...work.problems].some(isExpected), 'the server never failed');
    home.removeAllListeners('console');
    home.problems = home.problems.filter((problem) => !isExpected(problem));
    await assertClean(home);
  });

  it('gets the last moves of a page that is left while a write is on its way', async () => {
    const slow = await start({ DELAY_MS: 500, FAIL_EVERY: 1e9 });
    const home = await openAtHome(slow.address);
    const writing = home.waitForRequest((request) => request.method() === 'POST');
    await play(home, 1);
    await writing;
    const record = await play(home, 3);
    await home.goto('about:blank');
    await untilShows(await openAtWork(slow.address), record);
  });

  it('says when the server is down, and loses nothing when it restarts', async () => {
    const server = await start({ FAIL_EVERY: 1e9 });
    const [home, work] = [await openAtHome(server.address), await openAtWork(server.address)];
    const red = await play(home, 5);
    await untilShows(work, red);
    await work.close();
    await clickButton(home, 'Blue account');
    await untilReady(home);

    await server.stop();
    const blue = await play(home, 3);
    await untilText(home, 'main > [role=status]', 'No answer from the server');
    await server.start();
    const later = await openAtWork(server.address);
    await untilShows(later, red);
    await clickButton(later, 'Blue account');
    await untilShows(later, blue);
    await home.waitForSelector('main > [role=status]:empty');
  });

  it('hands nothing over when the account changes', async () => {
    const server = await start();
    const home = await openAtHome(server.address);
    const red = await play(home, 25);
    await doubleClick(home, 'Blue account');
    await untilReady(home);
    const isFresh = ({ game, best, canRecover }) => [game.moves, best, canRecover];
    assert.deepEqual(await home.$eval('game-2048', isFresh), [0, 0, false]);
    const blue = await play(home, 3);

    const work = await openAtWork(server.address);
    await untilShows(work, red);
    await clickButton(work, 'Blue account');
    await untilShows(work, blue);
    assert.equal(await work.$eval('game-2048', (game) => game.canRecover), false);
  });

  it('keeps both games when one browser plays offline', async () => {
    const server = await start();
    const [home, work] = [await openAtHome(server.address), await openAtWork(server.address)];
    await untilShows(work, await play(home, 12));
    await work.setOfflineMode(true);
    await press(work, ['up', 'left', 'up', 'left', 'up', 'left']);
    const offline = await play(work, 5);
    await press(home, ['down', 'right']);
    const online = await play(home, 5);
    await untilShows(await openAtHome(server.address), online);
    await work.setOfflineMode(false);

    await work.waitForSelector('game-2048 >>> ::-p-text(Back to last game)', { visible: true });
    const kept = await recordOf(work);
    await clickButton(work, 'Back to last game');
    assert.deepEqual([kept, await recordOf(work)].sort(), [offline, online].sort());
  });
});
