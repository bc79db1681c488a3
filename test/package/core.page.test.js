// `game-2048-element/core` in a bundler's app: alone, with each feature, and with one that comes late.
import assert from 'node:assert/strict';
import { serve, useBrowser } from '../support/site.mjs';
import { bundle, script } from './bundle.mjs';
import { assertPlays, findGame } from './play.mjs';

const importOf = (entry) => `import 'game-2048-element/${entry}';`;

const textOf = (page, selector) =>
  page.$eval(`game-2048 >>> ${selector}`, (node) => node.textContent.replace(/\s+/g, ' ').trim());

const BOARD = 'seed="1" position="0 0 0 0 / 0 16 0 0 / 0 0 32 0 / 0 0 0 0"';

/** For each entry: attributes that need it, a piece of its code, and a check that it works. */
const EXTRAS = {
  'features/saves': {
    attributes: 'storage-key="game"',
    code: 'getItem',
    async assertWorks(page, game) {
      const before = await game.state();
      await page.reload();
      await page.evaluate('window.arrive?.()');
      assert.deepEqual((await (await findGame(page)).state()).cells, before.cells);
    },
  },
  'features/tiles': {
    attributes: 'tiles="a, b, c, d, Bun"',
    code: 'tiles entry',
    async assertWorks(page) {
      assert.equal(await textOf(page, '[part~=label-32]'), 'Bun');
      const display = (ladder) => getComputedStyle(ladder).display;
      assert.equal(await page.$eval('game-2048 >>> [part=ladder]', display), 'flex');
    },
  },
  'features/clock': {
    attributes: 'time-limit="2m"',
    code: 'unitDisplay',
    async assertWorks(page, game) {
      assert.match(await textOf(page, '[part=time]'), /^Time left ?(2:00|1:5\d)$/);
      await game.press('left');
      await game.press('right');
      await page.evaluate(() => {
        const { now } = Date;
        Date.now = () => now() + 120_000;
      });
      await game.press('left');
      assert.equal((await game.state()).ending, 'time');
    },
  },
  'locales/pl': {
    attributes: 'lang="pl"',
    code: 'Nowa gra',
    assertWorks: async (page) => assert.equal(await textOf(page, '[part~=restart]'), 'Nowa gra'),
  },
  'locales/zh': {
    attributes: 'lang="zh-CN"',
    code: '\\u65B0\\u6E38\\u620F',
    assertWorks: async (page) => assert.equal(await textOf(page, '[part~=restart]'), '新游戏'),
  },
};

const warningOf = (use, entry) => `<game-2048>: ${use} needs import 'game-2048-element/${entry}'.`;

describe('the core', () => {
  const open = useBrowser();
  const apps = {};
  let site;

  before(async () => {
    const pages = {};
    const add = async (name, attributes, source) => {
      apps[name] = await bundle(source, { minify: true });
      pages[`/${name}.js`] = script(apps[name]);
      pages[`/${name}`] = `<!doctype html><script type="module" src="/${name}.js"></script>
        <game-2048 ${BOARD} ${attributes}></game-2048>`;
    };
    const core = importOf('core');
    const late = (entry) => `${core} window.arrive = () => import('game-2048-element${entry}');`;
    await add('alone', '', core);
    const all = 'storage-key="game" tiles="a, b" time-limit="2m" lang="pl"';
    await add('missing', all, core);
    await add('complete', all, late(''));
    for (const [entry, { attributes }] of Object.entries(EXTRAS)) {
      await add(`${entry}/before`, attributes, importOf(entry) + core);
      await add(`${entry}/after`, attributes, core + importOf(entry));
      await add(`${entry}/late`, attributes, late(`/${entry}`));
    }
    site = await serve('.', pages);
  });
  after(() => site.close());

  async function playTwoMoves(name) {
    const page = await open(`${site.origin}/${name}`);
    const game = await findGame(page);
    await game.click();
    await game.press('up');
    await game.press('down');
    assert.equal((await game.state()).moves, 2);
    return { page, game };
  }

  it('plays, undoes and recovers a game alone', async () => {
    const page = await open(`${site.origin}/alone`);
    const game = await assertPlays(page);
    const { moves } = await game.state();
    await page.click('game-2048 >>> [part~=undo]');
    await page.click('game-2048 >>> [part~=restart]');
    assert.equal((await game.state()).moves, 0);
    assert.ok(await game.element.evaluate((element) => element.recover()));
    assert.equal((await game.state()).moves, moves - 1);
    assert.deepEqual(page.problems, []);
  });

  it('names the import of each missing feature once, and plays with numbers in English', async () => {
    const page = await open(`${site.origin}/missing`);
    await assertPlays(page);
    assert.deepEqual(page.problems, [
      warningOf('storage-key', 'features/saves'),
      warningOf('tiles', 'features/tiles'),
      warningOf('time-limit', 'features/clock'),
    ]);
    assert.equal(await textOf(page, '[part~=restart]'), 'New game');
    assert.equal(await page.$('game-2048 >>> [part=time]'), null);
    assert.equal(await page.evaluate('localStorage.length'), 0);
  });

  for (const [entry, { code, assertWorks }] of Object.entries(EXTRAS)) {
    it(`has ${entry} in the bundle only if the app imports it`, () => {
      const having = Object.keys(apps).filter((name) => apps[name].includes(code));
      assert.deepEqual(having, ['complete', `${entry}/before`, `${entry}/after`, `${entry}/late`]);
    });

    for (const place of ['before', 'after']) {
      it(`works with ${entry}, imported ${place} it`, async () => {
        const { page, game } = await playTwoMoves(`${entry}/${place}`);
        await assertWorks(page, game);
        assert.deepEqual(page.problems, []);
      });
    }

    it(`keeps the running game when ${entry} arrives`, async () => {
      const { page, game } = await playTwoMoves(`${entry}/late`);
      const { cells } = await game.state();
      await page.evaluate('arrive()');
      assert.deepEqual((await game.state()).cells, cells);
      await assertWorks(page, game);
    });
  }

  it('has every feature in an app that takes the class from /element', async () => {
    const source = "import { Game2048 } from 'game-2048-element/element'; alert(Game2048);";
    const app = await bundle(source, { minify: true });
    for (const { code } of Object.values(EXTRAS)) assert.ok(app.includes(code), code);
  });

  it('becomes the complete game when that arrives', async () => {
    const { page } = await playTwoMoves('complete');
    await page.evaluate('arrive()');
    assert.equal(await textOf(page, '[part~=restart]'), 'Nowa gra');
    assert.ok(await page.$('game-2048 >>> [part=time]'));
    assert.equal(await page.evaluate('localStorage.length'), 1);
  });

  it('saves to a store that was set before saves arrived, also for a game that is off the page', async () => {
    const { page, game } = await playTwoMoves('features/saves/late');
    await game.element.evaluate((element) => {
      element.storage = sessionStorage;
      element.remove();
    });
    await page.evaluate('arrive()');
    await game.element.evaluate((element) => element.move('left'));
    assert.deepEqual(await page.evaluate('[localStorage.length, sessionStorage.length]'), [0, 1]);
  });
});
