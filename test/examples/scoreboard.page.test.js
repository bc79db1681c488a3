import assert from 'node:assert/strict';
import { assertClean, clickButton, gameOf, press, textOf, useSite } from '../demo/support.mjs';
import { doubleClick, playUntil, setBoard, shownIn } from './support.mjs';

/** Runs in the page. */
function withoutCommandFor() {
  delete HTMLButtonElement.prototype.commandForElement;
  addEventListener('command', (event) => event.stopPropagation(), true);
}

describe('the page with its own header', () => {
  const visit = useSite();
  const numberIn = async (page, selector) => Number(await textOf(page, selector));

  for (const [browser, prepare] of [
    ['with commandfor', undefined],
    ['without commandfor', (page) => page.evaluateOnNewDocument(withoutCommandFor)],
  ]) {
    it(`${browser}: undoes, redoes and restarts, and loses neither game nor best`, async () => {
      const page = await visit('examples/scoreboard.html', prepare);
      const { score, moves } = await playUntil(page, (game) => game.moves >= 12);
      assert.equal(await numberIn(page, '#score'), score);
      await clickButton(page, 'Undo');
      assert.equal(await numberIn(page, '#moves'), moves - 1);
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      assert.equal(await numberIn(page, '#moves'), moves);

      await doubleClick(page, 'New game');
      await page.reload();
      assert.deepEqual([await numberIn(page, '#score'), await numberIn(page, '#best')], [0, score]);
      await clickButton(page, 'Back to last game');
      assert.equal(await numberIn(page, '#score'), score);
    });
  }

  it('keeps the game when Space or Enter is pressed in play after New game', async () => {
    const page = await visit('examples/scoreboard.html');
    await clickButton(page, 'New game');
    const { moves } = await playUntil(page, (game) => game.moves > 0);
    for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
    assert.equal((await gameOf(page)).moves, moves);
  });

  it('tells of a win and a loss itself, and has room for six digits at 320 px', async () => {
    const page = await visit('examples/scoreboard.html', (tab) =>
      tab.setViewport({ width: 320, height: 640 }),
    );
    assert.doesNotMatch(await shownIn(page, 'main'), /Play on|Stuck/);
    await setBoard(page, '1024 1024 0 / 0 0 0 / 0 0 0');
    await page.$eval('game-2048', (game) => void (game.target = 2048));
    await press(page, ['left', 'down']);
    assert.equal((await gameOf(page)).moves, 2);
    assert.match(await shownIn(page, 'main'), /You made 2048! Play on\.$/);

    await page.$eval('game-2048', (game) => void (game.target = 'none'));
    await setBoard(page, '65536 65536 16 32 / 4 2 4 64 / 2 4 2 4 / 4 2 4 2');
    await press(page, ['left']);
    assert.equal(await textOf(page, '#score'), '131,072');
    assert.match(await shownIn(page, 'main'), /Stuck! Undo, or start again\.$/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await assertClean(page);
    await clickButton(page, 'Undo');
    assert.doesNotMatch(await shownIn(page, 'main'), /Stuck/);
  });
});
