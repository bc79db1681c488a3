import assert from 'node:assert/strict';
import { fromRecord } from '../../dist/engine/index.js';
import { assertClean, prefer } from '../demo/support.mjs';
import { gameIn, snippetAt } from '../docs/support.mjs';
import { assertReplays, RECORD } from '../package/replay.mjs';
import { serve, useBrowser } from '../support/site.mjs';

const MARKUP = `'><img src=x onerror=alert(1)>`;

describe('embed.html', () => {
  const open = useBrowser();
  const pages = {};
  let site, host;
  before(async () => ([site, host] = await Promise.all([serve('dist'), serve('dist', pages)])));
  after(() => [site, host].forEach((each) => each.close()));

  async function openEmbed(address, prepare) {
    const page = await open(`${site.origin}/embed.html${address}`, prepare);
    await page.waitForSelector('game-2048 >>> [part~=tile]', { visible: true });
    return page;
  }

  /** A page on another origin, which lists the frame's messages in `heard`. */
  async function openFramed(address, { attributes = '', more = '', prepare } = {}) {
    pages['/'] = `<!doctype html><meta name="viewport" content="width=device-width">
      <iframe src="${site.origin}/embed.html${address}" width="300" height="400" ${attributes}></iframe>
      <script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>${more}`;
    const page = await open(host.origin, prepare);
    await untilHeard(page, 'ready');
    return [page, await (await page.$('iframe')).contentFrame()];
  }

  const untilHeard = (page, type) =>
    page
      .waitForFunction(`heard.find(({ type }) => type === '${type}')`)
      .then((it) => it.jsonValue());

  it('shows a replay with a theme and a language, in five requests', async () => {
    const requests = [];
    const page = await openEmbed(`?theme=neon&lang=he#record=${RECORD}`, (tab) =>
      tab.on('request', (request) => request.url().startsWith('http') && requests.push(request)),
    );
    assert.equal(await page.$eval('game-2048', (it) => getComputedStyle(it).colorScheme), 'dark');
    assert.equal(await page.evaluate('document.dir'), 'rtl');
    assert.equal(requests.length, 5);
    await page.$eval('html', (html) => (html.lang = 'en'));
    await assertReplays(page);
  });

  it('fills a frame of any shape, in the reader’s colour scheme', async () => {
    const page = await openEmbed('#arrows', prefer('dark'));
    for (const [width, height, least] of [
      [240, 320, 130],
      [900, 300, 270],
      [320, 900, 290],
      [1000, 1000, 820],
    ]) {
      await page.setViewport({ width, height });
      await page.waitForFunction(
        (least) => {
          const game = document.querySelector('game-2048');
          const board = game.shadowRoot.querySelector('[part=board]').getBoundingClientRect();
          const fills = game.offsetWidth === innerWidth && game.offsetHeight === innerHeight;
          return fills && board.width > least && board.bottom < innerHeight;
        },
        {},
        least,
      );
    }
    assert.equal(
      await page.$eval('html', (it) => getComputedStyle(it).backgroundColor),
      'rgb(18, 18, 18)',
    );
  });

  it('has nothing for axe to report', async () => {
    const page = await openEmbed('#theme=classic');
    await assertClean(page);
  });

  it('takes known names as text, and gives the default for a bad value', async () => {
    const values = { tiles: `${MARKUP},b`, theme: MARKUP, lang: MARKUP, target: MARKUP };
    const unknown = 'onclick=alert(1)&style=display:none&class=neon&hidden&theme=constructor';
    const page = await openEmbed(
      `?size=6&${unknown}#${new URLSearchParams(values)}&amp;SIZE=“5%20%C3%97%203”&bare=false&seed=%E0%A4%A`,
    );
    assert.deepEqual(
      await page.$eval('game-2048', (game) => [
        ...[game.size, game.target, game.bare, game.tiles[0].text, game.className],
        ...[document.documentElement.lang, document.images.length],
        game.getAttributeNames().sort().join(' '),
      ]),
      ['5x3', 2048, false, MARKUP, '', 'en', 0, 'class id seed size storage-key target tiles'],
    );
  });

  it('keeps a game of its own, and cannot name the save of another page', async () => {
    const page = await openEmbed('#storage-key=shop&position=2 2 / 0 0');
    await page.keyboard.press('ArrowLeft');
    await page.reload();
    await page.waitForSelector('game-2048');
    assert.equal((await gameIn(page)).score, 4);
    const names = await page.evaluate('Object.keys(localStorage)');
    assert.deepEqual(
      names.map((name) => name.split(':')[1]),
      ['"embed.html#shop"'],
    );
  });

  const withoutStorage = (tab) =>
    tab.evaluateOnNewDocument(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
    );

  for (const [where, options] of Object.entries({
    'in a sandbox': { attributes: 'sandbox="allow-scripts"' },
    'with its storage blocked': { prepare: withoutStorage },
  })) {
    it(`plays ${where}, and tells its parent`, async () => {
      const [page] = await openFramed('#position=4 4 / 0 0&target=8', options);
      await page.mouse.click(150, 250);
      await page.keyboard.press('ArrowLeft');
      const { source, detail } = await untilHeard(page, 'win');
      assert.deepEqual(
        [source, detail.score, fromRecord(detail.record).score],
        ['game-2048', 8, 8],
      );
      assert.deepEqual(await page.evaluate('heard.map(({ type }) => type)'), [
        'ready',
        'score',
        'win',
      ]);
    });
  }

  it('takes commands from its parent alone, as the manual shows', async () => {
    const sibling = `<iframe srcdoc="<script>onmessage = () => {
      parent[0].postMessage({ source: 'game-2048', command: 'down' }, '*');
      parent.postMessage({ type: 'sent' }, '*') }</script>"></iframe>`;
    const [page, frame] = await openFramed('#position=2 2 / 0 0&max-moves=2&spawn-tiles=0', {
      more: `${sibling}<script>${snippetAt('docs/publishing.md#messages')}</script>`,
    });
    await untilHeard(page, 'score');
    await page.evaluate(`frames[1].postMessage('', '*')`);
    await untilHeard(page, 'sent');
    await page.evaluate(`for (const data of [null, 'up', { source: 'game-2048', command: 'right' }])
      frames[0].postMessage(data, '*')`);
    assert.equal((await untilHeard(page, 'gameover')).detail.reason, 'moves');
    assert.deepEqual((await gameIn(frame)).cells, [0, 4, 0, 0]);
  });

  it('gives the swipes back to the page once the reader has scrolled away', async () => {
    const [page, frame] = await openFramed('#touch=focus', {
      more: '<div style="height: 3000px"></div>',
      prepare: (tab) => tab.setViewport({ width: 360, height: 640, hasTouch: true }),
    });
    await page.touchscreen.tap(150, 250);
    await frame.waitForSelector('game-2048:focus-within', { visible: true });
    await page.evaluate('scrollTo(0, 350)');
    await frame.waitForSelector('game-2048:not(:focus-within)', { visible: true });
  });

  it('says so when a file does not arrive, and follows a new address', async () => {
    let isDown = true;
    const page = await open(`${site.origin}/embed.html`, async (tab) => {
      await tab.setRequestInterception(true);
      tab.on('request', (it) =>
        isDown && /game-2048/.test(it.url().slice(17)) ? it.abort() : it.continue(),
      );
    });
    const button = await page.waitForSelector('button', { visible: true });
    isDown = false;
    await button.click();
    await page.waitForSelector('game-2048');
    await page.evaluate(`location.hash = 'size=3'`);
    await page.waitForSelector('game-2048[size="3"]');
  });
});
