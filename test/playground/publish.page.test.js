import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import {
  assertClean,
  buildSite,
  clickButton,
  prefer,
  textOf,
  untilText,
} from '../demo/support.mjs';
import { afterTest, temporaryFolder } from '../support/clean-up.mjs';
import { serve, useBrowser } from '../support/site.mjs';
import {
  addPets,
  attributesOf,
  chooseFrom,
  choosePlace,
  coloursAt,
  copyLink,
  copyWith,
  downloadFile,
  downloadWith,
  gameOf,
  MARKUP,
  namesOf,
  openTab,
  pick,
  play,
  tilesOf,
  type,
  untilPictures,
  untilReady,
  usePlayground,
} from './support.mjs';

/** The text, colours and font of the game and of each of its parts, as the browser resolves them. */
const lookOf = (page) =>
  page.$eval('game-2048', (game) =>
    [game, ...game.shadowRoot.querySelectorAll('[part]')].map((part) => {
      const { color, backgroundColor, fill, fontFamily, direction } = getComputedStyle(part);
      const text = part.matches('[part=intro]')
        ? part.innerText.split('\n')[0]
        : part.textContent.trim();
      // The element's own colour paints nothing.
      return [text, part !== game && color, backgroundColor, fill, fontFamily, direction].join();
    }),
  );

/** What a copy must share with the game in the playground. */
const designOf = async (page) => ({
  ...(await attributesOf(page)),
  id: null,
  'storage-key': null,
  touch: null,
  keyboard: null,
});

const addOnsOf = (page) =>
  page.$$eval(':defined', (all) =>
    [...new Set(all.map(({ localName }) => /^game-2048-(.*)/.exec(localName)?.[1]))].filter(
      Boolean,
    ),
  );

const untilPicture = (frame) =>
  frame.waitForSelector('game-2048 >>> [part~=image]', { visible: true });

function unzip(path, folder) {
  const files = Object.entries(unzipSync(readFileSync(path))).filter(
    ([name]) => !name.endsWith('/'),
  );
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

describe('what the playground publishes', () => {
  const open = usePlayground();
  const openElsewhere = useBrowser();
  // The headless shell cannot say whether it would install a page.
  const openInWindow = useBrowser({ needsWindow: true });
  const folder = temporaryFolder();

  /** Opens a file in another browser with no network. Asking for anything outside its folder is a problem. */
  function openFile(path, { scheme = 'light', viewport = { width: 1280, height: 1000 } } = {}) {
    return openElsewhere(pathToFileURL(path).href, async (page) => {
      await page.setViewport(viewport);
      await page.setOfflineMode(true);
      await prefer(scheme)(page);
      page.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(pathToFileURL(dirname(path)).href) && !/^(blob|data):/.test(url))
          page.problems.push(url);
      });
    });
  }

  function openHtml(html, options, into = folder) {
    writeFileSync(join(into, 'page.html'), html);
    return openFile(join(into, 'page.html'), options);
  }

  it('is one file with the pictures, theme, language, rules and add-ons, which plays with no network', async () => {
    const page = await open('./#seed=pets');
    await addPets(page);
    await type(page, '#new-texts', 'Zoë, Pie\n');
    await type(page, '[name=title]', 'Zoë’s </title> pets');
    await openTab(page, 'Look');
    for (const name of ['Classic', 'Dark']) await pick(page, name);
    await chooseFrom(page, '[name=lang]', 'Deu');
    await openTab(page, 'Rules');
    for (const name of ['5×5', '50 moves', 'Four corners']) await pick(page, name);
    await openTab(page, 'Publish');
    for (const name of ['coach', 'history', 'share', 'sound']) await page.click(`[name=${name}]`);
    const path = await downloadFile(page);
    assert.equal(basename(path), 'zoë-s-title-pets.html');
    assert.match(readFileSync(path, 'utf8'), /BSD 3-Clause License/);

    const file = await openFile(path);
    assert.deepEqual(
      [await file.title(), await textOf(file, 'h1')],
      Array(2).fill('Zoë’s </title> pets'),
    );
    assert.deepEqual(await designOf(file), await designOf(page));
    assert.equal(await textOf(file, 'game-2048 >>> [part~=restart]'), 'Neues Spiel');
    // A link to a file would name the player's folders.
    assert.deepEqual(await addOnsOf(file), ['sound', 'coach', 'history']);
    await assertClean(file);
    const game = await play(file, 6);
    assert.deepEqual(game, await play(page, 6));
    await file.reload();
    assert.deepEqual(await gameOf(file), game);

    for (const [width, height] of [
      [320, 568],
      [667, 320],
      [1280, 1000],
    ]) {
      await file.setViewport({ width, height });
      await file.waitForFunction(() => {
        const board = document.querySelector('game-2048').shadowRoot.querySelector('[part=board]');
        const { width, top, bottom } = board.getBoundingClientRect();
        return width > 150 && top >= 0 && bottom <= innerHeight;
      });
    }
    await file.click('game-2048-coach >>> [part~=autoplay]');
    await file.waitForFunction(() => document.querySelector('game-2048').game.moves > 6);
    await file.$eval('game-2048', (game) => game.end());
    await (
      await file.waitForSelector('game-2048-history >>> li button', { visible: true })
    ).click();
    await file.waitForSelector('>>> game-2048-replay', { visible: true });
    assert.deepEqual([...page.problems, ...file.problems], []);
  });

  it('is a site that can be installed, plays offline, takes a new upload, and fits in a builder’s frame', async () => {
    const page = await open('./#v=2&seed=a&share&title=Pets');
    await addPets(page);
    const hosted = temporaryFolder();
    const pages = {};
    const host = await serve(hosted, pages);
    afterTest(host.close);
    const address = `${host.origin}/pets/`;
    await choosePlace(page, 'A site builder');
    await clickButton(page, 'Copy the embed code');
    await untilText(page, '#way', 'Paste the game’s link above first');
    await type(page, '[name=address]', `${address}index.html`);
    pages['/builder'] = `<!doctype html>${await copyWith(page, 'Copy the embed code')}`;
    unzip(await downloadWith(page, 'Download the zip'), join(hosted, 'pets'));

    const builder = await openElsewhere(`${host.origin}/builder`);
    const frame = await (await builder.$('iframe')).contentFrame();
    await untilPicture(frame);
    assert.equal((await attributesOf(frame)).touch, 'focus');

    const phone = await openInWindow(address);
    await phone.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const { installabilityErrors } = await (
      await phone.createCDPSession()
    ).send('Page.getInstallabilityErrors');
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
      [],
    );
    const preview = await phone.$eval('[property="og:image"]', ({ content }) => content);
    assert.equal(preview, `${address}preview.png`);
    assert.deepEqual(
      await coloursAt(phone, preview, [
        [0.61, 0.23],
        [0.875, 0.23],
        [0.61, 0.5],
      ]),
      ['red', 'green', 'blue'],
    );
    assert.deepEqual(
      await coloursAt(phone, 'icon-192.png', [
        [0.28, 0.28],
        [0.28, 0.72],
      ]),
      ['red', 'blue'],
    );
    assert.deepEqual(await addOnsOf(phone), ['share']);
    assert.match(await phone.$eval('game-2048-share', ({ text }) => text), /^Pets: 0\n/);
    const game = await play(phone, 2);

    await page.bringToFront();
    await type(page, '[name=title]', 'Our pets');
    unzip(await downloadWith(page, 'Download the zip'), join(hosted, 'pets'));
    await phone.reload();
    assert.equal(await phone.title(), 'Our pets');
    host.close();
    await phone.goto(`${address}index.html?from=home`);
    await untilPicture(phone);
    assert.deepEqual([await phone.title(), await gameOf(phone)], ['Our pets', game]);
    assert.deepEqual(
      [...page.problems, ...builder.problems].filter((text) => !/web-share/.test(text)),
      [],
    );
  });

  it('is a folder and a few lines for one’s own site, or all in one. Alone in a file, both fit a phone', async () => {
    const page = await open('./#v=2&theme=pond&lang=de&coach&history');
    await addPets(page);
    await choosePlace(page, 'My own site');
    const site = unzip(await downloadWith(page, 'Download the files'), temporaryFolder());
    const viewport = { width: 375, height: 667, isMobile: true, hasTouch: true };
    for (const [label, into] of [
      ['Copy HTML', site],
      ['Copy all in one', folder],
    ]) {
      const copy = await openHtml(await copyWith(page, label), { viewport }, into);
      await untilPicture(copy);
      for (const name of ['coach', 'history'])
        await copy.waitForSelector(`game-2048-${name}:defined`);
      assert.equal(await textOf(copy, 'game-2048 >>> [part~=restart]'), 'Neues Spiel');
      assert.deepEqual([await copy.evaluate('innerWidth'), ...copy.problems], [375], label);
    }
  });

  for (const [scheme, other, encoding, query] of [
    ['dark', 'light', 'windows-1252', 'size=4×5&seed=café&set=fruit&hue=200'],
    ['light', 'dark', 'shift_jis', 'seed=a&set=bakery&theme=pond&lang=he'],
  ]) {
    it(`is HTML from a ${scheme} page that looks the same in a ${other} one in ${encoding}`, async () => {
      const page = await open(`./#${query}`, prefer(scheme));
      await choosePlace(page, 'My own site');
      const html = await copyWith(page, 'Copy all in one');
      assert.doesNotMatch(html, /[^\n -~]/);
      const style = `color-scheme: ${other}; font: 16px Georgia, serif; color: purple`;
      const start = `<!doctype html><html lang="pl" style="${style}"><meta charset="${encoding}"><title>Mine</title>`;
      const site = await openHtml(start + html, { scheme: other });
      assert.equal((await site.evaluate('document.characterSet')).toLowerCase(), encoding);
      assert.equal(await site.$('[name=viewport]'), null);
      for (const each of [site, page]) await untilReady(each);
      assert.deepEqual(await lookOf(site), await lookOf(page));
      assert.deepEqual(await designOf(site), await designOf(page));
      await site.keyboard.press('ArrowDown');
      await site.keyboard.press('ArrowUp');
      assert.equal((await gameOf(site)).moves, 0);
      await site.click('game-2048 >>> [part=board]');
      assert.deepEqual(await play(site, 8), await play(page, 8));
      assert.deepEqual([...page.problems, ...site.problems], []);
    });
  }

  it('is short code that works with only the files that it names', async () => {
    const query = {
      seed: MARKUP,
      theme: 'neon',
      coach: true,
      lang: 'de',
      position: '2 # 0 / 0 0 #',
      messages: `{"undo": "It's <b>"}`,
    };
    const page = await open(`./#${new URLSearchParams(query)}`);
    await openTab(page, 'Code');
    const code = await copyWith(page, 'Copy code');
    assert.equal(code, await page.$eval('.snippet', ({ textContent }) => textContent));
    const files = await page.$$eval('#files a', (links) =>
      Promise.all(links.map(async ({ text, href }) => [text, await (await fetch(href)).text()])),
    );
    const site = await openHtml(
      `<!doctype html>${code}`,
      {},
      temporaryFolder(Object.fromEntries(files)),
    );
    assert.deepEqual(await designOf(site), await designOf(page));
    assert.deepEqual(await gameOf(site), await gameOf(page));
    assert.equal(await site.$eval('.neon', (game) => getComputedStyle(game).colorScheme), 'dark');
    assert.deepEqual(await addOnsOf(site), ['coach']);
    assert.equal(await textOf(site, 'game-2048 >>> [part~=restart]'), 'Neues Spiel');
    assert.deepEqual([...page.problems, ...site.problems], []);
  });

  it('is a shortcode for WordPress only if that holds the whole design', async () => {
    const page = await open('./#v=2&theme=pond&tiles=Ant, Bee, Cat&arrows');
    await choosePlace(page, 'WordPress');
    assert.match(
      await copyWith(page, 'Copy the shortcode'),
      /^\[game-2048 .*theme="pond".* arrows .*tiles="Ant, Bee, Cat"\]$/,
    );
    await page.click('[name=sound]');
    assert.match(await copyWith(page, 'Copy HTML'), /<game-2048-sound/);
  });

  it('is a link with every choice, and the truth about who can open it', async () => {
    const page = await open('./', prefer('dark'));
    await addPets(page);
    await openTab(page, 'Code');
    const typed = {
      ...{
        size: '4x6',
        target: '512',
        seed: 'a b#c&d',
        'start-tiles': '5',
        'four-chance': '50%',
        'spawn-tiles': '2',
      },
      ...{
        'max-moves': '300',
        'time-limit': '2:00',
        'max-undos': '0',
        stats: 'moves',
        messages: '{"undo": "Oops"}',
      },
    };
    for (const [name, text] of Object.entries(typed))
      await type(page, `.attributes [name=${name}]`, text);
    await page.click('[name=bare]');
    await chooseFrom(page, '[name=panels]', 'none');
    const design = await designOf(page);
    assert.deepEqual(design, { ...design, ...typed, bare: '', panels: 'none' });
    const link = await copyLink(page);
    assert.match(
      await textOf(page, '#way'),
      /on this computer, so its link opens nowhere else.*cannot carry your pictures/,
    );

    const friend = await openElsewhere(link, prefer('light'));
    await untilReady(friend);
    assert.match(await textOf(friend, '#notice'), /A link cannot carry pictures/);
    assert.deepEqual({ ...(await designOf(friend)), tiles: null }, { ...design, tiles: null });
    assert.deepEqual(await namesOf(friend), ['Ada', 'Bo', 'Cy']);
    assert.deepEqual(await gameOf(friend), await gameOf(page));
    await clickButton(friend, 'Change this game');
    await addPets(friend);
    assert.deepEqual(await namesOf(friend), ['Ada', 'Bo', 'Cy']);

    const own = await open(link);
    await untilPictures(own, 3);
    assert.deepEqual([await tilesOf(own), await textOf(own, '#notice')], [await tilesOf(page), '']);
  });

  it('shows no picture from an address in a link', async () => {
    const page = await open(
      `./#${new URLSearchParams({ tiles: '[{"image": "/outside.png", "text": "Spy"}]' })}`,
    );
    await untilText(page, '#notice', 'A link cannot carry pictures');
    assert.deepEqual([await namesOf(page), ...page.problems], [['Spy']]);
  });

  it('says so when the server is down, and offers the text when the browser will not copy', async () => {
    const page = await open();
    await page.setOfflineMode(true);
    await choosePlace(page, 'A file');
    await clickButton(page, 'Download the file');
    await untilText(page, '#way', 'did not load');
    await page.setOfflineMode(false);
    assert.equal(basename(await downloadWith(page, 'Download the file')), 'my-2048.html');

    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await pick(page, 'A link');
    await clickButton(page, 'Copy link');
    await untilText(page, '#way', 'would not copy');
    assert.match(await page.evaluate(() => `${getSelection()}`), /#v=2/);
  });

  it('can be made from a playground on disk', async () => {
    const site = join(buildSite(), 'sub/path');
    const page = await openFile(join(site, 'index.html'));
    await untilReady(page);
    await addPets(page);
    await untilPicture(await openFile(await downloadFile(page)));
    assert.deepEqual(page.problems, []);

    const script = readFileSync(join(site, 'playground/built-files.js'), 'utf8');
    for (const [path, text] of Object.entries(JSON.parse(script.slice(script.indexOf('{'), -2)))) {
      // Any of them may stand inside a page, as it is.
      if (path !== 'embed.html') assert.doesNotMatch(text, /[^\s -~]|<\/?script|<\/style/i, path);
      if (path.endsWith('.txt')) assert.doesNotMatch(text, /-->/);
    }
  });
});
