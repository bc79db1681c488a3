import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Game2048 } from 'game-2048-element/element';
import { assertClean, gameOf, prefer, press } from '../demo/support.mjs';
import { snippetsIn } from '../support/files.js';
import { serve, useBrowser } from '../support/site.mjs';

const THEMES = ['classic', 'poster', 'neon', 'pond'];

const themed = (name) => `
  <link rel="stylesheet" href="themes/${name}.css" />
  <game-2048 class="${name}" position="2 0 0 0 / 4 8 2 0 / 128 64 32 16 / 256 512 1024 4">
    <game-2048-coach slot="actions"></game-2048-coach>
  </game-2048>`;

const PAGE = `<!doctype html>
  <html lang="en" style="color-scheme: light dark">
  <title>Themes</title>
  <script src="game-2048.min.js"></script>
  <script src="game-2048-coach.min.js"></script>
  <main><h1>Themes</h1>${THEMES.map(themed).join('')}</main>`;

describe('the built themes, together on one page', () => {
  const open = useBrowser();
  let site;
  before(async () => {
    site = await serve('dist', { '/': PAGE });
  });
  after(() => site.close());

  it('can each be played', async () => {
    const page = await open(site.origin);
    for (const theme of THEMES) {
      await page.click(`.${theme} >>> [part=board]`);
      await press(page, ['right']);
    }
    for (const theme of THEMES) assert.equal((await gameOf(page, `.${theme}`)).moves, 1);
    await assertClean(page);
  });

  it('are free of axe violations on a dark page too', async () => {
    await assertClean(await open(site.origin, prefer('dark')));
  });

  it('include the one-hue red ramp', async () => {
    const page = await open(site.origin);
    const fills = await page.$$eval('.poster >>> [part~=tile]', (tiles) =>
      tiles.map((tile) => getComputedStyle(tile).fill),
    );
    assert.equal(new Set(fills).size, 10);
    for (const fill of fills) assert.match(fill, /^rgb\((255, (\d+), \2|\d+, 0, 0)\)$/);
  });

  it('start from the defaults that the manual states', () => {
    const { hue, hueStep, saturation } = new Game2048();
    const stated = readFileSync('docs/reference.md', 'utf8').matchAll(
      /^\| `(?:hue|hue-step|saturation)` +\| `(-?\d+)`/gm,
    );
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
