// How the replay comes by its review, on pages that restrict scripts and on those that do not.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import esbuild from 'esbuild';
import { temporaryFolder } from '../support/clean-up.mjs';
import { serve, useBrowser } from '../support/site.mjs';
import { script } from './bundle.mjs';
import { assertReplays, replayTag, untilReplayShows, untilReviewed } from './replay.mjs';

const [GAME, REPLAY, REVIEW] = ['', '-replay', '-review'].map((it) => `game-2048${it}.min.js`);
const MODULE = 'game-2048-replay.esm.min.js';
const NONCE_ONLY = "default-src 'none'; script-src 'nonce-abc'; worker-src blob:";

const tag = (src, attributes = '') => `<script src="${src}" ${attributes}></script>`;
const pageWith = (scripts, csp) => ({
  body: `<!doctype html>${scripts}${replayTag('review')}`,
  headers: csp && { 'content-security-policy': csp },
});

/** An app that imports the replay, split into chunks as a bundler's production build is. */
async function bundleInChunks() {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: "import 'game-2048-element/replay';", resolveDir: '.' },
    ...{ bundle: true, splitting: true, minify: true, format: 'esm' },
    ...{ outdir: 'app', chunkNames: '[hash]', write: false },
  });
  const pathOf = (file) => `/app/${file.split(/[\\/]/).at(-1)}`;
  return Object.fromEntries(outputFiles.map(({ path, text }) => [pathOf(path), script(text)]));
}

describe("a replay's review", () => {
  const open = useBrowser();
  let site, cdn, pages;

  before(async () => {
    cdn = await serve('dist');
    const allTags = [REPLAY, GAME, REVIEW].map((file) => tag(file)).join('');
    pages = {
      ...(await bundleInChunks()),
      '/script': pageWith(tag(REPLAY)),
      '/module': pageWith(tag(MODULE, 'type="module"')),
      '/bundle': pageWith(tag('/app/stdin.js', 'type="module"')),
      '/cdn': pageWith(tag(`${cdn.origin}/${REPLAY}`)),
      '/own-tags': pageWith(allTags),
      '/self': pageWith(tag(REPLAY), "default-src 'self'; worker-src blob:"),
      '/nonce': pageWith(tag(REPLAY, 'nonce="abc"'), NONCE_ONLY),
      '/nonce-import': pageWith(
        `<script type="module" nonce="abc">import '/${MODULE}'</script>`,
        NONCE_ONLY,
      ),
      '/no-worker': pageWith(tag(REPLAY), "default-src 'self'"),
      '/two': pageWith(tag(REPLAY) + replayTag('review style="float: left; width: 240px"')),
    };
    for (const form of ['script', 'module', 'bundle']) {
      pages[`/${form}-without`] = pages[`/${form}`].body.replace(' review>', '>');
    }
    site = await serve('dist', pages);
  });
  after(() => [site, cdn].forEach((server) => server?.close()));

  /** The page's `fetched` lists the paths of its scripts. */
  const visit = (path) =>
    open(site.origin + path, (tab) => {
      tab.fetched = [];
      tab.on('request', (request) => {
        const { protocol, pathname } = new URL(request.url());
        if (protocol === 'http:' && pathname.endsWith('.js')) tab.fetched.push(pathname);
      });
    });

  for (const [name, path] of Object.entries({
    'from another origin': '/cdn',
    "under default-src 'self'": '/self',
    'under a policy of nonces': '/nonce',
    'under that policy, from an imported module': '/nonce-import',
    "from the page's own tag": '/own-tags',
    'for two replays': '/two',
  })) {
    it(`is fetched once, and runs, ${name}`, async () => {
      const page = await visit(path);
      await untilReviewed(page);
      await assertReplays(page);
      assert.equal(page.fetched.filter((it) => it.endsWith(REVIEW)).length, 1);
      assert.deepEqual(page.problems, []);
    });
  }

  for (const form of ['script', 'module', 'bundle']) {
    it(`is fetched by a ${form} only when it is asked for`, async () => {
      const page = await visit(`/${form}-without`);
      await assertReplays(page);
      const textsOf = (paths) =>
        paths.map((path) => pages[path]?.body ?? readFileSync(`dist${path}`, 'utf8'));
      const hasSolver = () => textsOf(page.fetched).some((text) => text.includes('new Worker'));
      assert.equal(hasSolver(), false);
      await page.$eval('game-2048-replay', (replay) => (replay.review = true));
      await untilReviewed(page);
      assert.deepEqual([hasSolver(), page.problems], [true, []]);
    });
  }

  it('runs where a policy refuses its worker', async () => {
    const page = await visit('/no-worker');
    await untilReviewed(page);
    await assertReplays(page);
    // The browser itself logs the refusal.
    assert.equal(page.problems.length, 1, page.problems.join('\n'));
  });

  it('draws its arrow under a strict policy', async () => {
    const page = await visit('/nonce');
    await untilReviewed(page);
    await page.click('game-2048-replay >>> [title="Next costly move"]');
    const ink = await page.waitForSelector('game-2048-replay >>> [slot="board"] >>> .ink', {
      visible: true,
    });
    assert.equal(await ink.evaluate((path) => getComputedStyle(path).fill), 'rgb(34, 37, 46)');
    assert.deepEqual(page.problems, []);
  });

  const laterTries = {
    'is asked again': async (replay) => {
      replay.review = false;
      await replay.updateComplete;
      replay.review = true;
    },
    'is put back on the page': (replay) => document.body.append(replay),
  };
  for (const [when, tryAgain] of Object.entries(laterTries)) {
    it(`says that its file is missing, and loads it when it ${when}, on a page from disk`, async () => {
      const folder = temporaryFolder();
      const copy = (file) => cpSync(join('dist', file), join(folder, 'scripts', file));
      [GAME, REPLAY].forEach(copy);
      writeFileSync(join(folder, 'index.html'), pageWith(tag(`scripts/${REPLAY}`)).body);
      const page = await open(pathToFileURL(join(folder, 'index.html')).href);
      await untilReplayShows(page, /The review did not load/);
      await assertReplays(page);
      assert.ok(page.problems.some((it) => it.includes(`scripts/${REVIEW} did not load`)));

      copy(REVIEW);
      await page.$eval('game-2048-replay', tryAgain);
      await untilReviewed(page);
    });
  }
});
