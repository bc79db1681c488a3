import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { snippetsIn } from '../support/files.js';
import { Game2048 } from 'game-2048-element/element';
import { assertClean, gameOf, prefer, press, useSite } from './support.mjs';

const THEMES = ['classic', 'poster', 'neon', 'pond'];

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

  it('are free of axe violations on a dark page too', async () => {
    await assertClean(await visit('examples/themes.html', prefer('dark')));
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
      [
        ...THEMES.map((name) => `src/themes/${name}.css`),
        ...['daily'].map((name) => `demo/examples/${name}.html`),
      ]
        .map((path) => readFileSync(path))
        .join(''),
    );
    const manual = readFileSync('docs/theming.md', 'utf8').split('## Light and dark')[1];
    const snippets = snippetsIn(manual, 'css', 'html');
    assert.ok(snippets.length > 0);
    for (const snippet of snippets) assert.ok(sources.includes(squeeze(snippet)), snippet);
  });
});
