// Code and settings that reach into the game from outside.
import assert from 'node:assert/strict';
import { wcagContrast } from 'culori';
import { fromRecord } from '../../dist/engine/index.js';
import { assertPlays, findGame } from '../package/play.mjs';
import { afterPaint, COACH_SCRIPT, GAME_SCRIPT, script, usePages } from './support.mjs';

/** A move to the left makes every tile from 4 to 4096. */
const PAIRS = [2, 16, 128, 1024].map((value) => [1, 1, 2, 2, 4, 4, 0].map((by) => by * value));
const game = (attributes) => `<game-2048 seed="1" ${attributes}></game-2048>`;

const open = usePages({
  '/dark-reader': `<!doctype html>${script('darkreader/darkreader.js')}${GAME_SCRIPT}
    ${game(`target="none" position="${JSON.stringify(PAIRS)}"`)}
    <script>DarkReader.enable()</script>`,
  '/prototype': `<!doctype html>${script('prototype-js-core/prototype.js')}${GAME_SCRIPT}${COACH_SCRIPT}
    ${game('id="game" storage-key="old" keyboard="page" target="32" lang="pl"')}
    <game-2048-coach for="game" pace="0"></game-2048-coach>`,
  '/plain': `<!doctype html>${GAME_SCRIPT}${game('target="16" position="4 4 8 / 0 0 0 / 0 0 0"')}`,
});

describe('under Dark Reader', () => {
  it('every tile is readable, whether it was dealt or made in play', async () => {
    const page = await open('/dark-reader');
    const played = await findGame(page);
    await played.click();
    await played.press('left');
    await played.assertDrawn();
    await page.waitForFunction(
      ({ shadowRoot }) =>
        !shadowRoot.querySelector('[part~="tile"]:not([data-darkreader-inline-fill])'),
      {},
      played.element,
    );
    const tiles = await page.$$eval('game-2048 >>> [part~="tile"]', (rects) =>
      rects.map((rect) =>
        [rect, rect.nextElementSibling].map((node) => getComputedStyle(node).fill),
      ),
    );
    assert.equal(tiles.length, 13);
    assert.deepEqual(
      tiles.filter(([fill, ink]) => wcagContrast(fill, ink) < 4.5),
      [],
    );

    const header = await page.$$eval('game-2048 >>> :is(button, [part~="score"])', (nodes) =>
      nodes
        .map((node) => getComputedStyle(node))
        .map((style) => [style.backgroundColor, style.color]),
    );
    assert.deepEqual(
      header.filter(([fill, ink]) => wcagContrast(fill, ink) < 4.5),
      [],
    );
  });
});

describe('beside Prototype.js', () => {
  it('the game plays, speaks, saves and reopens, and the coach wins it', async () => {
    const page = await open('/prototype');
    const played = await assertPlays(page);
    await page.keyboard.press('b');
    const { cells } = await played.state();
    const record = await played.element.evaluate((element) => element.save());
    assert.deepEqual(fromRecord(record).cells, cells);

    await page.reload();
    const reopened = await findGame(page);
    assert.deepEqual((await reopened.state()).cells, cells);
    await page.click('game-2048-coach >>> [part~="autoplay"]');
    await page.waitForFunction(({ status }) => status !== 'playing', {}, reopened.element);
    assert.equal((await reopened.state()).status, 'won');
    assert.deepEqual(page.problems, []);
  });
});

/** Runs in the page. As a browser's translator does, it swaps each text node for one in a `<font>`. */
function translate({ shadowRoot }) {
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const offered = nodes.filter(
    (node) => node.data.trim() && !node.parentElement.closest('[translate=no], font'),
  );
  for (const node of offered) {
    node.replaceWith(
      Object.assign(document.createElement('font'), { textContent: `«${node.data}»` }),
    );
  }
  return offered.map(({ data }) => data.trim());
}

describe('under a simulated translator', () => {
  it('numbers are not offered, and no text freezes', async () => {
    const page = await open('/plain');
    const played = await findGame(page);
    const textOf = async (selector) => {
      await afterPaint(page);
      const text = await page.$eval(`game-2048 >>> ${selector}`, (node) => node.textContent);
      return text.replace(/\s+/g, ' ').trim();
    };
    const offered = await played.element.evaluate(translate);
    assert.ok(offered.includes('New game'));
    assert.deepEqual(
      offered.filter((text) => !/[a-z]/.test(text)),
      [],
    );

    await played.click();
    await played.press('left');
    await played.element.evaluate(translate);
    await played.press('left');
    assert.equal(await textOf('[part~="score"]'), '«Score» 24');
    assert.match(await textOf('[aria-live]'), /^Left\. Merged 16\./);

    await played.element.evaluate(translate);
    await played.element.evaluate((element) => (element.lang = 'pl'));
    assert.equal(await textOf('[part~="score"]'), 'Wynik 24');
    assert.doesNotMatch(await textOf('[part~="panel"]'), /«/);
  });
});
