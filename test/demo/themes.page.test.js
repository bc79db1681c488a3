import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { snippetsIn } from '../support/files.js';
import { wcagContrast } from 'culori';
import { Game2048 } from 'game-2048-element/element';
import { assertClean, gameOf, prefer, press, useSite } from './support.mjs';

const THEMES = ['poster', 'neon', 'pond'];

/** Every tile from 2 to 2^40, on a board that is stuck, so that a panel shows too. */
const EVERY_TILE = Array.from({ length: 5 }, (_, row) =>
  Array.from({ length: 8 }, (_, column) => 2 ** (row * 8 + column + 1)).join(' '),
).join(' / ');

/** Runs in the page: each text's colour, with the colour behind it. */
function pairsIn({ shadowRoot }) {
  const style = getComputedStyle;
  const tiles = [...shadowRoot.querySelectorAll('[part~=tile]')];
  const labels = [...shadowRoot.querySelectorAll('[part~=label]')];
  const boxes = shadowRoot.querySelectorAll(
    '[part~=score], [part~=best], [part~=button], [part~=panel]',
  );
  return [
    ...tiles.map((tile, at) => [tile.part.value, style(labels[at]).fill, style(tile).fill]),
    ...[...boxes].map((box) => [box.part.value, style(box).color, style(box).backgroundColor]),
  ];
}

describe('the themes', () => {
  const visit = useSite();

  it('can each be played', async () => {
    const page = await visit('examples/themes.html');
    for (const theme of THEMES) {
      await page.click(`.${theme} >>> [part=board]`);
      await press(page, ['right']);
    }
    for (const theme of THEMES) assert.equal((await gameOf(page, `.${theme}`)).moves, 1);
    await assertClean(page);
  });

  it('keep every text at 4.5:1, on a light page and a dark one', async () => {
    const page = await visit('examples/themes.html');
    await page.$$eval(
      'game-2048',
      (games, position) => games.forEach((game) => (game.position = position)),
      EVERY_TILE,
    );
    for (const scheme of ['light', 'dark']) {
      await prefer(scheme)(page);
      for (const theme of THEMES) {
        const pairs = await page.$eval(`.${theme}`, pairsIn);
        assert.ok(pairs.length > 40 && pairs.some(([part]) => part === 'panel'));
        const faint = pairs.filter(([, text, ground]) => !(wcagContrast(text, ground) >= 4.5));
        assert.deepEqual(faint, [], `${theme}, ${scheme}`);
      }
    }
  });

  it('include the one-hue red ramp', async () => {
    const page = await visit('examples/themes.html');
    const fills = await page.$$eval('.poster >>> [part~=tile]', (tiles) =>
      tiles.map((tile) => getComputedStyle(tile).fill),
    );
    assert.equal(new Set(fills).size, 10);
    for (const fill of fills) assert.match(fill, /^rgb\((255, (\d+), \2|\d+, 0, 0)\)$/);
  });

  it('start from the defaults that the manual states', () => {
    const { hue, hueStep, saturation } = new Game2048();
    const stated = readFileSync('docs/theming.md', 'utf8').matchAll(/\| `(-?\d+)` +\|$/gm);
    assert.deepEqual(
      Array.from(stated, ([, value]) => +value),
      [hue, hueStep, saturation],
    );
  });

  it('are quoted exactly in the manual', () => {
    const squeeze = (text) => text.replace(/\s+/g, '');
    const sources = squeeze(
      ['themes', 'daily', 'coach']
        .map((name) => readFileSync(`demo/examples/${name}.html`))
        .join(''),
    );
    const manual = readFileSync('docs/theming.md', 'utf8').split('## Layout shift')[0];
    const snippets = snippetsIn(manual, 'css', 'html');
    assert.ok(snippets.length > 0);
    for (const snippet of snippets) assert.ok(sources.includes(squeeze(snippet)), snippet);
  });
});
