// The coach as users get it: from the build, on pages that allow a worker and that do not.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PAGE_BUDGET } from '../../dist/coach/advisor.js';
import { createGame, reduce } from '../../dist/engine/index.js';
import { bestMove } from '../../dist/solver/index.js';
import { bundle, script } from '../package/bundle.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';
import { allOr } from '../support/level.js';
import { serve, useBrowser } from '../support/site.mjs';
import { spyOnTimers } from '../support/timers.js';

const APP = "import 'game-2048-element/coach'; import 'game-2048-element';";
const LIT = {
  lit: 'lit/index.js',
  'lit-html': 'lit-html/lit-html.js',
  'lit-element': 'lit-element/lit-element.js',
  '@lit/reactive-element': '@lit/reactive-element/reactive-element.js',
};

/** A board on which the two budgets disagree, so that a hint tells how much work went into it. */
function findTellingBoard() {
  let game = createGame({ seed: 'coach', target: 'none' });
  while (game.status === 'playing') {
    const onPage = bestMove(game, { budget: PAGE_BUDGET });
    const inWorker = bestMove(game);
    const position = [0, 4, 8, 12].map((at) => game.cells.slice(at, at + 4).join(' ')).join('/');
    if (onPage !== inWorker) return { position, onPage, inWorker };
    game = reduce(game, { type: 'move', direction: onPage });
  }
  throw new Error('The two budgets never disagreed');
}

const board = findTellingBoard();

const pageWith = (scripts) => `<!doctype html>
  <game-2048 position="${board.position}" target="none">
    <game-2048-coach slot="actions" pace="0"></game-2048-coach>
  </game-2048>${scripts}`;

const scriptTags = (base, names = ['game-2048-coach', 'game-2048']) =>
  names.map((name) => `<script src="${base}dist/${name}.min.js"></script>`).join('');

const imports = Object.entries(LIT).flatMap(([name, main]) => [
  [name, `/node_modules/${main}`],
  [`${name}/`, `/node_modules/${name}/`],
]);
const UNBUNDLED = `
  <script type="importmap">${JSON.stringify({ imports: Object.fromEntries(imports) })}</script>
  <script type="module" src="/dist/coach/index.js"></script>
  <script type="module" src="/dist/index.js"></script>`;

const FORMS = {
  script: scriptTags('/'),
  bundle: '<script type="module" src="/bundle.js"></script>',
};

const POLICIES = {
  'no policy': { worker: true },
  'a policy that allows it': { worker: true, csp: "default-src 'self'; worker-src blob:" },
  'a strict policy': { worker: false, csp: "default-src 'self'" },
  'Trusted Types': { worker: true, csp: "require-trusted-types-for 'script'" },
};

const control = (name) => `game-2048-coach >>> [part~="${name}"]`;
const movesOf = (page) => page.$eval('game-2048', ({ game }) => game.moves);
const waitFor = (page, condition, ...values) =>
  page.waitForFunction(condition, { polling: 20 }, ...values);
const reachesMoves = (page, goal) =>
  waitFor(page, (moves) => document.querySelector('game-2048').game.moves >= moves, goal);

async function askForHint(page) {
  await page.click(control('hint'));
  const region = await page.$('game-2048-coach >>> [aria-live]');
  await waitFor(page, (node) => node.textContent.trim(), region);
  return page.$eval(control('hint'), (button) => button.innerText.trim().toLowerCase());
}

const spyOnOurTimers = (tab) => tab.evaluateOnNewDocument(spyOnTimers);

describe('the built coach', () => {
  const open = useBrowser();
  const openInWindow = useBrowser({ needsWindow: true });
  let site, cdn;

  before(async () => {
    cdn = await serve('.');
    const pages = {
      '/cdn': pageWith(scriptTags(`${cdn.origin}/`, ['game-2048', 'game-2048-coach'])),
      '/bundle.js': script(await bundle(APP, { minify: true })),
      '/unbundled': pageWith(UNBUNDLED),
    };
    for (const [form, scripts] of Object.entries(FORMS)) {
      for (const [policy, { csp }] of Object.entries(POLICIES)) {
        const headers = csp && { 'content-security-policy': csp };
        pages[encodeURI(`/${form}/${policy}`)] = { body: pageWith(scripts), headers };
      }
    }
    site = await serve('.', pages);
  });
  after(() => [site, cdn].forEach((server) => server?.close()));

  async function assertCoaches(address, worker) {
    const page = await open(address);
    assert.deepEqual([page.problems, page.workers()], [[], []]);
    assert.equal(await askForHint(page), worker ? board.inWorker : board.onPage);
    await page.click(control('autoplay'));
    await reachesMoves(page, 2);
    // The browser itself logs a refusal, which must not come again with every move.
    assert.ok(page.problems.length <= (worker ? 0 : 1), page.problems.join('\n'));
  }

  for (const form of allOr(Object.keys(FORMS), ['script'])) {
    for (const [policy, { worker }] of Object.entries(POLICIES)) {
      const where = worker ? 'in a worker' : 'on the page, within its small budget';
      it(`searches ${where}, as a ${form} under ${policy}`, () =>
        assertCoaches(`${site.origin}/${form}/${policy}`, worker));
    }
  }

  it('has a worker from another origin', () => assertCoaches(`${site.origin}/cdn`, true));

  it('has a worker in a bundle', () => assertCoaches(`${site.origin}/bundle/no policy`, true));

  it('has a worker as unbundled modules', () => assertCoaches(`${site.origin}/unbundled`, true));

  it('has a worker from file://', () => {
    const folder = temporaryFolder({ 'index.html': pageWith(scriptTags(pathToFileURL('./'))) });
    return assertCoaches(pathToFileURL(join(folder, 'index.html')).href, true);
  });

  it('rests, with no timer, while the tab is hidden', async () => {
    const page = await openInWindow(`${site.origin}/cdn`, spyOnOurTimers);
    await page.click(control('autoplay'));
    await reachesMoves(page, 2);
    const front = await openInWindow(`${site.origin}/cdn`);
    await front.bringToFront();
    await waitFor(page, () => document.hidden);
    const moves = await movesOf(page);
    await front.click(control('autoplay'));
    await reachesMoves(front, 5);
    await waitFor(page, () => window.timers.waiting.size === 0);
    assert.equal(await movesOf(page), moves);
    await page.bringToFront();
    await reachesMoves(page, moves + 2);
  });

  it('runs nothing when idle, and leaves nothing behind on removal', async () => {
    const page = await open(`${site.origin}/cdn`, spyOnOurTimers);
    await askForHint(page);
    assert.equal(await page.evaluate(() => window.timers.waiting.size), 0);

    await page.evaluate(async () => {
      const game = document.querySelector('game-2048');
      game.id = 'game';
      window.coaches = [];
      for (const id of ['', 'game']) {
        const coach = document.createElement('game-2048-coach');
        Object.assign(coach, { for: id, autoplay: true, pace: 0, hidden: true });
        game.appendChild(document.createElement('never-defined')).append(coach);
        const { moves } = game.game;
        while (game.game.moves === moves) await new Promise(requestAnimationFrame);
        coach.remove();
        window.coaches.push(new WeakRef(coach));
      }
    });
    assert.notEqual(page.workers().length, 0);
    await page.$eval('game-2048-coach', (coach) => coach.remove());
    await waitFor(page, () => window.timers.waiting.size === 0);
    await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
    assert.equal(await page.evaluate(() => window.coaches.some((coach) => coach.deref())), false);
    while (page.workers().length) await page.evaluate(() => new Promise(requestAnimationFrame));
  });
});
