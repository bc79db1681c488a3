// A page's own tiles, where they meet a server: its markup, its pictures and its policy.
import assert from 'node:assert/strict';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import 'game-2048-element';
import { html } from 'lit';
import { readFileSync } from 'node:fs';
import { snippetsIn } from '../support/files.js';
import { serve, useBrowser } from '../support/site.mjs';
import { bundle, script } from './bundle.mjs';

const HYDRATING = `
  import '@lit-labs/ssr-client/lit-element-hydrate-support.js';
  import 'game-2048-element';
`;
const PICTURE = {
  body: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>',
  headers: { 'content-type': 'image/svg+xml', 'cache-control': 'no-store' },
};
const SCRIPT = '<!doctype html><script src="/dist/game-2048.min.js"></script>';
const LADDER = 'game-2048 >>> [part~="ladder"]';

const served = (tiles) =>
  `<!doctype html>${collectResultSync(render(html`<game-2048 target="32" tiles=${JSON.stringify(tiles)}></game-2048>`))}`;
const shownIn = (ladder) =>
  [...ladder.querySelectorAll('img, bdi')]
    .filter((node) => node.checkVisibility())
    .map((node) => node.getAttribute('src') ?? node.textContent);

describe('tiles on a real page', () => {
  const open = useBrowser();
  const [example] = snippetsIn(readFileSync('docs/theming.md', 'utf8'));
  let site;

  before(async () => {
    site = await serve('.', {
      '/hydrate.js': script(await bundle(HYDRATING)),
      '/a.svg': PICTURE,
      '/b.svg': PICTURE,
      '/served': served(['<b>', { image: 'a.svg', color: '#c96' }, '🌿']),
      '/served-broken': served([{ image: 'missing.svg', text: 'Roll' }]),
      '/example': example.replace('src="', 'src="/dist/'),
      '/strict': {
        body: `${SCRIPT}<game-2048 seed="1" tiles='[{"image": "a.svg"}, {"image": "b.svg"}, "Two words"]'></game-2048>`,
        headers: { 'content-security-policy': "default-src 'self'" },
      },
    });
  });
  after(() => site.close());

  const hydrate = (page) => page.evaluate(() => import('/hydrate.js').then(() => {}));

  it("have their ladder in a server's markup, which hydration keeps as it is", async () => {
    const page = await open(`${site.origin}/served`);
    const ladder = await page.$(LADDER);
    const box = await ladder.boundingBox();
    assert.deepEqual(await ladder.evaluate(shownIn), ['<b>', 'a.svg', '🌿', '16', '32']);
    await hydrate(page);
    await page.waitForSelector('game-2048 >>> [aria-current]');
    assert.deepEqual(await ladder.boundingBox(), box);
    assert.deepEqual(page.problems, []);
  });

  it('show the text for a picture that failed before hydration', async () => {
    const page = await open(`${site.origin}/served-broken`);
    await hydrate(page);
    await page.waitForSelector('game-2048 >>> img[hidden]');
    assert.equal((await page.$eval(LADDER, shownIn))[0], 'Roll');
  });

  it('ask once for a no-store picture, and play under a strict policy', async () => {
    const asked = [];
    const page = await open(`${site.origin}/strict`, (tab) =>
      tab.on('request', (request) => asked.push(new URL(request.url()).pathname)),
    );
    await page.click('game-2048 >>> [part~="board"]');
    for (let turn = 0; turn < 8; turn++) {
      for (const key of ['ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
    }
    await page.waitForSelector('game-2048 >>> [part~="image"]');
    assert.ok(await page.$eval('game-2048', ({ score }) => score > 0));
    assert.deepEqual(asked.filter((path) => path.endsWith('.svg')).sort(), ['/a.svg', '/b.svg']);
    assert.deepEqual(page.problems, []);
  });

  it('are as the first example in their docs says', async () => {
    const page = await open(`${site.origin}/example`);
    assert.deepEqual(await page.$eval(LADDER, shownIn), ['🌰', '🌱', '🌿', '🌳', '🍎']);
    assert.deepEqual(page.problems, []);
  });
});
