// The coach is imported in Node, rendered by @lit-labs/ssr, and brought to life in the browser.
import assert from 'node:assert/strict';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import 'game-2048-element';
import 'game-2048-element/coach';
import { html } from 'lit';
import { bundle, script } from '../package/bundle.mjs';
import { serve, useBrowser } from '../support/site.mjs';

const APP = "import 'game-2048-element/coach'; import 'game-2048-element';";
const HYDRATION = "import '@lit-labs/ssr-client/lit-element-hydrate-support.js';";

const template = html`
  <game-2048>
    <game-2048-coach slot="actions" autoplay pace="50"></game-2048-coach>
  </game-2048>
`;

describe('the coach on a server', () => {
  const open = useBrowser();
  let site;

  before(async () => {
    site = await serve('dist', {
      '/': `<!doctype html><html lang="pl">${collectResultSync(render(template))}`,
      '/hydrating.js': script(await bundle(HYDRATION + APP)),
      '/plain.js': script(await bundle(APP)),
    });
  });
  after(() => site.close());

  for (const app of ['hydrating', 'plain']) {
    it(`is drawn before any script, and then plays under a ${app} one`, async () => {
      const page = await open(site.origin);
      const served = await page.$('game-2048-coach >>> [part~="autoplay"]');
      assert.equal(await served.evaluate((button) => button.innerText.trim()), 'Auto-play');

      await page.evaluate((address) => import(address).then(() => {}), `/${app}.js`);
      await page.waitForFunction(() => document.querySelector('game-2048').game.moves > 1);
      const buttons = await page.$$eval('game-2048-coach >>> [part~="autoplay"]', (all) =>
        all.map((button) => [button.innerText.trim(), button.ariaPressed]),
      );
      assert.deepEqual(buttons, [['Autogra', 'true']]);
      assert.equal(await page.$eval('game-2048-coach >>> input', (slider) => slider.value), '4');
      assert.equal(await served.evaluate((button) => button.isConnected), app === 'hydrating');
      assert.deepEqual(page.problems, []);
    });
  }
});
