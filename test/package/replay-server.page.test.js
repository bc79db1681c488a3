// The replay is imported in Node, rendered by @lit-labs/ssr, and brought to life in the browser.
import assert from 'node:assert/strict';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import 'game-2048-element/replay';
import { html } from 'lit';
import { allOr } from '../support/level.js';
import { serve, useBrowser } from '../support/site.mjs';
import { bundle, script } from './bundle.mjs';
import { assertReplays, RECORD, untilReviewed } from './replay.mjs';

const APP = "import 'game-2048-element/replay';";
const HYDRATION = "import '@lit-labs/ssr-client/lit-element-hydrate-support.js';";
const APPS = ['hydrating', 'plain', 'game-2048-replay.min'];
const PLAY = 'game-2048-replay >>> [part~="play"]';

const TEMPLATES = {
  'its own game': html`<game-2048-replay record=${RECORD} review pace="50"></game-2048-replay>`,
  'a game inside': html`
    <game-2048-replay record=${RECORD} review pace="50"><game-2048></game-2048></game-2048-replay>
  `,
};

describe('the replay on a server', () => {
  const open = useBrowser();
  let site;

  before(async () => {
    const pages = Object.values(TEMPLATES).map((template, index) => [
      `/${index}`,
      `<!doctype html>${collectResultSync(render(template))}`,
    ]);
    site = await serve('dist', {
      ...Object.fromEntries(pages),
      '/hydrating.js': script(await bundle(HYDRATION + APP)),
      '/plain.js': script(await bundle(APP)),
    });
  });
  after(() => site.close());

  Object.keys(TEMPLATES).forEach((name, index) => {
    for (const app of allOr(APPS, index === 0 ? APPS : ['hydrating'])) {
      it(`is drawn before any script, and then plays under ${app}.js, on ${name}`, async () => {
        const page = await open(`${site.origin}/${index}`);
        const served = await page.$(PLAY);
        assert.ok(await served.isVisible());

        await page.addScriptTag({ url: `/${app}.js`, type: 'module' });
        await untilReviewed(page);
        await assertReplays(page);
        assert.equal((await page.$$(PLAY)).length, 1);
        assert.equal(await page.$eval('game-2048-replay >>> select', ({ value }) => value), '50');
        assert.equal(await served.evaluate((button) => button.isConnected), app === 'hydrating');
        assert.deepEqual(page.problems, []);
      });
    }
  });
});
