// The built language files, in the ways that a page can load them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import 'game-2048-element';
import 'game-2048-element/coach';
import 'game-2048-element/locales/de';
import { html } from 'lit';
import { bundle, script } from '../package/bundle.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';
import { snippetsIn } from '../support/files.js';
import { serve, useBrowser } from '../support/site.mjs';
import { BUILT_IN, TAGS } from './support.js';

const GAME = '<game-2048 lang="de"><game-2048-coach slot="actions"></game-2048-coach></game-2048>';
const [ELEMENTS, GERMAN] = [['game-2048.min.js', 'game-2048-coach.min.js'], ['locales/de.js']];
const IMPORTS = ['', '/coach', '/locales/de'].map((it) => `import 'game-2048-element${it}';`);
const HYDRATION = "import '@lit-labs/ssr-client/lit-element-hydrate-support.js';";

const scripts = (names, base = '') =>
  names.map((name) => `<script src="${base}/${name}"></script>`).join('');
const inDocs = (text) =>
  snippetsIn(readFileSync('docs/languages.md', 'utf8')).find((code) => code.includes(text));

const served = (game, coach) =>
  collectResultSync(
    render(html`
      <game-2048 lang="de" messages=${game}>
        <game-2048-coach slot="actions" messages=${coach}></game-2048-coach>
      </game-2048>
    `),
  );

const labelOf = (page, selector) => page.$eval(selector, (node) => node.innerText.trim());
const labelsOf = (page) =>
  Promise.all([
    labelOf(page, 'game-2048 >>> [part~="restart"]'),
    labelOf(page, 'game-2048-coach >>> [part~="hint"]'),
  ]);

describe('the built languages', () => {
  const open = useBrowser();
  let site;

  before(async () => {
    site = await serve('dist', {
      '/before': scripts([...GERMAN, ...ELEMENTS]) + GAME,
      '/without': scripts(ELEMENTS) + GAME,
      '/bundled': `${GAME}<script src="/app.js"></script>`,
      '/app.js': script(await bundle(IMPORTS.join(''), { minify: true })),
      '/hydrate.js': script(await bundle(HYDRATION + IMPORTS.join(''))),
      '/served': served('{"newGame": "Los"}', '{"hint": "Hilfe"}'),
      '/served-badly': served('{"newGame": ', '[]'),
      '/english': `${scripts(['locales/zh-Hant.js', ...GERMAN, ...ELEMENTS])}<game-2048 lang="en-US">`,
      '/docs/script': inDocs('locales/de.js').replaceAll('src="', 'src="/'),
      '/docs/own': `${scripts(ELEMENTS)}${inDocs('register.js').replace('./locales', '/locales')}`,
    });
  });
  after(() => site.close());

  async function assertGerman(page) {
    assert.deepEqual(await labelsOf(page), ['Neues Spiel', 'Tipp']);
    assert.deepEqual(page.problems, []);
  }

  for (const tag of [...TAGS, ...BUILT_IN]) {
    it(`include ${tag}, in ASCII, for import and for require`, async () => {
      const registry = Symbol.for('game-2048.locales');
      await import(`game-2048-element/locales/${tag}`);
      const imported = globalThis[registry].tables.get(tag);
      assert.equal(!!imported, tag !== 'en');
      globalThis[registry].tables.delete(tag);
      createRequire(import.meta.url)(`../../dist/cjs/locales/${tag}.cjs`);
      assert.deepEqual(globalThis[registry].tables.get(tag), imported);
      assert.doesNotMatch(readFileSync(`dist/locales/${tag}.js`, 'utf8'), /\P{ASCII}/u);
    });
  }

  it('load as a script before the elements', async () => {
    await assertGerman(await open(`${site.origin}/before`));
  });

  it('load as a script after them, from disk and in a legacy encoding', async () => {
    const tags = scripts([...ELEMENTS, ...GERMAN], pathToFileURL(resolve('dist')));
    const folder = temporaryFolder({ 'index.html': `<meta charset="windows-1251">${GAME}${tags}` });
    const page = await open(pathToFileURL(join(folder, 'index.html')).href);
    await assertGerman(page);
    assert.equal(await labelOf(page, 'game-2048 >>> [part~="undo"]'), 'Zurück');
  });

  it('load as a module, after the elements are drawn', async () => {
    const page = await open(`${site.origin}/without`);
    assert.deepEqual(await labelsOf(page), ['New game', 'Hint']);
    await page.evaluate(() => import('/locales/de.js').then(() => {}));
    await assertGerman(page);
  });

  it('stay in a minified bundle', async () => {
    await assertGerman(await open(`${site.origin}/bundled`));
  });

  it('load as the docs show, with no bundler', async () => {
    for (const [path, label] of Object.entries({ script: 'Neues Spiel', own: 'Nova ludo' })) {
      const page = await open(`${site.origin}/docs/${path}`);
      assert.equal(await labelOf(page, 'game-2048 >>> [part~="restart"]'), label);
      assert.deepEqual(page.problems, []);
    }
  });

  it('make an English page load no more locale data', async () => {
    const page = await open(`${site.origin}/english`, (tab) =>
      tab.evaluateOnNewDocument(() => {
        const refuse = () => console.error('Locale data was asked for.');
        Intl.Locale.prototype.maximize = Intl.NumberFormat = Intl.PluralRules = refuse;
      }),
    );
    assert.equal(await labelOf(page, 'game-2048 >>> [part~="restart"]'), 'New game');
    assert.deepEqual(page.problems, []);
  });

  /** Hydrates a server's page, which must keep its nodes. */
  async function hydrate(page) {
    const button = await page.$('game-2048 >>> [part~="restart"]');
    await page.evaluate(() => import('/hydrate.js').then(() => {}));
    await page.waitForSelector('game-2048 >>> [part~="tile"]');
    assert.ok(await button.evaluate((node) => node.isConnected));
  }

  it("join a server's markup, which has only the messages attribute", async () => {
    const page = await open(`${site.origin}/served`);
    const undo = () => labelOf(page, 'game-2048 >>> [part~="undo"]');
    assert.deepEqual([...(await labelsOf(page)), await undo()], ['Los', 'Hilfe', 'Undo']);
    await hydrate(page);
    assert.deepEqual([...(await labelsOf(page)), await undo()], ['Los', 'Hilfe', 'Zurück']);
    assert.deepEqual(page.problems, []);
  });

  it('join it when that attribute is bad, with a warning from each element', async () => {
    const page = await open(`${site.origin}/served-badly`);
    assert.deepEqual(await labelsOf(page), ['New game', 'Hint']);
    await hydrate(page);
    assert.deepEqual(await labelsOf(page), ['Neues Spiel', 'Tipp']);
    assert.equal(page.problems.length, 2);
    assert.match(page.problems.join(), /must be JSON.*must be an object/);
  });
});
