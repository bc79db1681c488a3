// The built scripts in a real old browser. It has no `light-dark()` and no custom states.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { buildSite } from '../demo/support.mjs';
import { longRecord, stall, startAccountsSite, untilSaved } from '../examples/accounts-recipe.mjs';
import { replayTag } from '../package/replay.mjs';
import { coloursAt } from '../playground/support.mjs';
import { afterTest, temporaryFolder } from '../support/clean-up.mjs';
import { serve } from '../support/site.mjs';
import { startOldestFirefox, VERSION } from './oldest-firefox.mjs';
import { COACH_SCRIPT, GAME_SCRIPT } from './support.mjs';

const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

/** This driver reports no errors and has no selector for a shadow root, so the page does both. */
const HEAD = `<!doctype html>
  <script>
    var problems = [];
    var heard = [];
    addEventListener('error', ({ message }) => problems.push(message));
    addEventListener('unhandledrejection', ({ reason }) => problems.push(String(reason)));
    console.warn = console.error = (message) => problems.push(message);
    for (const type of ['win', 'gameover']) addEventListener(type, () => heard.push(type));
    var inside = (tag, selector) => document.querySelector(tag).shadowRoot?.querySelector(selector);
  </script>`;

const gamePage = (attributes) => `${HEAD}${GAME_SCRIPT}${COACH_SCRIPT}
  <div style="display: inline-block; color-scheme: dark">
    <game-2048 id="game" size="3" target="16" seed="old" ${attributes}>
      <game-2048-coach slot="actions" pace="0"></game-2048-coach>
    </game-2048>
  </div>`;

describe(`Firefox ${VERSION}`, () => {
  let site, firefox, page;

  before(async () => {
    site = await serve('.', {
      '/': gamePage(''),
      '/saved': gamePage('storage-key="old"'),
      '/loader': `${HEAD}<script src="/dist/game-2048-loader.js"></script><body lang="de">
        <game-2048 id="game" size="2" target="none"><game-2048-sound slot="actions"></game-2048-sound>
        <game-2048-share slot="gameover"></game-2048-share></game-2048><game-2048-history for="game">`,
      '/replay': `${HEAD}<script src="/dist/game-2048-replay.min.js"></script>${replayTag('review')}`,
    });
    firefox = await startOldestFirefox();
    page = firefox.page;
  });
  afterEach(async () => assert.deepEqual(await read('problems'), []));
  after(async () => {
    await firefox?.close();
    site?.close();
  });

  const read = (expression) => page.evaluate(`() => ${expression}`);
  const inside = (tag, selector) => `inside('${tag}', '${selector}')`;
  const part = (name) => inside('game-2048', `[part~=${name}]`);
  const styleOf = (name, property) => read(`getComputedStyle(${part(name)}).${property}`);

  async function until(expression) {
    for (let tries = 0; !(await read(`!!(${expression})`)); tries++) {
      assert.ok(tries < 600, `Never true: ${expression}`);
      await sleep(50);
    }
  }

  async function centreOf(node) {
    await until(node);
    const { x, y, width, height } = await read(`${node}.getBoundingClientRect().toJSON()`);
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }

  const click = async (node) => page.mouse.click(...(await centreOf(node)));

  /** Waits until the animations end, and checks that the labels are those of the game's tiles. */
  async function assertDrawn() {
    await until('game.hasUpdated && game.shadowRoot.getAnimations().length === 0');
    const labels = `[...game.shadowRoot.querySelectorAll('[part~=label]')]`;
    assert.deepEqual(
      await read(`${labels}.map((label) => Number(label.textContent)).sort()`),
      await read('game.game.cells.filter(Boolean).sort()'),
    );
  }

  async function playUntilItStops() {
    for (let turn = 0; (await read('game.status')) === 'playing'; turn++) {
      assert.ok(turn < 500, 'The keys do not play');
      await page.keyboard.press(KEYS[turn % 4]);
    }
    await assertDrawn();
  }

  it('plays to a win, reopens the game, and plays on to a loss', async () => {
    await page.goto(`${site.origin}/saved`);
    assert.match(await read('navigator.userAgent'), new RegExp(`Firefox/${VERSION}\\b`));
    await click(part('board'));
    await playUntilItStops();
    assert.deepEqual(await read('[heard, problems]'), [['win'], []]);
    assert.equal(await styleOf('panel', 'backgroundColor'), 'rgb(255, 255, 255)');
    assert.ok(parseFloat(await styleOf('panel', 'height')) < 150, 'the panel is stretched');
    const record = await read('game.save()');

    await page.goto(`${site.origin}/saved`);
    await assertDrawn();
    assert.equal(await read('game.save()'), record);
    // A panel takes no press in its first moments.
    await sleep(300);
    await click(inside('game-2048', '[part~=panel] [part~=primary]'));
    await playUntilItStops();
    assert.deepEqual(await read('heard'), ['gameover']);
  });

  it('has its width and the light colours, and takes a swipe', async () => {
    await page.goto(site.origin);
    const [x, y] = await centreOf(part('board'));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 60, y);
    await page.mouse.up();
    assert.equal(await read('game.game.moves'), 1);
    assert.equal(await styleOf('board', 'width'), '440px');
    assert.equal(await styleOf('cell', 'fill'), 'rgb(239, 241, 246)');
  });

  describe('with the store in docs/saves.md', () => {
    let address;
    beforeEach(async () => {
      address = await startAccountsSite();
      await page.goto(address);
      await read(`void (window.game = document.querySelector('game-2048'))`);
      await until(`game.shadowRoot.querySelector('[part~=tile]')`);
      await read('game.focus()');
    });

    /** Makes some moves while these requests hang, and leaves the page. Gives the last record. */
    async function playAndLeave(...methods) {
      await page.evaluate(stall, ...methods);
      for (const key of KEYS) await page.keyboard.press(key);
      const record = await read('game.save()');
      await page.goto(site.origin);
      return record;
    }

    for (const [request, method] of [
      ['read', 'GET'],
      ['write', 'POST'],
    ]) {
      it(`saves the last moves of a page that is left during a ${request}`, async () => {
        await untilSaved(address, await playAndLeave(method));
      });
    }

    it('saves the last moves of a game of over 64 kB', async () => {
      await page.evaluate('(record) => game.load(record)', longRecord());
      const record = await playAndLeave('POST');
      await page.goto(address);
      await untilSaved(address, record);
      await page.goto(site.origin);
    });
  });

  it('lets the coach win', async () => {
    await page.goto(site.origin);
    await click(inside('game-2048-coach', '[part~=autoplay]'));
    await until('heard.length');
    assert.deepEqual(await read('heard'), ['win']);
  });

  it('plays through the loader, and opens the game from the history', async () => {
    await page.goto(`${site.origin}/loader`);
    await click(part('board'));
    for (let turn = 0; await read(`game.status === 'playing'`); turn++) {
      await page.keyboard.press(KEYS[turn % KEYS.length]);
    }
    await until(`${inside('game-2048-share', 'button')}?.innerText.includes('Teilen')`);
    await until(inside('game-2048-history', '[part=game]'));
    await read(`${inside('game-2048-history', '[part=game]')}.scrollIntoView()`);
    await click(inside('game-2048-history', '[part=game]'));
    await until(`document.querySelector('game-2048-replay')?.length === game.game.moves`);
  });

  it('steps through a replay, and shows a better move', async () => {
    const replay = `document.querySelector('game-2048-replay')`;
    await page.goto(`${site.origin}/replay`);
    await until(`/\\d costly move/.test(${replay}.shadowRoot?.textContent)`);
    await click(inside('game-2048-replay', '[title="Next move"]'));
    await until(`${replay}.currentMove === 1`);
    await click(inside('game-2048-replay', '[title="Next costly move"]'));
    const arrow = `${inside('game-2048-replay', '[slot=board]')}?.shadowRoot.querySelector('path')`;
    await until(`${arrow}?.getBoundingClientRect().width`);
  });

  it('makes a site in the playground, from a drawing that has no size', async () => {
    const playground = await serve(buildSite());
    afterTest(playground.close);
    const logo = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><rect width="3" height="1" fill="red"/></svg>`;
    async function press(text) {
      const control = `[...document.querySelectorAll('button, label')].find((each) => each.innerText.trim().startsWith('${text}'))`;
      await until(control);
      await read(`${control}.scrollIntoView({ block: 'center' })`);
      // This driver makes a double click of two quick ones, however far apart they land.
      await sleep(700);
      await click(control);
    }
    await page.goto(`${playground.origin}/sub/path/`);
    await press('Tiles');
    await page.uploadFile(
      '.drop [type=file]',
      join(temporaryFolder({ 'logo.svg': logo }), 'logo.svg'),
    );
    await until('game.tiles?.[0].image');
    const places = [
      [0.1, 0.5],
      [0.5, 0.4],
      [0.5, 0.3],
    ];
    assert.deepEqual(await coloursAt(page, await read('game.tiles[0].image'), places), [
      'red',
      'red',
      'clear',
    ]);

    for (const text of ['Publish', 'A site of its own', 'Download the zip']) await press(text);
    await until(`document.body.innerText.includes('Look for my-2048.zip')`);
    const zip = join(firefox.downloads, 'my-2048.zip');
    while (!statSync(zip, { throwIfNoEntry: false })?.size) await sleep(50);
    assert.ok(Object.keys(unzipSync(readFileSync(zip))).includes('preview.png'));
    await page.goto(site.origin);
  });
});
