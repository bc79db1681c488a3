// How the replay comes by its game: one script is enough, and the game's is never fetched twice.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { allOr } from '../support/level.js';
import { serve, useBrowser } from '../support/site.mjs';
import { bundle, script } from './bundle.mjs';
import { assertReplays, replayTag } from './replay.mjs';

const [GAME, REPLAY] = ['/dist/game-2048.min.js', '/dist/game-2048-replay.min.js'];
const [GAME_MODULE, REPLAY_MODULE] = [GAME, REPLAY].map((it) => it.replace('.min', '.esm.min'));
const MODULE = 'type="module"';
const tag = (src, attributes = '') => `<script src="${src}" ${attributes}></script>`;

/** Each page's scripts, and all that it should fetch. */
const PAGES = {
  'from the module build alone': [tag(REPLAY_MODULE, MODULE), [GAME_MODULE, REPLAY_MODULE]],
  'from both module builds': [
    tag(REPLAY_MODULE, MODULE) + tag(GAME_MODULE, MODULE),
    [GAME_MODULE, REPLAY_MODULE],
  ],
  'from a script that a query keeps fresh': [
    tag(`${REPLAY}?v=2`),
    [`${GAME}?v=2`, `${REPLAY}?v=2`],
  ],
  'from a script that is added after the page has loaded': [
    `<script>onload = () => document.head.append(
      Object.assign(document.createElement('script'), { src: '${REPLAY}' }))</script>`,
    [GAME, REPLAY],
  ],
  "when a later bundle of the page's has the game": [
    tag(REPLAY, 'defer') + tag('/game-app.js', MODULE),
    [REPLAY, '/game-app.js'],
  ],
  'from a bundle that imports only the replay': [tag('/app.js', MODULE), ['/app.js']],
};
for (const kind of allOr(['', 'defer', 'async', MODULE], [''])) {
  const name = kind || 'plain';
  PAGES[`from its script alone, ${name}`] = [tag(REPLAY, kind), [GAME, REPLAY]];
  PAGES[`after the game's script, both ${name}`] = [
    tag(GAME, kind) + tag(REPLAY, kind),
    [GAME, REPLAY],
  ];
  PAGES[`before the game's script, ${name}`] = [tag(REPLAY) + tag(GAME, kind), [GAME, REPLAY]];
}

describe('the replay', () => {
  const open = useBrowser();
  let site;

  before(async () => {
    const pages = Object.values(PAGES).map(([scripts], index) => [
      `/${index}`,
      `<!doctype html>${scripts}${replayTag()}`,
    ]);
    site = await serve('.', {
      ...Object.fromEntries(pages),
      '/game-app.js': script(await bundle("import 'game-2048-element';")),
      '/app.js': script(await bundle("import 'game-2048-element/replay';")),
      '/alone/replay.js': script(readFileSync(`.${REPLAY}`)),
      '/alone': `<!doctype html>${tag('/alone/replay.js')}${replayTag()}`,
      '/inline': `<!doctype html><script>${readFileSync(`.${REPLAY}`)}</script>${replayTag()}`,
    });
  });
  after(() => site.close());

  Object.entries(PAGES).forEach(([name, [, expected]], index) => {
    it(`plays ${name}`, async () => {
      const fetched = [];
      const page = await open(`${site.origin}/${index}`, (tab) =>
        tab.on('request', (request) => {
          if (request.resourceType() === 'script')
            fetched.push(request.url().replace(site.origin, ''));
        }),
      );
      await assertReplays(page);
      assert.deepEqual(fetched.sort(), expected.toSorted());
      assert.deepEqual(page.problems, []);
      // The browser can join two requests for one file, and still run it twice.
      const sources = await page.$$eval('script[src]', (all) => all.map(({ src }) => src));
      assert.deepEqual(sources, [...new Set(sources)]);
    });
  });

  for (const [name, path] of Object.entries({ 'copied alone': '/alone', inline: '/inline' })) {
    it(`names the missing script when its own is ${name}, and plays once that comes`, async () => {
      const page = await open(site.origin + path);
      const warnings = () => page.problems.filter((it) => it.startsWith('<game-2048-replay>'));
      while (!warnings().length) await page.evaluate(() => new Promise(requestAnimationFrame));
      assert.match(warnings().join(), /game-2048\.min\.js did not load/);
      await page.addScriptTag({ url: GAME });
      await assertReplays(page);
    });
  }
});
