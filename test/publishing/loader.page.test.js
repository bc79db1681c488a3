import assert from 'node:assert/strict';
import { gameIn, playUntil, snippetAt } from '../docs/support.mjs';
import { assertReplays, replayTag, untilReviewed } from '../package/replay.mjs';
import { serve, useBrowser } from '../support/site.mjs';

const [HEADER, POLICY] = snippetAt('docs/embedding.md#content-security-policy').trim().split(': ');

const LOADER = '<script src="/game-2048-loader.js"></script>';
const FAR = '<div style="height: 4000px"></div>';
const COACHED = '<game-2048><game-2048-coach slot="actions"></game-2048-coach></game-2048>';

describe('the loader', () => {
  const open = useBrowser();
  const pages = {};
  let site, other;
  before(async () => ([site, other] = await Promise.all([serve('dist', pages), serve('dist')])));
  after(() => [site, other].forEach((each) => each.close()));

  /** `page.files` lists the scripts that it has asked for, and `page.blocked` is refused. */
  function visit(html, { headers, blocked } = {}) {
    pages['/'] = { body: `<!doctype html>${html}`, headers };
    return open(site.origin, async (page) => {
      Object.assign(page, { files: [], blocked });
      await page.setRequestInterception(true);
      page.on('request', (request) => {
        const [, name] = /([\w-]+)[.\w]*\.js$/.exec(request.url()) ?? [];
        if (name) page.files.push(name);
        void (name && name === page.blocked ? request.abort() : request.continue());
      });
    });
  }

  const untilDrawn = (page) =>
    page.waitForSelector('game-2048 >>> [part~=tile]', { visible: true });
  const untilLabel = (page, label) =>
    page.waitForSelector(`game-2048 >>> ::-p-text(${label})`, { visible: true });

  async function assertHints(page) {
    await (
      await page.waitForSelector('game-2048-coach >>> [part~=hint]', { visible: true })
    ).click();
    await page.waitForSelector('game-2048 > [slot="board"]');
  }

  it('fetches each file once, and only when its tag nears the screen', async () => {
    const page = await visit(
      `<html lang="de-AT">${LOADER}${LOADER}${FAR}${COACHED}${FAR}${replayTag('lang="en"')}`,
    );
    await page.waitForNetworkIdle({ idleTime: 100 });
    assert.deepEqual(new Set(page.files.splice(0)), new Set(['game-2048-loader']));
    const height = await page.evaluate('document.body.offsetHeight');
    await page.mouse.wheel({ deltaY: 3300 });
    await untilLabel(page, 'Neues Spiel');
    assert.deepEqual(page.files.splice(0).sort(), ['de', 'game-2048', 'game-2048-coach']);
    await assertHints(page);
    await page.mouse.wheel({ deltaY: 9000 });
    await assertReplays(page);
    assert.deepEqual(page.files, ['game-2048-replay']);
    assert.equal(await page.evaluate('document.body.offsetHeight'), height);
    assert.equal(await page.evaluate('litHtmlVersions.length'), 1);
    assert.deepEqual(page.problems, []);
  });

  it('keeps what a page has set early, and serves tags and languages that come later', async () => {
    const page = await visit(`${LOADER}<body><script>
      const game = Object.assign(document.createElement('game-2048'), { id: 'late', size: 3 });
      game.addEventListener('score', () => (document.title = 'Scored'));
      setTimeout(() => document.body.append(game), 50);
    </script>`);
    await (await untilDrawn(page)).click();
    const game = await playUntil(page, ({ score }) => score > 0);
    assert.deepEqual([game.columns, await page.title()], [3, 'Scored']);

    await page.$eval('body', (body) =>
      body.insertAdjacentHTML('beforeend', '<game-2048-coach for="late" hidden></game-2048-coach>'),
    );
    await page.waitForFunction(() => customElements.get('game-2048-coach'));
    const labels = { pl_PL: 'Nowa gra', 'zh-TW': '新遊戲', 'zh-cmn': '新游戏', no: 'Nytt spill' };
    for (const [lang, label] of Object.entries({ ...labels, tlh: 'New game' })) {
      await page.$eval('html', (html, lang) => (html.lang = lang), lang);
      await untilLabel(page, label);
    }
    assert.deepEqual(page.problems, []);
  });

  for (const blocked of ['game-2048', 'de']) {
    it(`says so when ${blocked} does not arrive, and tries again by key`, async () => {
      const page = await visit(`<html lang="de">${LOADER}${COACHED}`, { blocked });
      await untilLabel(page, 'did not load. Try again');
      page.blocked = undefined;
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await untilLabel(page, 'Neues Spiel');
      await playUntil(page, ({ moves }) => moves > 0);
    });
  }

  it('plays without an add-on that does not arrive, and says which it is', async () => {
    const page = await visit(LOADER + COACHED, { blocked: 'game-2048-coach' });
    await untilDrawn(page);
    const retry = await page.waitForSelector(
      'game-2048-coach >>> ::-p-text(game-2048-coach did not)',
      { visible: true },
    );
    page.blocked = undefined;
    await retry.click();
    await assertHints(page);
  });

  it('plays in English if the language is still missing at the second try', async () => {
    const page = await visit(`<html lang="de">${LOADER}${COACHED}`, { blocked: 'de' });
    await (await untilLabel(page, 'Try again')).click({ count: 2 });
    await untilLabel(page, 'New game');
  });

  it('does not let Tab skip a game that is still far away', async () => {
    const page = await visit(`${LOADER}${FAR}<game-2048></game-2048><a href="#">After</a>`);
    await page.keyboard.press('Tab');
    await untilDrawn(page);
    await playUntil(page, ({ moves }) => moves > 0);
  });

  it('works from another origin, under Trusted Types and a nonce', async () => {
    const policy = `${POLICY}; script-src 'nonce-a'`;
    const page = await visit(
      `<script nonce="a" src="${other.origin}/game-2048-loader.js"></script>
      <img name="currentScript">${COACHED}${replayTag('review')}`,
      { headers: { [HEADER]: policy } },
    );
    await untilReviewed(page);
    await assertReplays(page);
    await assertHints(page);
    assert.deepEqual(page.problems, []);
  });

  it('gives hints where workers are refused', async () => {
    await assertHints(
      await visit(LOADER + COACHED, { headers: { [HEADER]: "default-src 'self'" } }),
    );
  });

  it('works as a module, and beside the plain script', async () => {
    const page = await visit(`<script src="/game-2048.min.js"></script>
      ${LOADER.replace('src', 'type="module" src')}${COACHED}`);
    await assertHints(page);
    assert.equal((await gameIn(page)).moves, 0);
    assert.deepEqual(page.problems, []);
  });
});
