import assert from 'node:assert/strict';
import { serve, useBrowser } from '../support/site.mjs';
import { COACH_SCRIPT, GAME_SCRIPT } from './support.mjs';

/** Runs in the page. The texts in a box that spill out of it, or run into each other. */
function brokenTextsIn(box) {
  const inkOf = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  };
  const [caption, number] = box.children;
  const holds = (outer, inner) =>
    ['left', 'top'].every((side) => inner[side] >= outer[side] - 1) &&
    ['right', 'bottom'].every((side) => inner[side] <= outer[side] + 1);
  return [
    !holds(caption.getBoundingClientRect(), inkOf(caption)) && 'the caption is clipped',
    !holds(box.getBoundingClientRect(), inkOf(number)) && 'the number spills',
    inkOf(caption).bottom > inkOf(number).top + 2 && 'they overlap',
  ].filter(Boolean);
}

describe('with a minimum font size of 24 px', () => {
  const open = useBrowser({ flags: ['--blink-settings=minimumFontSize=24'] });
  let site;
  before(async () => {
    site = await serve('.', {
      '/': `<!doctype html><body style="font-family: sans-serif">${GAME_SCRIPT}${COACH_SCRIPT}
        <game-2048 id="game" position="8192 8192 / 0 0" target="none"></game-2048>
        <game-2048-coach for="game"></game-2048-coach>
        <script>game.move('left')</script>`,
    });
  });
  after(() => site.close());

  for (const width of [256, 360, 800]) {
    it(`the scores and their captions are whole at ${width} px`, async () => {
      const page = await open(site.origin, (tab) => tab.setViewport({ width, height: 800 }));
      const caption = await page.waitForSelector('game-2048 >>> [part~="score"] span');
      assert.equal(await caption.evaluate((node) => getComputedStyle(node).fontSize), '24px');
      for (const part of ['score', 'best']) {
        assert.deepEqual(await page.$eval(`game-2048 >>> [part~="${part}"]`, brokenTextsIn), []);
      }
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), width);
    });
  }
});
