import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DIRECTIONS, findGame } from '../package/play.mjs';
import { assertReplays, replayTag, untilReviewed } from '../package/replay.mjs';
import { makeOlder, withOlderStyles } from './older-browser.mjs';
import { COACH_SCRIPT, GAME_SCRIPT, usePages } from './support.mjs';

const PAGE = `<!doctype html>${GAME_SCRIPT}${COACH_SCRIPT}
  <div style="display: inline-block; color-scheme: dark">
    <game-2048 size="3" target="16" seed="old" keyboard="page" storage-key="old">
      <game-2048-coach slot="actions" pace="0"></game-2048-coach>
    </game-2048>
  </div>
  <script>
    const heard = [];
    for (const type of ['win', 'gameover']) addEventListener(type, () => heard.push(type));
  </script>`;

const styleOf = (page, part, property) =>
  page.$eval(
    `game-2048 >>> [part~="${part}"]`,
    (node, name) => getComputedStyle(node)[name],
    property,
  );

async function playUntilItStops(game) {
  for (let turn = 0; (await game.state()).status === 'playing'; turn++) {
    await game.press(DIRECTIONS[turn % 4]);
  }
  await game.assertDrawn();
}

describe('in a simulated browser at the floor', () => {
  const scripts = ['', '-coach', '-replay'].map((name) => `/dist/game-2048${name}.min.js`);
  const open = usePages({
    '/': PAGE,
    '/replay': `<!doctype html><script src="/dist/game-2048-replay.min.js"></script>${replayTag('review')}`,
    ...Object.fromEntries(scripts.map((path) => [path, withOlderStyles(`.${path}`)])),
  });

  for (const states of ['missing', 'dashed']) {
    it(`a whole game plays and reopens, where custom states are ${states}`, async () => {
      const page = await open('/', (tab) => makeOlder(tab, states));
      const kept = await page.evaluate(() => [document.body.checkVisibility, [].toSorted]);
      assert.deepEqual(kept.filter(Boolean), [], 'the simulation took nothing away');

      let game = await findGame(page);
      await playUntilItStops(game);
      assert.deepEqual(await page.evaluate('heard'), ['win']);
      const { cells } = await game.state();

      await page.reload();
      game = await findGame(page);
      await game.assertDrawn();
      assert.deepEqual((await game.state()).cells, cells);
      await page.waitForFunction(
        ({ shadowRoot }) => !shadowRoot.getAnimations().length,
        {},
        game.element,
      );
      await page.keyboard.press('Enter');
      await playUntilItStops(game);
      assert.deepEqual(await page.evaluate('heard'), ['gameover']);
      assert.deepEqual(page.problems, []);
    });
  }

  it('the game has its width and the light colours, and a swipe draws no ring', async () => {
    const page = await open('/', (tab) => makeOlder(tab, 'missing'));
    const game = await findGame(page);
    await game.swipe('left');
    await page.waitForFunction(({ game }) => game.moves === 1, {}, game.element);
    assert.equal(await styleOf(page, 'board', 'outlineStyle'), 'none');
    assert.equal(await styleOf(page, 'board', 'width'), '440px');
    assert.equal(await styleOf(page, 'cell', 'fill'), 'rgb(239, 241, 246)');
    await playUntilItStops(game);
    assert.equal(await styleOf(page, 'panel', 'backgroundColor'), 'rgb(255, 255, 255)');
    assert.ok(parseFloat(await styleOf(page, 'panel', 'height')) < 150, 'the panel is stretched');
  });

  it('the replay steps, and shows a better move', async () => {
    const page = await open('/replay', (tab) => makeOlder(tab, 'missing'));
    await untilReviewed(page);
    await assertReplays(page);
    await page.click('game-2048-replay >>> [title="Next costly move"]');
    await page.waitForSelector('game-2048-replay >>> [slot="board"] >>> path', { visible: true });
    assert.deepEqual(page.problems, []);
  });

  it('the coach wins', async () => {
    const page = await open('/', (tab) => makeOlder(tab, 'missing'));
    await page.click('game-2048-coach >>> [part~="autoplay"]');
    await page.waitForFunction('heard.length');
    assert.deepEqual([await page.evaluate('heard'), page.problems], [['win'], []]);
  });
});
