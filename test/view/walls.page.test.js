// Walls as they are painted, read from screenshots. Their colour is a blend, which no style gives.
import assert from 'node:assert/strict';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { formatHex, wcagContrast } from 'culori';
import 'game-2048-element';
import { html } from 'lit';
import { bundle, script } from '../package/bundle.mjs';
import { serve, useBrowser } from '../support/site.mjs';

const THEMES = ['classic', 'poster', 'neon', 'pond'];
const POSITION = '0 # # / 0 0 0 / 0 0 2';

const HYDRATING = `
  import '@lit-labs/ssr-client/lit-element-hydrate-support.js';
  import 'game-2048-element';
`;

const LOOKS = [
  '',
  ...THEMES.map((theme) => `class="${theme}"`),
  'style="--game-2048-board-color: transparent; --game-2048-radius: 0px"',
  'style="--game-2048-board-color: #123; --game-2048-cell-color: #245; --game-2048-text-color: #fff"',
];

const pageOf = (css, looks = LOOKS) => `<!doctype html>
  ${THEMES.map((theme) => `<link rel="stylesheet" href="/dist/themes/${theme}.css">`).join('')}
  <style>body { display: flex; flex-wrap: wrap } game-2048 { width: 240px } ${css}</style>
  <script src="/dist/game-2048.min.js"></script>
  ${looks.map((look) => `<game-2048 bare position="${POSITION}" ${look}></game-2048>`).join('')}`;

const RED_WALLS = '::part(wall) { fill: #c00 }';

const PAGES = {
  '/light': pageOf(''),
  '/dark': pageOf(':root { color-scheme: dark }'),
  '/fill': pageOf(RED_WALLS),
  '/color': pageOf('::part(board) { background: #000; color: #0f0 }', ['']),
  '/base': pageOf('', ['']).replace('<style>', '<base href="/elsewhere/"><style>'),
  '/server': `<!doctype html>${collectResultSync(
    render(html`<game-2048 position=${POSITION} max-moves="4" time-limit="2m"></game-2048>`),
  )}`,
};

/** In the SVG's units. `joint` is on a brick that lies across two repeats of the pattern. */
const SPOTS = { cell: [60, 30], brick: [155, 73], mortar: [155, 60], joint: [172, 47] };

/** Runs in the page. Gives each game's pixels at the spots. */
async function readPixels(screenshot, spots) {
  const image = new Image();
  image.src = `data:image/png;base64,${screenshot}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  });
  canvas.drawImage(image, 0, 0);
  return [...document.querySelectorAll('game-2048')].map(({ shadowRoot }) => {
    const matrix = shadowRoot.querySelector('[part=board] svg').getScreenCTM();
    return spots.map((spot) => {
      const { x, y } = new DOMPoint(...spot).matrixTransform(matrix);
      return [...canvas.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data];
    });
  });
}

/** For each game, the colour at each spot. */
async function coloursIn(page) {
  const screenshot = await page.screenshot({ encoding: 'base64' });
  const games = await page.evaluate(readPixels, screenshot, Object.values(SPOTS));
  const hexOf = ([r, g, b]) => formatHex(`rgb(${r} ${g} ${b})`);
  return games.map((pixels) =>
    Object.fromEntries(Object.keys(SPOTS).map((name, at) => [name, hexOf(pixels[at])])),
  );
}

async function assertBricks(page, count) {
  const games = await coloursIn(page);
  assert.equal(games.length, count);
  games.forEach(({ cell, brick, mortar, joint }, at) => {
    const contrasts = [cell, mortar].map((ground) => wcagContrast(brick, ground));
    assert.ok(Math.min(...contrasts) >= 3, `${contrasts} with ${LOOKS[at]}`);
    assert.ok(wcagContrast(brick, joint) < 1.1, `a seam with ${LOOKS[at]}`);
  });
}

describe('walls', () => {
  const openTab = useBrowser();
  let site;
  const open = (path) =>
    openTab(site.origin + path, (page) =>
      page.setViewport({ width: 1000, height: 600, deviceScaleFactor: 2 }),
    );

  before(async () => {
    site = await serve('.', { ...PAGES, '/hydrate.js': script(await bundle(HYDRATING)) });
  });
  after(() => site.close());

  for (const scheme of ['light', 'dark']) {
    it(`have bricks at 3:1 to a cell and to their mortar, in every look on a ${scheme} page`, async () => {
      await assertBricks(await open(`/${scheme}`), LOOKS.length);
    });

    it(`keep their bricks in ${scheme} forced colours, over a page's fill`, async () => {
      const page = await open('/fill');
      const devtools = await page.createCDPSession();
      await devtools.send('Emulation.setEmulatedMedia', {
        features: [
          { name: 'forced-colors', value: 'active' },
          { name: 'prefers-color-scheme', value: scheme },
        ],
      });
      await assertBricks(page, LOOKS.length);
    });
  }

  it("take a page's fill in place of the bricks", async () => {
    for (const { brick, mortar, joint } of await coloursIn(await open('/fill'))) {
      assert.deepEqual([brick, mortar, joint], ['#cc0000', '#cc0000', '#cc0000']);
    }
  });

  it("take the board's color for their bricks", async () => {
    const [{ brick }] = await coloursIn(await open('/color'));
    assert.match(brick, /^#00[89a-f].00$/);
  });

  it('keep their bricks on a page with a base address', async () => {
    await assertBricks(await open('/base'), 1);
  });

  it('are drawn by a server, and stay as they are through hydration', async () => {
    const page = await open('/server');
    await assertBricks(page, 1);
    const walls = await page.$$('game-2048 >>> [part=wall]');
    const boxes = () => Promise.all(walls.map((wall) => wall.boundingBox()));
    const served = await boxes();
    assert.equal(served.length, 2);

    await page.evaluate(() => import('/hydrate.js').then(() => {}));
    await page.click('game-2048 >>> [part=board]');
    await page.keyboard.press('ArrowUp');
    assert.equal(await page.$eval('game-2048', ({ game }) => game.cells[5]), 2);
    assert.deepEqual(await boxes(), served);
    assert.deepEqual(page.problems, []);
  });
});
