// What a move asks of the page around it, counted in a trace. Times belong to the benchmark.
import assert from 'node:assert/strict';
import { allOr } from '../support/level.js';
import { serve, useBrowser } from '../support/site.mjs';
import { DIRECTIONS, findGame } from './play.mjs';

const BOARD = 'seed="1" position="512 512 0 0 / 2 2 4 8 / 16 16 32 0 / 0 0 0 0"';

const GAMES = {
  'by default': '',
  'with animation off': 'style="--game-2048-duration: 0s"',
  'right to left, with arrows': 'dir="rtl" arrows',
  'without the header': 'bare',
};

describe('a move', () => {
  const open = useBrowser();
  let site;

  before(async () => {
    const pages = Object.values(GAMES).map((attributes, index) => [
      `/${index}`,
      `<!doctype html><script src="/dist/game-2048.min.js"></script><game-2048 ${BOARD} ${attributes}></game-2048>`,
    ]);
    site = await serve('.', {
      ...Object.fromEntries(pages),
      '/new': `<!doctype html><script src="/dist/game-2048.min.js"></script>
        <game-2048 lang="en-US" seed="1" position="512 512 64 / 0 0 0 / 0 0 0"></game-2048>`,
    });
  });
  after(() => site.close());

  it('waits for no locale data, and neither does the start', async () => {
    const countFormats = () => {
      window.formats = 0;
      const construct = (Format, values) => (window.formats++, new Format(...values));
      Intl.NumberFormat = new Proxy(Intl.NumberFormat, { construct });
    };
    const page = await open(`${site.origin}/new`, (tab) => tab.evaluateOnNewDocument(countFormats));
    const game = await findGame(page);
    await game.click();
    await game.press('left');
    await game.assertDrawn();
    assert.equal((await game.state()).score, 1024);
    assert.equal(await page.evaluate('formats'), 0);
  });

  allOr(Object.keys(GAMES), ['by default']).forEach((name, index) => {
    it(`lays out parts of the game, and never the page, ${name}`, async () => {
      const page = await open(`${site.origin}/${index}`);
      const game = await findGame(page);
      await game.click();
      // The first move gives the score its four digits, and so its font size.
      await game.press('left');
      await game.assertDrawn();
      const { score } = await game.state();

      await page.tracing.start({ categories: ['devtools.timeline'] });
      for (const direction of DIRECTIONS) {
        await game.press(direction);
        await game.assertDrawn();
      }
      const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
      // The trace also holds the browser's own pages, in other processes.
      const { pid } = traceEvents.find(({ args }) => args.data?.type === 'keydown');
      const layouts = traceEvents.filter((event) => event.pid === pid && event.name === 'Layout');

      assert.ok((await game.state()).score > score, 'no move merged');
      assert.ok(layouts.length >= DIRECTIONS.length, 'the trace missed the moves');
      assert.equal(layouts.filter(({ args }) => !args.beginData.partialLayout).length, 0);
    });
  });
});
