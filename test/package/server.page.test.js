// Rendered in Node by @lit-labs/ssr, then brought to life in the browser.
import assert from 'node:assert/strict';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import 'game-2048-element';
import { html } from 'lit';
import { allOr } from '../support/level.js';
import { serve, useBrowser } from '../support/site.mjs';
import { assertPlays } from './play.mjs';
import { bundle, script } from './bundle.mjs';

const HYDRATING = `
  import '@lit-labs/ssr-client/lit-element-hydrate-support.js';
  import 'game-2048-element';
`;

const markup = (template) => collectResultSync(render(template));
const documentOf = (lang, template) => `<!doctype html><html lang="${lang}">${markup(template)}`;

const PAGES = {
  '/default': documentOf('en', html`<game-2048></game-2048>`),
  '/settings': documentOf(
    'en',
    html`<game-2048 size="4x6" arrows max-undos="0" storage-key="ssr"></game-2048>`,
  ),
  '/position': documentOf('en', html`<game-2048 bare position="2 2 0 / 0 4 0"></game-2048>`),
  '/properties': documentOf('en', html`<game-2048 size=${5} ?arrows=${true}></game-2048>`),
  '/page-lang': documentOf('pl', html`<game-2048></game-2048>`),
  '/own-lang': documentOf('en', html`<game-2048 lang="pl"></game-2048>`),
};

const BOARD = 'game-2048 >>> [part~="board"]';
const count = (page, part) => page.$$eval(`game-2048 >>> [part~="${part}"]`, (all) => all.length);
const headerOf = (page) => page.$eval('game-2048 >>> [part~="header"]', (node) => node.innerText);

function boxOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + scrollX, y + scrollY, width, height].map(Math.round);
}

describe('rendering on a server', () => {
  const open = useBrowser();
  let site;

  before(async () => {
    site = await serve('.', { ...PAGES, '/hydrate.js': script(await bundle(HYDRATING)) });
  });
  after(() => site.close());

  /** Opens the server's markup and then loads a script, which must not move the board. */
  async function wake(path, url) {
    const page = await open(site.origin + path);
    const served = await page.$(BOARD);
    const box = await served.evaluate(boxOf);
    await page.evaluate((address) => import(address).then(() => {}), url);
    await assertPlays(page);
    assert.equal(await count(page, 'board'), 1);
    assert.deepEqual(await page.$eval(BOARD, boxOf), box);
    assert.deepEqual(page.problems, []);
    return { page, kept: await served.evaluate((board) => board.isConnected) };
  }

  it('gives the same markup every time, for it deals no game', () => {
    const draw = () => markup(html`<game-2048 storage-key="ssr"></game-2048>`);
    assert.match(draw(), /shadowrootmode="open"/);
    assert.equal(draw(), draw());
  });

  it('shows an empty board of the right shape before any script', async () => {
    const page = await open(`${site.origin}/settings`);
    assert.deepEqual([await count(page, 'cell'), await count(page, 'tile')], [24, 0]);
  });

  for (const path of allOr(
    ['/default', '/settings', '/position', '/properties'],
    ['/properties'],
  )) {
    it(`hydrates ${path}, keeping the server's nodes`, async () => {
      const { kept } = await wake(path, '/hydrate.js');
      assert.ok(kept);
    });
  }

  for (const path of ['/page-lang', '/own-lang']) {
    it(`hydrates ${path} into its language`, async () => {
      const { page, kept } = await wake(path, '/hydrate.js');
      assert.ok(kept);
      assert.match(await headerOf(page), /Nowa gra/);
    });
  }

  it('hydrates into a stored game', async () => {
    const first = await wake('/settings', '/hydrate.js');
    const record = await first.page.$eval('game-2048', (game) => game.save());
    await first.page.reload();
    await first.page.evaluate(() => import('/hydrate.js').then(() => {}));
    assert.equal(await first.page.$eval('game-2048', (game) => game.save()), record);
    await assertPlays(first.page);
    assert.deepEqual(first.page.problems, []);
  });

  it('draws afresh, and once, under the plain script with no hydration support', async () => {
    const { kept } = await wake('/settings', '/dist/game-2048.min.js');
    assert.equal(kept, false);
  });
});
