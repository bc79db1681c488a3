import assert from 'node:assert/strict';
import { useSite } from './support.mjs';

describe('on a phone', () => {
  const visit = useSite();

  for (const name of ['round', 'puzzle']) {
    it(`${name}.html shows its whole board, upright and on its side`, async () => {
      for (const [width, height] of [
        [375, 667],
        [667, 375],
      ]) {
        const page = await visit(`examples/${name}.html`, (tab) =>
          tab.setViewport({ width, height }),
        );
        const board = await page.waitForSelector('game-2048 >>> [part=board]');
        const box = await board.boundingBox();
        assert.ok(box.width >= 200, `the board is only ${box.width} px wide`);
        assert.ok(box.x + box.width <= width && box.y + box.height <= height, `at ${width} px`);
      }
    });
  }
});
