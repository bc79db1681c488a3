// The built history, share and sound, whose private names a minifier has shortened.
import assert from 'node:assert/strict';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { html } from 'lit';
import { playUntil, snippetAt } from '../docs/support.mjs';
import { serve, useBrowser } from '../support/site.mjs';
import { bundle, script } from './bundle.mjs';

const [LOADER, ...TAGS] = snippetAt('docs/players.md#for-players')
  .replace('<game-2048 ', '$&size="2x3" ')
  .split('\n');
const NAMES = ['history', 'share', 'sound'];

const FORMS = {
  'the loader': LOADER,
  'plain scripts': ['', ...NAMES.map((name) => `-${name}`)]
    .map((name) => `<script src="game-2048${name}.min.js"></script>`)
    .join(''),
  'plain scripts run as modules': ['', ...NAMES.map((name) => `-${name}`)]
    .map((name) => `<script type="module" src="game-2048${name}.min.js"></script>`)
    .join(''),
  'a bundle': '<script type="module" src="app.js"></script>',
};

describe('the add-ons for players', () => {
  const open = useBrowser();
  const pages = {};
  let site;
  before(async () => {
    const imports = ['', ...NAMES.map((name) => `/${name}`)].map(
      (it) => `import 'game-2048-element${it}';`,
    );
    pages['/app.js'] = script(await bundle(imports.join(''), { minify: true }));
    site = await serve('dist', pages);
  });
  after(() => site.close());

  const shown = (page, selector) => page.waitForSelector(selector, { visible: true });

  it('are drawn by a server', async () => {
    for (const name of NAMES) await import(`game-2048-element/${name}`);
    const tags = html`<game-2048-history></game-2048-history><game-2048-share></game-2048-share
      ><game-2048-sound muted></game-2048-sound>`;
    assert.match(collectResultSync(render(tags)), /Finish a game.*Share.*aria-pressed="true"/s);
  });

  for (const [name, head] of Object.entries(FORMS)) {
    it(`keep, replay and share a game in two tabs, from ${name}`, async () => {
      pages['/'] = `<!doctype html><html lang="en">${head}${TAGS.join('\n')}`;
      const other = await open(site.origin);
      await shown(other, 'game-2048-history >>> button');
      const page = await open(site.origin);
      await (await shown(page, 'game-2048 >>> [part=board]')).click();
      const { score } = await playUntil(page, ({ status }) => status !== 'playing');
      const scoresIn = (tab) =>
        tab.waitForFunction(
          `document.querySelector('game-2048-history').games[0]?.score === ${score}`,
          { polling: 20 },
        );
      await scoresIn(other);
      await other.close();

      const text = await page.$eval('game-2048-share', ({ text }) => text);
      await page.reload();
      await (await shown(page, 'game-2048-history >>> [part=game]')).click();
      await shown(page, 'game-2048-replay >>> [title="Next move"]');
      assert.equal(await page.$eval('game-2048-history', ({ games }) => games.length), 1);

      const friend = await open(text.split('\n').at(-1));
      await (await shown(friend, '>>> dialog .primary')).click();
      await friend.keyboard.press('ArrowUp');
      await friend.keyboard.press('ArrowDown');
      await friend.waitForFunction(() => document.querySelector('div > game-2048').game.moves > 0);
      assert.deepEqual([...page.problems, ...friend.problems], []);
    });
  }
});
