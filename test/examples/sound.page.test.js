import assert from 'node:assert/strict';
import { assertClean, clickButton, gameOf, press, textOf, useSite } from '../demo/support.mjs';
import { playUntil, setBoard, untilAtRest } from './support.mjs';

describe('the page with sound', () => {
  const visit = useSite();

  /** Runs in the page. Notes what is played, and lets it play. */
  function listenIn() {
    const played = (window.played = { notes: [], buzzes: [] });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      played.notes.push(Math.round(this.frequency.value));
      played.audio = this.context;
      start.call(this, when);
    };
    const vibrate = navigator.vibrate.bind(navigator);
    navigator.vibrate = (length) => played.buzzes.push(length) && vibrate(length);
  }
  const playedIn = (page) => page.evaluate(() => [window.played.notes, window.played.buzzes]);

  it('plays a note for each merge and buzzes, until it is muted, and stays muted', async () => {
    const page = await visit('examples/sound.html', (tab) => tab.evaluateOnNewDocument(listenIn));
    await setBoard(page, '2 2 4 0 / 64 64 0 0 / 8 16 32 8 / 0 0 0 0');
    await press(page, ['left']);
    assert.deepEqual(await playedIn(page), [[330, 660], [20]]);
    await page.waitForFunction(() => window.played.audio.state === 'running');

    await clickButton(page, 'Mute');
    await press(page, ['left']);
    assert.equal((await gameOf(page)).cells[0], 8);
    assert.deepEqual(await playedIn(page), [[330, 660], [20]]);
    await page.waitForFunction(() => !document.querySelector('#points b'));
    await assertClean(page);

    await page.reload();
    await playUntil(page, ({ score }) => score > 0);
    assert.deepEqual(await playedIn(page), [[], []]);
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
