import assert from 'node:assert/strict';
import {
  assertClean,
  gameOf,
  prefer,
  textOf,
  titleOf,
  untilReadable,
  useSite,
} from '../demo/support.mjs';
import { doubleClick, playUntil } from './support.mjs';

const START = Date.UTC(2030, 0, 1);
const NO_PRIZE_YET = 'The clock runs from your first move.';
const BISCUIT = 'You won a biscuit. Code: CRUMB';
const COFFEE = 'You won a coffee. Code: STEAM';

/** Stops the page's clock this many seconds after `START`, through reloads too. */
async function setClock(page, seconds) {
  const stopAt = (time) => void (Date.now = () => time);
  await page.evaluateOnNewDocument(stopAt, START + seconds * 1000);
  await page.evaluate(stopAt, START + seconds * 1000);
}

const playTo = (page, score) => playUntil(page, (game) => game.score >= score);

const prizeOf = (page) => textOf(page, '#prize');

describe('the two-minute round', () => {
  const visit = useSite();
  const openAt = (seconds, prepare) =>
    visit('examples/round.html', async (page) => {
      // Every round gets the same deal, as a random one might be stuck too soon.
      await page.evaluateOnNewDocument(() => (crypto.getRandomValues = (array) => array));
      await setClock(page, seconds);
      await prepare?.(page);
    });

  it('gives a prize when the time is up, and keeps it after a reload and Try again', async () => {
    const page = await openAt(0);
    await playTo(page, 250);
    await setClock(page, 119);
    await page.reload();
    assert.equal(await textOf(page, 'game-2048 >>> [part=time] b'), '0:01');
    assert.equal(await prizeOf(page), NO_PRIZE_YET);

    await setClock(page, 120);
    await untilReadable(page);
    assert.equal(await titleOf(page), 'Time is up');
    assert.equal(await prizeOf(page), BISCUIT);
    await assertClean(page);

    await page.reload();
    await untilReadable(page);
    assert.equal(await textOf(page, '#result'), BISCUIT);
    await page.keyboard.press('Enter');
    await page.reload();
    assert.equal((await gameOf(page)).moves, 0);
    assert.equal(await prizeOf(page), BISCUIT);
  });

  it('gives the prize for a round that ended while the page was closed', async () => {
    const page = await openAt(0);
    await playTo(page, 250);
    await page.close();
    const later = await openAt(3600, prefer('dark'));
    await untilReadable(later);
    assert.equal(await titleOf(later), 'Time is up');
    assert.equal(await prizeOf(later), BISCUIT);
    await assertClean(later);
  });

  it('goes on when Space is pressed in play after a Tab to Finish', async () => {
    const page = await openAt(0);
    await playTo(page, 4);
    await page.focus('#finish');
    await playTo(page, 40);
    await page.keyboard.press('Space');
    assert.equal((await gameOf(page)).status, 'playing');
  });

  it('follows the best round, whether it was finished early or stuck, with no undo', async () => {
    const page = await openAt(0);
    async function finishAt(score) {
      await playTo(page, score);
      await doubleClick(page, 'Finish');
      await untilReadable(page);
    }
    await finishAt(4);
    assert.equal(await textOf(page, '#result'), 'Score 250 to win a biscuit.');
    await page.keyboard.press('Enter');

    await playTo(page, Infinity);
    await untilReadable(page);
    assert.equal(await textOf(page, '#result'), COFFEE);
    await page.keyboard.down('Control');
    await page.keyboard.press('KeyZ');
    await page.keyboard.up('Control');
    assert.equal((await gameOf(page)).ending, 'stuck');
    await doubleClick(page, 'Try again');

    await finishAt(4);
    assert.equal(await textOf(page, '#result'), 'You keep your prize: a coffee.');
    assert.equal(await prizeOf(page), COFFEE);
    assert.equal(await textOf(page, '[aria-current=true] b'), 'A coffee');
  });
});
