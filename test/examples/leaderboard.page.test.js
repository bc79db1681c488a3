import assert from 'node:assert/strict';
import {
  assertClean,
  clickButton,
  gameOf,
  textOf,
  untilReadable,
  untilText,
} from '../demo/support.mjs';
import { useBrowser } from '../support/site.mjs';
import { doubleClick, playUntil, runServer, shownIn } from './support.mjs';

const points = ({ score }) => `${score.toLocaleString('en')} points`;
const untilCounted = (page, game) => untilText(page, '#status', `counted ${points(game)}.`);
const untilRunning = (page) => untilText(page, '#status', 'The clock is running');
const listIn = (page) => page.$$eval('li', (items) => items.map(({ textContent }) => textContent));
const recordIn = (page) => page.$eval('game-2048', (game) => game.save());

/** Plays until the score is over `least`, and the server has said that it has those moves. */
async function scoreAndSend(page, least = 0) {
  const game = await playUntil(page, ({ score }) => score > least);
  await page.waitForNetworkIdle({ idleTime: 50 });
  return game;
}

/** Runs in the page. */
function skip(seconds) {
  const { now } = Date;
  Date.now = () => now() + seconds * 1000;
}

describe('the leaderboard’s page', () => {
  const open = useBrowser();
  let server, page;

  beforeEach(async () => {
    server = await runServer('demo/examples/leaderboard.mjs');
    page = await open(server.address);
    await untilText(page, '#status', 'Tickets left: 3');
    await doubleClick(page, 'Start');
    await untilRunning(page);
  });

  it('counts each of three tickets once, whether it is finished or lost', async () => {
    const first = await scoreAndSend(page);
    await doubleClick(page, 'Finish');
    await untilCounted(page, first);
    await page.reload();
    await untilCounted(page, first);
    await untilReadable(page);
    await assertClean(page);
    await doubleClick(page, 'Play again');
    await untilRunning(page);

    const second = await playUntil(page, () => false);
    assert.notEqual(second.settings.seed, first.settings.seed);
    await untilReadable(page);
    for (let times = 0; times < 3; times++) await page.keyboard.press('Enter');
    await untilRunning(page);
    assert.deepEqual(
      await listIn(page),
      [second, first].map((game) => `${points(game)} (you)`),
    );

    const third = await scoreAndSend(page);
    await clickButton(page, 'Finish');
    await untilText(page, '#status', 'Tickets left: 0');
    await untilReadable(page);
    await page.keyboard.press('Enter');
    assert.equal((await gameOf(page)).score, third.score);
    assert.doesNotMatch(await shownIn(page, 'main'), /Play again/);
  });

  it('goes on with the same try after Ctrl+Z, Space, a reload, a second tab and cleared storage', async () => {
    const { score } = await scoreAndSend(page);
    await page.focus('#finish');
    await scoreAndSend(page, score);
    const record = await recordIn(page);
    await page.keyboard.press('Space');
    await page.keyboard.down('Control');
    await page.keyboard.press('z');
    await page.keyboard.up('Control');
    assert.equal(await recordIn(page), record);
    assert.equal(await page.$('::-p-aria([name="New game"])'), null);
    await page.reload();
    await untilRunning(page);
    assert.equal(await recordIn(page), record);

    await page.evaluate(() => localStorage.clear());
    await server.skip(60);
    const other = await open(server.address);
    await untilRunning(other);
    assert.equal(await recordIn(other), record);
    assert.match(await textOf(other, '#clock'), /^(1:00|0:\d\d)$/);
    const game = await scoreAndSend(other, 60);
    await clickButton(other, 'Finish');
    await page.bringToFront();
    await untilCounted(page, game);
  });

  it('keeps moves while the server is down, and has them counted after its restart', async () => {
    await server.stop();
    const game = await playUntil(page, ({ score }) => score > 0);
    await clickButton(page, 'Finish');
    await untilText(page, '#status', 'No answer from the server');
    await untilReadable(page);
    await page.keyboard.press('Enter');
    assert.equal((await gameOf(page)).score, game.score);
    await page.close();
    await server.start();
    await untilCounted(await open(server.address), game);
  });

  it('ends on time, and counts a round whose last request fails for ten minutes', async () => {
    const game = await scoreAndSend(page);
    await server.stop();
    await page.evaluate(skip, 120);
    await untilReadable(page);
    assert.equal(await textOf(page, '#clock'), '0:00');
    await server.skip(720);
    await untilCounted(page, game);
  });

  it('counts the round of a phone that slept past the end, without any later move', async () => {
    const game = await scoreAndSend(page);
    await server.stop();
    // This device's clock stood still while it slept.
    await playUntil(page, ({ score }) => score > game.score);
    await server.skip(3600);
    await untilCounted(page, game);
    const { score, status } = await gameOf(page);
    assert.deepEqual([score, status], [game.score, 'over']);
  });
});
