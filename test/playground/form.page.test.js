import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { assertClean, clickButton, prefer, press, textOf, untilText } from '../demo/support.mjs';
import { allOr } from '../support/level.js';
import {
  attributesOf,
  chooseFrom,
  coloursOf,
  copyWith,
  gameOf,
  MARKUP,
  namesOf,
  openTab,
  pick,
  pickPreset,
  play,
  pressWith,
  reload,
  type,
  myGamesOf,
  usePlayground,
} from './support.mjs';

const TABS = ['Start', 'Tiles', 'Look', 'Rules', 'Publish', 'Code'];
const SCREENS = [
  [320, 520],
  [667, 320],
  [375, 600],
  [820, 1100],
  [1366, 650],
];
const field = (name) => `.attributes [name=${name}]`;
const focused = (page) =>
  page.evaluate(() => document.activeElement.name || document.activeElement.id);
const problemOf = (page, selector) =>
  page.$eval(
    selector,
    (field) => document.getElementById(field.getAttribute('aria-describedby')).textContent,
  );

describe('the playground’s form', () => {
  const open = usePlayground();

  it('opens on a game that takes keys, and each preset plays at once', async () => {
    const page = await open();
    await play(page, 2);
    const seen = [];
    for (const name of ['Garden', 'Space', 'Bakery', 'Sprint', 'Zoo']) {
      await pickPreset(page, name);
      const { settings } = await play(page, (await gameOf(page)).moves + 1);
      seen.push([
        (await attributesOf(page)).class,
        (await namesOf(page))[0],
        settings.target,
        settings.timeLimit,
      ]);
      assert.match(await textOf(page, '#presets [aria-pressed=true]'), new RegExp(name));
    }
    assert.deepEqual(seen, [
      ['pond', '🌰', 2048, undefined],
      ['neon', '✨', 2048, undefined],
      ['classic', 'Wheat', 256, undefined],
      ['poster', undefined, 'none', 60],
      [undefined, '🐌', 2048, undefined],
    ]);
    assert.equal((await gameOf(page)).cells[12], -1);
    assert.deepEqual(page.problems, []);
  });

  it('starts each preset afresh, and beside whatever the maker has changed', async () => {
    const page = await open();
    await pickPreset(page, 'Sprint');
    await reload(page);
    await pickPreset(page, 'Bakery');
    await openTab(page, 'Rules');
    await pick(page, '100 moves');
    const { target, timeLimit } = (await gameOf(page)).settings;
    assert.deepEqual([target, timeLimit], [128, undefined]);

    await openTab(page, 'Start');
    await pickPreset(page, 'Garden');
    assert.equal((await gameOf(page)).settings.maxMoves, undefined);
    assert.match(await textOf(page, '#status'), /“Bakery” is under My games/);
    assert.deepEqual(await myGamesOf(page), ['Garden', 'Bakery']);
  });

  it('gives the arrow keys to the game after each kind of pick with the mouse', async () => {
    const page = await open();
    const picks = [
      () => openTab(page, 'Look'),
      () => page.click('[name=hue]'),
      () => pick(page, 'Neon'),
      () => pick(page, 'Neon'),
      () => page.click('.themes span::-p-text(Pond)'),
    ];
    for (const [at, act] of picks.entries()) {
      await act();
      const before = await attributesOf(page);
      await play(page, at + 1);
      assert.deepEqual(await attributesOf(page), before);
    }
  });

  it('can be used with the keyboard alone, and no key meant for it plays', async () => {
    const page = await open();
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    while (!(await page.$('[role=tab]:focus'))) await keys('Tab');
    await keys('ArrowRight', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight', 'ArrowRight');
    assert.equal((await namesOf(page))[0], '🐌');
    while (!(await page.$('[role=tab]:focus'))) await pressWith(page, 'Shift', 'Tab');
    await keys('ArrowRight', 'Tab', 'ArrowLeft', 'Tab');
    await page.keyboard.type('deu');
    await page.waitForSelector('::-p-aria([name="Neues Spiel"])');
    assert.equal((await attributesOf(page)).class, 'pond');
    assert.equal((await gameOf(page)).moves, 0);
  });

  it('takes typing in one field after another, by click and by Tab', async () => {
    const page = await open();
    await openTab(page, 'Code');
    await type(page, field('size'), '5');
    await type(page, field('target'), '512');
    await page.keyboard.press('Tab');
    await page.keyboard.type('salad days');
    await page.keyboard.press('Enter');
    assert.equal(await focused(page), 'seed');
    const { settings, moves } = await gameOf(page);
    assert.deepEqual(
      [settings.size, settings.target, settings.seed, moves],
      [5, 512, 'salad days', 0],
    );
    await openTab(page, 'Rules');
    assert.ok(await page.$('[name=size][value="5"]:checked'));
    assert.equal(await page.$eval('select[name=target]', ({ value }) => value), '512');
  });

  it('never copies a half-typed value, and says which field is wrong', async () => {
    const page = await open('./#size=3');
    const game = await play(page, 3);
    await openTab(page, 'Code');
    await type(page, field('size'), '64');
    await type(page, field('four-chance'), '10');
    await type(page, field('messages'), '{undo');
    const code = await copyWith(page, 'Copy code');
    assert.match(code, /size="3"/);
    assert.doesNotMatch(code, /four-chance|messages/);
    assert.match(await problemOf(page, field('size')), /Use a number from 2 to 32/);
    assert.match(await problemOf(page, field('messages')), /Write names that the game knows/);
    assert.deepEqual(await gameOf(page), game);
    await openTab(page, 'Rules');
    await openTab(page, 'Code');
    assert.equal(await page.$eval(field('messages'), ({ value }) => value), '{undo');
    assert.deepEqual(page.problems, []);
  });

  it('explains a target that the rules put out of reach, and uses it again when they allow', async () => {
    const page = await open();
    await openTab(page, 'Rules');
    await chooseFrom(page, 'select[name=target]', '4096');
    await pick(page, '3×3');
    assert.match(await textOf(page, '#target-problem'), /Nobody could win/);
    await pick(page, '4×6');
    await pick(page, 'Four corners');
    const { settings, cells } = await gameOf(page);
    assert.equal(settings.target, 4096);
    assert.deepEqual(
      cells.flatMap((value, at) => (value === -1 ? at : [])),
      [0, 3, 20, 23],
    );
    assert.equal(await textOf(page, '#target-problem'), '');
    await pick(page, '4×4');
    assert.match(await textOf(page, '#target-problem'), /Hardly anyone could reach 4096/);
    assert.deepEqual(page.problems, []);
  });

  it('reads a position that is pasted as rows', async () => {
    const page = await open();
    await openTab(page, 'Code');
    await page.click(field('position'));
    await page.keyboard.sendCharacter('2\t#\t0\r\n0\t0\t4\r\n');
    assert.deepEqual((await gameOf(page)).cells, [2, -1, 0, 0, 0, 4]);
  });

  it('changes one colour with one slider, through a reload too', async () => {
    const page = await open();
    const usual = await coloursOf(page);
    await openTab(page, 'Look');
    await page.click('[name=hue]');
    const { hue } = await coloursOf(page);
    assert.notEqual(hue, usual.hue);
    await reload(page);
    assert.deepEqual(await coloursOf(page), { ...usual, hue });
    assert.equal((await attributesOf(page))['hue-step'], undefined);
  });

  it('keeps the colours while a theme is on, and says so', async () => {
    const page = await open('./#hue=200');
    await openTab(page, 'Look');
    await pick(page, 'Pond');
    assert.equal((await attributesOf(page)).hue, undefined);
    await page.waitForSelector('#themed', { visible: true });
    await pick(page, 'Default');
    assert.equal((await attributesOf(page)).hue, '200');
    await clickButton(page, 'Usual colours');
    assert.equal((await attributesOf(page)).hue, undefined);
  });

  it('logs the four events', async () => {
    const page = await open('./?position=4 4 / 16 32&target=8&four-chance=0');
    await openTab(page, 'Code');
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
    await type(page, field('position'), '4 4 / 0 0');
    await page.click('#game >>> [part=board]');
    await press(page, ['left']);
    assert.equal(await textOf(page, '#log li'), 'win score: 8, tile: 8, moves: 1');
    await clickButton(page, 'Clear');
    assert.equal(await textOf(page, '#log'), '');
  });

  it('has a control for every attribute, and offers every language and theme', async () => {
    const page = await open();
    const controls = [];
    for (const tab of ['Rules', 'Code', 'Look']) {
      await openTab(page, tab);
      controls.push(...(await page.$$eval('#panel [name]', (all) => all.map(({ name }) => name))));
    }
    const missing = await page.evaluate(
      (controls) =>
        customElements
          .get('game-2048')
          .observedAttributes.filter((name) => !controls.includes(name)),
      controls,
    );
    // The tiles have a panel of their own.
    assert.deepEqual(
      missing.filter((name) => name !== 'tiles'),
      [],
    );
    const valuesOf = (selector) => page.$$eval(selector, (all) => all.map(({ value }) => value));
    const namesIn = (folder) =>
      readdirSync(folder)
        .map((name) => name.split('.')[0])
        .sort();
    const languages = (await valuesOf('[name=lang] option')).map((tag) => tag || 'en');
    assert.deepEqual(languages.sort(), namesIn('src/locales/languages'));
    assert.deepEqual(
      (await valuesOf('[name=theme]')).filter(Boolean).sort(),
      namesIn('src/themes'),
    );
  });

  it('names each bad value in a link, as text, and uses the rest', async () => {
    const bad = [
      'theme',
      'hue',
      'lang',
      'keyboard',
      'bare',
      'size',
      'position',
      'max-undos',
      'set',
    ];
    const query = new URLSearchParams([
      ...bad.map((name) => [name, MARKUP]),
      ['onclick', 'alert(1)'],
      ['target', '64'],
    ]);
    const page = await open(`./#${query}`);
    const notice = await textOf(page, '#notice');
    for (const name of bad)
      assert.match(notice, new RegExp(`The ${name} “"><img src=x[^”]+” was left out. (Use|Write)`));
    assert.equal((await gameOf(page)).settings.target, 64);
    assert.equal(await page.$('img[onerror], [onclick]'), null);
    await clickButton(page, 'Close');
    assert.equal(await textOf(page, '#notice'), '');
    assert.deepEqual(page.problems, []);
  });

  it('says so when a script does not load, and tries again at the next pick', async () => {
    const page = await open();
    await openTab(page, 'Look');
    await page.setOfflineMode(true);
    await chooseFrom(page, '[name=lang]', 'Deu');
    await untilText(page, '#notice', 'did not load');
    await page.setOfflineMode(false);
    await clickButton(page, 'Close');
    await chooseFrom(page, '[name=lang]', 'Eng');
    await chooseFrom(page, '[name=lang]', 'Deu');
    await page.waitForSelector('::-p-aria([name="Neues Spiel"])');
  });

  it('keeps the whole game in view while any panel is scrolled, on every screen', async () => {
    const page = await open('./#set=garden&theme=pond');
    for (const [width, height] of allOr(SCREENS, SCREENS.slice(0, 2))) {
      await page.setViewport({ width, height });
      for (const name of TABS) {
        await openTab(page, name);
        await page.hover('.panels');
        await page.mouse.wheel({ deltaY: 3000 });
        await page.evaluate(
          () =>
            new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        const board = await (await page.$('#game >>> [part=board]')).boundingBox();
        const editor = await (await page.$('.editor')).boundingBox();
        const where = `${name} at ${width}x${height}: ${JSON.stringify(board)}`;
        assert.ok(board.y >= 0 && board.y + board.height <= height, where);
        assert.ok(board.x + board.width <= editor.x || board.y + board.height <= editor.y, where);
        assert.ok(board.width >= 120 && editor.y + editor.height <= height, where);
        const overflow = await page.$$eval('html, .panels', (all) =>
          all.map((box) => box.scrollWidth - box.clientWidth),
        );
        assert.deepEqual(overflow, [0, 0], where);
      }
    }
  });

  it('is free of axe violations in every panel, dark and light', async () => {
    const page = await open('./#size=0&seed=a&coach&tiles=Roll, Bun, Pie', prefer('dark'));
    await play(page, 2);
    for (const name of TABS) {
      await openTab(page, name);
      await assertClean(page);
    }
    await openTab(page, 'Look');
    await pick(page, 'Light');
    assert.equal(await page.$eval('#game', (game) => getComputedStyle(game).colorScheme), 'light');
    for (const name of ['Tiles', 'Code']) {
      await openTab(page, name);
      await assertClean(page);
    }
    await clickButton(page, 'My games');
    await assertClean(page);
  });
});
