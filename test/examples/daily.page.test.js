import assert from 'node:assert/strict';
import { createGame } from 'game-2048-element/engine';
import {
  assertClean,
  clickButton,
  gameOf,
  press,
  untilReadable,
  untilText,
  useSite,
} from '../demo/support.mjs';
import { DIRECTIONS, doubleClick, move, playUntil, shownIn } from './support.mjs';

/** Runs in the page. Stops its calendar at this time. */
function stopAt(time) {
  window.Date = class extends Date {
    constructor(given = time) {
      super(given);
    }
  };
}

async function assertDealOf(page, seed, date) {
  await untilText(page, 'time', date);
  const { cells, moves } = await gameOf(page);
  assert.deepEqual({ cells, moves }, { cells: createGame({ seed }).cells, moves: 0 });
}

describe('the daily challenge', () => {
  const visit = useSite();
  const untilLoaded = (page) =>
    page.waitForSelector('game-2048 >>> [part~=tile]', { visible: true });
  async function openAt(time) {
    const page = await visit('examples/daily.html', async (page) => {
      await page.emulateTimezone('America/Los_Angeles');
      await page.evaluateOnNewDocument(stopAt, time);
    });
    await untilLoaded(page);
    return page;
  }

  // The game of 18 January is soon lost.
  it('deals by the date in UTC, and keeps a game and its best past midnight until it is finished', async () => {
    const morning = await openAt('2030-01-18T00:01Z');
    const directions = [...DIRECTIONS, ...DIRECTIONS];
    await press(morning, directions);
    await assertClean(morning);
    await morning.close();

    const { cells, score } = directions.reduce(move, createGame({ seed: '2030-01-18' }));
    const boardIn = (page) => page.$eval('game-2048', ({ game, best }) => [game.cells, best]);
    const page = await openAt('2030-01-18T23:59Z');
    assert.deepEqual(await boardIn(page), [cells, score]);
    await page.evaluateOnNewDocument(stopAt, '2030-01-19T00:01Z');
    await page.reload();
    await untilLoaded(page);
    assert.deepEqual(await boardIn(page), [cells, score]);
    await page.close();

    const later = await openAt('2030-01-19T00:02Z');
    assert.deepEqual(await boardIn(later), [cells, score]);
    assert.match(await shownIn(later, '#note'), /^A new day has begun/);
    await playUntil(later, () => false);
    const finished = await boardIn(later);
    await later.waitForSelector('game-2048-share[slot=gameover] >>> button', { visible: true });
    await later.waitForSelector('game-2048-history >>> ::-p-text(Day streak)', { visible: true });
    await later.reload();
    await untilLoaded(later);
    assert.deepEqual(await boardIn(later), finished);
    await assertDealOf(await openAt('2030-01-19T00:09Z'), '2030-01-19', 'January 19, 2030');
  });

  it('changes an untouched deal at midnight, and lets a game under way be finished', async () => {
    const page = await openAt('2030-01-17T23:59Z');
    await page.evaluate(stopAt, '2030-01-18T00:00Z');
    await assertDealOf(page, '2030-01-18', 'January 18, 2030');

    await press(page, DIRECTIONS);
    await clickButton(page, 'New game');
    await assertDealOf(page, '2030-01-18', 'January 18, 2030');

    await press(page, DIRECTIONS);
    await page.evaluate(stopAt, '2030-01-19T00:00Z');
    await page.waitForSelector('#new-day', { visible: true });
    assert.equal((await playUntil(page, () => false)).settings.seed, '2030-01-18');
    await untilReadable(page);
    assert.doesNotMatch(await shownIn(page, 'main'), /comes at midnight/);
    await doubleClick(page, 'Try again');
    await assertDealOf(page, '2030-01-19', 'January 19, 2030');
    assert.match(await shownIn(page, '#note'), /^One deal for everyone/);
  });
});
