import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import {
  assertClean,
  clickButton,
  gameOf,
  prefer,
  press,
  textOf,
  untilText,
  useSite,
} from './support.mjs';

const MARKUP = `"><img src=x onerror=alert(1)>&amp;'`;

const attributesOf = (page) =>
  page.$eval('game-2048', (game) =>
    Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
  );

async function type(page, name, text) {
  await page.click(`[name=${name}]`, { count: 3 });
  await page.keyboard.sendCharacter(text);
}

describe('the playground', () => {
  const visit = useSite();
  async function openPlayground(query = '', prepare) {
    const page = await visit(`./${query}`, prepare);
    await untilText(page, '#snippet', '<game-2048');
    return page;
  }

  it('takes keys at once, and logs the four events', async () => {
    const page = await openPlayground('?position=4 4 / 16 32&target=8&four-chance=0');
    await press(page, ['left']);
    const lines = await page.$$eval('#log li', (items) => items.map((item) => item.textContent));
    assert.deepEqual(
      lines.slice(0, 3).map((line) => line.replaceAll('\u00a0', ' ')),
      [
        'gameover score: 8, tile: 32, moves: 1, reason: stuck',
        'score score: 8, delta: 8, best: 8',
        'gamechange cause: move, source: user, direction: left, merges: [8], spawns: [2]',
      ],
    );
    await type(page, 'position', '4 4 / 0 0');
    await page.click('game-2048 >>> [part=board]');
    await press(page, ['left']);
    assert.equal(await textOf(page, '#log li'), 'win score: 8, tile: 8, moves: 1');
    await clickButton(page, 'Clear');
    assert.equal(await textOf(page, '#log'), '');
  });

  it('has the whole board in the first screen of a phone', async () => {
    const page = await openPlayground();
    for (const [width, height] of [
      [320, 480],
      [375, 550],
      [740, 360],
      [1366, 650],
    ]) {
      await page.setViewport({ width, height });
      const board = await (await page.$('game-2048 >>> [part=board]')).boundingBox();
      assert.ok(board.y + board.height <= height && board.width > 180, `${width}x${height}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });

  it('is free of axe violations, dark and then switched to light', async () => {
    const page = await openPlayground('?size=0&coach', prefer('dark'));
    await press(page, ['left', 'down']);
    await assertClean(page);
    await clickButton(page, 'Dark page');
    assert.equal(
      await page.$eval('game-2048', (game) => getComputedStyle(game).colorScheme),
      'light',
    );
    await assertClean(page);
  });

  it('has a control for every attribute', async () => {
    const page = await openPlayground();
    const missing = await page.evaluate(() =>
      customElements
        .get('game-2048')
        .observedAttributes.filter((name) => !document.forms[0].elements[name]),
    );
    assert.deepEqual(missing, []);
  });

  it('offers every language', async () => {
    const page = await openPlayground();
    const offered = await page.$$eval('[name=lang] option', (all) => all.map(({ value }) => value));
    const files = readdirSync('src/locales/languages').map((name) => name.replace('.ts', ''));
    assert.deepEqual(offered.sort(), ['', 'en', 'pl', 'zh', ...files].sort());
    await page.select('[name=lang]', 'de');
    await page.waitForSelector('::-p-aria([name="Neues Spiel"])');
  });

  it('applies each choice, and a copy of the address brings them all back', async () => {
    const page = await openPlayground();
    await page.focus('[name=hue]');
    await page.keyboard.press('End');
    await clickButton(page, '4×6');
    const typed = {
      target: '512',
      seed: 'a b',
      'start-tiles': '5',
      'four-chance': '50%',
      'spawn-tiles': '2',
      'max-moves': '300',
      'time-limit': '2:00',
      'max-undos': '0',
      'storage-key': 'mine',
      tiles: '🌰, 🌱',
      stats: 'moves',
      messages: '{"undo": "Oops"}',
    };
    for (const [name, text] of Object.entries(typed)) await type(page, name, text);
    for (const name of ['arrows', 'bare', 'disabled']) await page.click(`[name=${name}]`);
    await page.select('[name=lang]', 'pl');
    await page.select('[name=panels]', 'none');
    await page.select('[name=keyboard]', 'focus');

    const attributes = await attributesOf(page);
    const picked = {
      panels: 'none',
      hue: '360',
      size: '4x6',
      lang: 'pl',
      arrows: '',
      bare: '',
      disabled: '',
    };
    assert.deepEqual(attributes, { 'hue-step': '-57', saturation: '65', ...typed, ...picked });

    await page.waitForFunction(() => location.search.includes('keyboard=focus'));
    const { cells } = await gameOf(page);
    const copy = await openPlayground(new URL(page.url()).search);
    assert.deepEqual(await attributesOf(copy), attributes);
    assert.deepEqual((await gameOf(copy)).cells, cells);

    await clickButton(copy, 'Reset');
    assert.deepEqual(await attributesOf(copy), { keyboard: 'page' });
    await copy.waitForFunction(() => location.search === '');
    assert.deepEqual([...page.problems, ...copy.problems], []);
  });

  it('keeps a wall in its link and in its HTML', async () => {
    const position = '2 # 0 / 0 0 #';
    const page = await openPlayground();
    await type(page, 'position', position);
    assert.ok((await textOf(page, '#snippet')).includes(`position="${position}"`));
    await page.waitForFunction(() => location.search.includes('position'));
    const copy = await visit(page.url());
    assert.deepEqual((await gameOf(copy)).cells, [2, -1, 0, 0, 0, -1]);
  });

  it('leaves the colours to a theme, and brings the sliders’ back afterwards', async () => {
    const page = await openPlayground('?hue=200&theme=pond');
    assert.deepEqual(await attributesOf(page), { class: 'pond', keyboard: 'page' });
    assert.ok(await page.$('[name=hue]:disabled'));
    await page.click('[value=default]');
    assert.equal((await attributesOf(page)).hue, '200');
  });

  it('gives the arrow keys back to the game after a pick with the mouse', async () => {
    const page = await openPlayground('?position=2 0 / 0 0');
    await page.click('[value=neon]');
    await press(page, ['right']);
    assert.equal((await gameOf(page)).moves, 1);
    assert.equal((await attributesOf(page)).class, 'neon');
  });

  it('explains a bad value under its field, and keeps the running game', async () => {
    const page = await openPlayground('?size=3');
    await press(page, ['left', 'right']);
    const game = await gameOf(page);
    await type(page, 'size', '<b>33</b>');
    assert.match(await textOf(page, '#size-problem'), /^size must be 2 to 32.*"<b>33<\/b>"/);
    await type(page, 'start-tiles', '10');
    assert.match(await textOf(page, '#start-tiles-problem'), /number of cells/);
    await type(page, 'target', '4096');
    assert.match(await textOf(page, '#target-problem'), /cannot be reached/);
    await type(page, 'messages', '{undo');
    assert.match(await textOf(page, '#messages-problem'), /must be JSON/);
    assert.deepEqual(await gameOf(page), game);

    await type(page, 'messages', '{}');
    await type(page, 'size', '5');
    assert.equal(await page.$('[aria-invalid=true]'), null);
    assert.equal((await gameOf(page)).cells.filter(Boolean).length, 10);
    assert.deepEqual(page.problems, []);
  });

  it('names each bad value in the address, as text, and uses the rest', async () => {
    const bad = ['theme', 'hue', 'lang', 'keyboard', 'bare', 'size', 'position', 'max-undos'];
    const query = new URLSearchParams([
      ...bad.map((name) => [name, MARKUP]),
      ['onclick', 'alert(1)'],
      ['target', '64'],
    ]);
    const page = await openPlayground(`?${query}`);
    const notice = await textOf(page, '#notice');
    for (const name of bad)
      assert.match(notice, new RegExp(`link: ${name} must be [^:]+<img src=x`));
    assert.deepEqual(await attributesOf(page), { keyboard: 'page', target: '64' });
    assert.equal(await page.$('[onerror]'), null);
    assert.deepEqual(page.problems, []);
  });

  it('copies HTML that makes the same game in an empty page', async () => {
    const page = await openPlayground(
      `?${new URLSearchParams({ seed: MARKUP, theme: 'neon', coach: true, lang: 'de' })}`,
    );
    await page
      .browserContext()
      .overridePermissions(new URL(page.url()).origin, [
        'clipboard-read',
        'clipboard-sanitized-write',
      ]);
    await clickButton(page, 'Copy HTML');
    await untilText(page, '#copied', 'HTML copied');
    const html = await page.evaluate(() => navigator.clipboard.readText());
    const { cells } = await gameOf(page);
    await clickButton(page, 'Copy link');
    await untilText(page, '#copied', 'Link copied');
    const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    assert.equal(link.searchParams.get('seed'), MARKUP);

    // The new page has beside it only the files that the playground offers.
    const files = await page.$$eval('#files a', (links) =>
      Promise.all(
        links.map(async ({ download, href }) => [download, await (await fetch(href)).text()]),
      ),
    );
    const folder = new Map([...files, ['pasted.html', html]]);
    const types = { html: 'text/html', js: 'text/javascript', css: 'text/css' };
    const pasted = await visit('empty/pasted.html', async (tab) => {
      await tab.setRequestInterception(true);
      tab.on('request', (request) => {
        const name = request.url().split('/').pop();
        if (!folder.has(name)) return request.continue();
        request.respond({
          contentType: `${types[name.split('.').pop()]}; charset=utf-8`,
          body: folder.get(name),
        });
      });
    });
    assert.deepEqual(await attributesOf(pasted), {
      class: 'neon',
      lang: 'de',
      seed: MARKUP,
      keyboard: 'page',
    });
    assert.deepEqual((await gameOf(pasted)).cells, cells);
    assert.equal(await pasted.$eval('.neon', (game) => getComputedStyle(game).colorScheme), 'dark');
    assert.ok(await pasted.$('game-2048-coach:defined'));
    assert.equal(await textOf(pasted, 'game-2048 >>> [part~=restart]'), 'Neues Spiel');
    assert.deepEqual([...page.problems, ...pasted.problems], []);
  });
});
