// A page with no bundler, using the import map in the docs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { snippetsIn } from '../support/files.js';
import { serve, useBrowser } from '../support/site.mjs';
import { assertPlays } from './play.mjs';

const [shown] = snippetsIn(readFileSync('docs/frameworks.md', 'utf8'), 'html');
const PAGE = `<!doctype html>${shown.replaceAll('/node_modules/game-2048-element', '')}`;

describe('an import map', () => {
  const open = useBrowser();
  let site;
  before(async () => (site = await serve('.', { '/': PAGE })));
  after(() => site.close());

  async function openPage() {
    const scripts = [];
    const page = await open(site.origin, (tab) =>
      tab.on('request', (request) => {
        if (request.resourceType() === 'script') scripts.push(new URL(request.url()).pathname);
      }),
    );
    return { page, scripts };
  }

  it('gives a game that plays, in one request', async () => {
    const { page, scripts } = await openPage();
    await assertPlays(page);
    assert.deepEqual(scripts, ['/dist/game-2048.esm.min.js']);
    assert.deepEqual(page.problems, []);
  });

  it('gives the exports of every entry', async () => {
    const { page } = await openPage();
    const entries = ['', '/coach', '/replay', '/engine', '/solver', '/locales', '/locales/de'];
    for (const name of entries.map((it) => `game-2048-element${it}`)) {
      const found = await page.evaluate(async (it) => Object.keys(await import(it)), name);
      assert.deepEqual(found, Object.keys(await import(name)), name);
    }
  });

  it('gives a coach that plays, in one more request', async () => {
    const { page, scripts } = await openPage();
    await page.$eval('game-2048', async (game) => {
      const { Game2048Coach } = await import('game-2048-element/coach');
      game.append(Object.assign(new Game2048Coach(), { slot: 'actions', playing: true }));
    });
    await page.waitForFunction(() => document.querySelector('game-2048').game.moves > 1);
    assert.deepEqual(
      scripts.filter((path) => path.startsWith('/')),
      ['/dist/game-2048.esm.min.js', '/dist/game-2048-coach.esm.min.js'],
    );
    assert.deepEqual(page.problems, []);
  });

  it("gives a RecordError that knows the element's errors", async () => {
    const { page } = await openPage();
    const verdicts = await page.$eval('game-2048', async (element) => {
      const { RecordError } = await import('game-2048-element/engine');
      const thrown = await Promise.try(() => element.load('hello')).catch((error) => error);
      return [thrown, new RangeError(), null].map((error) => error instanceof RecordError);
    });
    assert.deepEqual(verdicts, [true, false, false]);
  });

  it("gives an engine and a solver that take the element's game", async () => {
    const { page } = await openPage();
    const [predicted, played] = await page.$eval('game-2048', async (element) => {
      const { reduce, toRecord } = await import('game-2048-element/engine');
      const { bestMove } = await import('game-2048-element/solver');
      const direction = bestMove(element.game);
      const next = reduce(element.game, { type: 'move', direction });
      element.move(direction);
      return [toRecord(next), element.save()];
    });
    assert.equal(predicted, played);
  });
});
