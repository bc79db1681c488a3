import assert from 'node:assert/strict';
import { assertClean, clickButton, press, textOf, useSite } from '../demo/support.mjs';
import { setBoard, untilAtRest } from './support.mjs';

describe('the page with sound', () => {
  const visit = useSite();

  it('has a mute button that stays as it was left', async () => {
    const page = await visit('examples/sound.html');
    await clickButton(page, 'Mute');
    await assertClean(page);
    await page.reload();
    await page.waitForSelector('game-2048-sound[muted]');
  });

  it('floats the points from the cell that merged', async () => {
    const page = await visit('examples/sound.html');
    await page.addStyleTag({ content: '#points b { animation-play-state: paused }' });
    await setBoard(page, '0 0 0 0 / 0 0 0 0 / 32 32 0 0 / 0 0 0 0');
    await press(page, ['right']);
    await untilAtRest(page);
    assert.equal(await textOf(page, '#points'), '+64');
    const points = await (await page.$('#points b')).boundingBox();
    const tile = await (await page.$('game-2048 >>> [part~=tile-64]')).boundingBox();
    const [x, y] = [points.x + points.width / 2 - tile.x, points.y + points.height / 2 - tile.y];
    assert.ok(x > 0 && x < tile.width && y > 0 && y < tile.height, `${x}, ${y}`);
  });
});
