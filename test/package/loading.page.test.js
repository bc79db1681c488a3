// The ways in which a page can come by the element.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { snippetsIn } from '../support/files.js';
import { allOr } from '../support/level.js';
import { serve, useBrowser } from '../support/site.mjs';
import { assertPlays } from './play.mjs';
import { bundle, script } from './bundle.mjs';

const SCRIPT = '<script src="/dist/game-2048.min.js"></script>';
const TAG = '<game-2048></game-2048>';
const module = (path) => `<script type="module" src="${path}"></script>`;

const RENAMED = `
  import { Game2048 } from 'game-2048-element/element';
  customElements.define('my-2048', Game2048);
`;

const OTHER_NAME = snippetsIn(readFileSync('docs/reference.md', 'utf8')).find((code) =>
  code.includes('tile-game'),
);

const OLD_ENCODINGS = allOr(['windows-1252', 'iso-8859-2', 'gbk', 'shift_jis'], ['gbk']);

/** Many servers name no charset for a script, which is then read in the page's. */
const unlabelled = (file) => ({
  body: readFileSync(file),
  headers: { 'content-type': 'text/javascript' },
});

const pageIn = (encoding) => ({
  body: `<script src="/game.js"></script><script src="/coach.js"></script>
    <game-2048 lang="zh" size="&#xff13;&times;5"><game-2048-coach slot="actions"></game-2048-coach></game-2048>`,
  headers: { 'content-type': `text/html; charset=${encoding}` },
});

describe('loading the element', () => {
  const open = useBrowser();
  let site;

  before(async () => {
    site = await serve('.', {
      '/modules.js': script(await bundle("import 'game-2048-element';")),
      '/renamed.js': script(await bundle(RENAMED)),
      '/both.js': script(await bundle(`import 'game-2048-element';${OTHER_NAME}`)),
      '/both': `${module('/both.js')}<tile-game></tile-game>`,
      '/rival.js': script(await bundle("import '2048-webcomponent';")),
      '/game.js': unlabelled('dist/game-2048.min.js'),
      '/coach.js': unlabelled('dist/game-2048-coach.min.js'),
      ...Object.fromEntries(OLD_ENCODINGS.map((encoding) => [`/${encoding}`, pageIn(encoding)])),
      '/as-module': module('/dist/game-2048.min.js') + TAG,
      '/tag-first': TAG + SCRIPT,
      '/twice': SCRIPT + TAG + SCRIPT + module('/modules.js'),
      '/renamed': `${module('/renamed.js')}<my-2048></my-2048>`,
      '/rival': `${['/rival.js', '/dist/game-2048.min.js', '/renamed.js'].map(module).join('')}<my-2048></my-2048>`,
      '/strict': {
        body: `${SCRIPT}<game-2048 arrows target="8" position="4 4 0 / 0 0 0 / 0 0 0"></game-2048>`,
        headers: { 'content-security-policy': "default-src 'self'" },
      },
      '/trusted-types': {
        body: SCRIPT + TAG,
        headers: { 'content-security-policy': "require-trusted-types-for 'script'" },
      },
    });
  });
  after(() => site.close());

  for (const [name, path] of [
    ['as type="module"', '/as-module'],
    ['with the script after the tag', '/tag-first'],
    ['with the script loaded twice, and the modules as well', '/twice'],
    ['where Trusted Types are required', '/trusted-types'],
  ]) {
    it(`plays ${name}`, async () => {
      const page = await open(site.origin + path);
      await assertPlays(page);
      assert.deepEqual(page.problems, []);
    });
  }

  for (const encoding of OLD_ENCODINGS) {
    it(`keeps its texts on a page in ${encoding}`, async () => {
      const page = await open(`${site.origin}/${encoding}`);
      assert.deepEqual(page.problems, []);
      const shownBy = (tag) => page.$eval(tag, ({ shadowRoot }) => shadowRoot.textContent);
      assert.match(await shownBy('game-2048'), /新游戏/);
      assert.match(await shownBy('game-2048-coach'), /提示/);
      assert.equal(await page.$eval('game-2048', ({ size }) => size), '3x5');
    });
  }

  it("breaks no rule of default-src 'self', from the first render to a win and on", async () => {
    const page = await open(`${site.origin}/strict`, (tab) =>
      tab.evaluateOnNewDocument(() => {
        window.violations = [];
        addEventListener('securitypolicyviolation', (event) =>
          window.violations.push(event.effectiveDirective),
        );
      }),
    );
    await page.$eval('game-2048', (game) => game.focus());
    await page.keyboard.press('ArrowLeft');
    await page.waitForSelector('game-2048 >>> [part~="panel"]', { visible: true });
    await page.keyboard.press('Enter');
    await page.$eval('game-2048', (game) => Object.assign(game, { position: null, target: null }));
    await assertPlays(page);
    assert.deepEqual(page.problems, []);

    // One violation on purpose shows that the policy was in force and that we would have heard.
    await page.evaluate(() => document.body.setAttribute('style', 'color: red'));
    await page.waitForFunction(() => window.violations.length);
    assert.deepEqual(await page.evaluate(() => window.violations), ['style-src-attr']);
  });

  it('plays from /element under another name, and leaves the usual one free', async () => {
    const page = await open(`${site.origin}/renamed`);
    await assertPlays(page, 'my-2048');
    assert.equal(await page.evaluate(() => !!customElements.get('game-2048')), false);
    assert.deepEqual(page.problems, []);
  });

  it("plays under the reference's other name when the main entry was imported too", async () => {
    const page = await open(`${site.origin}/both`);
    await assertPlays(page, 'tile-game');
    assert.deepEqual(page.problems, []);
  });

  it('warns once when other code holds the tag, and its advice works', async () => {
    const page = await open(`${site.origin}/rival`);
    await assertPlays(page, 'my-2048');
    assert.equal(page.problems.length, 1, page.problems.join('\n'));
    assert.match(page.problems[0], /<game-2048>.*game-2048-element\/element/);
  });
});
