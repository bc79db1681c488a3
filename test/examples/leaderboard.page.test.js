import assert from 'node:assert/strict';
import { assertClean, clickButton, gameOf, untilReadable, untilText } from '../demo/support.mjs';
import { useBrowser } from '../support/site.mjs';
import { doubleClick, playUntil, runServer } from './support.mjs';

const points = ({ score }) => `${score.toLocaleString('en')} points`;
const untilCounted = (page, game) => untilText(page, '#status', `counted ${points(game)}.`);
const untilDealt = (page) => untilText(page, '#status', 'Play to the end');
const listIn = (page) => page.$$eval('li', (items) => items.map(({ textContent }) => textContent));
const scoreSome = (page) => playUntil(page, ({ score }) => score > 0);

describe('the leaderboard’s page', () => {
  const open = useBrowser();

  async function arrive(prepare) {
    const server = await runServer('demo/examples/leaderboard.mjs');
    const page = await open(server.address, prepare);
    await untilDealt(page);
    return { server, page };
  }

  it('counts a finished game once, and a lost one without being asked', async () => {
    const { page } = await arrive();
    const first = await scoreSome(page);
    await doubleClick(page, 'Finish');
    await untilCounted(page, first);
    await page.reload();
    await untilCounted(page, first);
    await untilReadable(page);
    await assertClean(page);
    await doubleClick(page, 'Play again');
    await untilDealt(page);

    const second = await playUntil(page, () => false);
    assert.notEqual(second.settings.seed, first.settings.seed);
    await untilReadable(page);
    for (let times = 0; times < 3; times++) await page.keyboard.press('Enter');
    await untilDealt(page);
    assert.deepEqual(await listIn(page), [second, first].map(points));
    assert.equal((await gameOf(page)).moves, 0);
  });

  it('keeps a game while the server is down, and has it counted after a restart', async () => {
    const { server, page } = await arrive();
    const first = await scoreSome(page);
    await server.stop();
    await clickButton(page, 'Finish');
    await untilText(page, '#status', 'The server does not answer');
    await untilReadable(page);
    await page.keyboard.press('Enter');
    assert.equal((await gameOf(page)).score, first.score);
    await server.start();
    await untilDealt(page);
    assert.deepEqual(await listIn(page), [points(first)]);

    // This time the player gives up, closes the page, and comes back later.
    const second = await playUntil(page, ({ score }) => score > first.score);
    await server.stop();
    await clickButton(page, 'Finish');
    await page.close();
    await server.start();
    const later = await open(server.address);
    await untilCounted(later, second);
    assert.deepEqual(await listIn(later), [second, first].map(points));
  });

  it('says that a game was counted when the first answer was lost on its way', async () => {
    function loseFirstAnswer() {
      const { fetch } = window;
      let submits = 0;
      window.fetch = async (path, options) => {
        const response = await fetch(path, options);
        const isLost = path.startsWith('submit') && ++submits === 1;
        return isLost ? new Response('<h1>Bad gateway</h1>', { status: 502 }) : response;
      };
    }
    const { page } = await arrive((tab) => tab.evaluateOnNewDocument(loseFirstAnswer));
    const game = await scoreSome(page);
    await clickButton(page, 'Finish');
    await untilCounted(page, game);
    assert.deepEqual(await listIn(page), [points(game)]);
  });

  it('says why a game is not counted, and deals another', async () => {
    const { page } = await arrive();
    await page.$eval('game-2048', (game) => void (game.size = 5));
    await scoreSome(page);
    await clickButton(page, 'Finish');
    await untilText(page, '#status', 'Not counted. The record has another size');
    await untilReadable(page);
    await clickButton(page, 'Play again');
    await untilDealt(page);
    assert.deepEqual([(await gameOf(page)).moves, await listIn(page)], [0, []]);
  });
});
