// The manual's rule against layout shift, on a page whose script comes late.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { snippetsIn } from '../support/files.js';
import { serve, useBrowser } from '../support/site.mjs';

const RULE = snippetsIn(readFileSync('docs/embedding.md', 'utf8')).find((code) =>
  code.includes(':not(:defined)'),
);

const WORDS = 'tiles="Weizen, Mehl, Brötchen, Baguette"';
const LIMITS = 'time-limit="2m" max-moves="100"';
const GAMES = ['', 'bare', 'arrows', WORDS, LIMITS, `arrows ${WORDS} ${LIMITS}`];

const PAGE = `<!doctype html><style>${RULE}</style>
  ${GAMES.map((attributes) => `<game-2048 ${attributes}></game-2048><p>After</p>`).join('')}`;

describe('the rule against layout shift', () => {
  const open = useBrowser();
  let site;
  before(async () => (site = await serve('dist', { '/': PAGE })));
  after(() => site.close());

  for (const [width, height, leastBoard] of [
    [240, 640, 170],
    [340, 740, 324],
    [844, 390, 374],
    [1200, 800, 440],
  ]) {
    it(`keeps the page still, and the board large, at ${width} by ${height}`, async () => {
      const page = await open(site.origin, (tab) => tab.setViewport({ width, height }));
      const tops = () => page.$$eval('p', (all) => all.map(({ offsetTop }) => offsetTop));
      const before = await tops();
      await page.addScriptTag({ url: 'game-2048.min.js' });
      await page.waitForSelector('game-2048 >>> [part~=tile]');
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      assert.deepEqual(await tops(), before);
      const boards = await page.$$eval('game-2048 >>> [part=board]', (all) =>
        all.map(({ offsetWidth }) => offsetWidth),
      );
      assert.equal(boards.length, GAMES.length);
      assert.ok(Math.min(...boards) >= leastBoard, `${boards}`);
    });
  }
});
