import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assertClean, prefer, textOf, untilText } from '../demo/support.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';
import { useBrowser } from '../support/site.mjs';
import {
  attributesOf,
  chooseFiles,
  chooseFrom,
  copyWith,
  gameOf,
  MARKUP,
  namesOf,
  openTab,
  pick,
  play,
  reload,
  tilesOf,
  type,
  untilPictures,
  untilReady,
  usePlayground,
  writePets,
} from './support.mjs';

/** The text, colours and font of the game and of each of its parts, as the browser resolves them. */
const lookOf = (page) =>
  page.$eval('game-2048', (game) =>
    [game, ...game.shadowRoot.querySelectorAll('[part]')].map((part) => {
      const { color, backgroundColor, fill, fontFamily, direction } = getComputedStyle(part);
      const text = part.matches('[part=intro]') ? part.innerText : part.textContent.trim();
      // The element's own colour paints nothing.
      return [text, part !== game && color, backgroundColor, fill, fontFamily, direction].join();
    }),
  );

/** What a copy must share with the game in the playground. */
async function designOf(page) {
  return { ...(await attributesOf(page)), id: null, 'storage-key': null, touch: null };
}

describe('what people take away from the playground', () => {
  const open = usePlayground();
  const openElsewhere = useBrowser();
  const folder = temporaryFolder();

  /** Opens a file in another browser with no network. Asking for anything else is a problem. */
  function openFile(name, { scheme = 'light', beside = [] } = {}) {
    const allowed = [name, ...beside].map((each) => pathToFileURL(join(folder, each)).href);
    return openElsewhere(allowed[0], async (page) => {
      await page.setViewport({ width: 1280, height: 1000 });
      await page.setOfflineMode(true);
      await prefer(scheme)(page);
      page.on('request', (request) => {
        const url = request.url();
        if (!allowed.includes(url) && !/^(blob|data):/.test(url)) page.problems.push(url);
      });
    });
  }

  /** Clicks Download twice, and gives the names of the files that arrive. */
  async function download(page) {
    const session = await page.browser().target().createCDPSession();
    const names = [];
    await session.send('Browser.setDownloadBehavior', {
      behavior: 'allow',
      browserContextId: page.browserContext().id,
      downloadPath: folder,
      eventsEnabled: true,
    });
    session.on('Browser.downloadWillBegin', ({ suggestedFilename }) =>
      names.push(suggestedFilename),
    );
    const done = new Promise((resolve) =>
      session.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve()),
    );
    await page.click('#download', { count: 2 });
    await done;
    return names;
  }

  it('is one file that has the pictures, theme, language and rules, and plays with no network', async () => {
    const page = await open('./#seed=pets');
    await chooseFiles(page, await writePets(page, folder));
    await untilPictures(page, 3);
    await type(page, '[aria-label="Name of tile 3"]', 'Zoë');
    await type(page, '#new-texts', '🐘, 猫, Pie\n');
    await openTab(page, 'Look');
    await pick(page, 'Classic');
    await pick(page, 'Dark');
    await chooseFrom(page, '[name=lang]', 'Deu');
    await openTab(page, 'Rules');
    for (const name of ['5×5', '100 moves', 'Four corners']) await pick(page, name);
    await page.click('[name=coach]');
    await openTab(page, 'Share');
    await type(page, '[name=title]', 'Zoë’s </title> pets');
    assert.deepEqual(await download(page), ['zoë-s-title-pets.html']);

    const file = await openFile('zoë-s-title-pets.html');
    assert.deepEqual(
      [await file.title(), await textOf(file, 'h1')],
      Array(2).fill('Zoë’s </title> pets'),
    );
    assert.deepEqual(await designOf(file), await designOf(page));
    assert.equal(await textOf(file, 'game-2048 >>> [part~=restart]'), 'Neues Spiel');
    await assertClean(file);
    const game = await play(file, 6);
    assert.deepEqual(game, await play(page, 6));
    await file.reload();
    assert.deepEqual(await gameOf(file), game);

    await file.click('game-2048-coach >>> [part~=autoplay]');
    await file.waitForFunction(() => document.querySelector('game-2048').game.moves > 6);
    for (const [width, height] of [
      [320, 520],
      [667, 320],
    ]) {
      await file.setViewport({ width, height });
      await file.waitForFunction(() => {
        const board = document.querySelector('game-2048').shadowRoot.querySelector('[part=board]');
        const { width, top, bottom } = board.getBoundingClientRect();
        return width > 150 && top >= 0 && bottom <= innerHeight;
      });
    }
    assert.match(
      readFileSync(join(folder, 'zoë-s-title-pets.html'), 'utf8'),
      /BSD 3-Clause License/,
    );
    assert.deepEqual([...page.problems, ...file.problems], []);
  });

  for (const [scheme, other, encoding, query] of [
    ['dark', 'light', 'windows-1252', 'size=4×5&seed=café&set=fruit&hue=200'],
    ['light', 'dark', 'shift_jis', 'seed=a&set=bakery&theme=pond&lang=he'],
  ]) {
    it(`is HTML from a ${scheme} page that looks the same in a ${other} one in ${encoding}`, async () => {
      const page = await open(`./#${query}`, prefer(scheme));
      await openTab(page, 'Share');
      const html = await copyWith(page, '#copy-html');
      assert.doesNotMatch(html, /[^\n -~]/);
      const style = `color-scheme: ${other}; font: 16px Georgia, serif; color: purple`;
      writeFileSync(
        join(folder, 'site.html'),
        `<!doctype html><html lang="pl" style="${style}"><meta charset="${encoding}"><p>Mine</p>${html}`,
      );

      const site = await openFile('site.html', { scheme: other });
      assert.equal((await site.evaluate('document.characterSet')).toLowerCase(), encoding);
      for (const each of [site, page]) await untilReady(each);
      assert.deepEqual(await lookOf(site), await lookOf(page));
      assert.deepEqual(await designOf(site), await designOf(page));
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
    const code = await copyWith(page, '#copy-code');
    assert.equal(code, await page.$eval('#snippet', ({ textContent }) => textContent));
    const files = await page.$$eval('#files a', (links) =>
      Promise.all(
        links.map(async ({ download, href }) => [download, await (await fetch(href)).text()]),
      ),
    );
    for (const [name, text] of [...files, ['short.html', `<!doctype html>${code}`]])
      writeFileSync(join(folder, name), text);

    const site = await openFile('short.html', { beside: files.map(([name]) => name) });
    assert.deepEqual(await designOf(site), await designOf(page));
    assert.deepEqual(await gameOf(site), await gameOf(page));
    assert.equal(await site.$eval('.neon', (game) => getComputedStyle(game).colorScheme), 'dark');
    assert.ok(await site.$('game-2048-coach:defined'));
    assert.equal(await textOf(site, 'game-2048 >>> [part~=restart]'), 'Neues Spiel');
    assert.deepEqual([...page.problems, ...site.problems], []);
  });

  it('is a link with every choice, which says that it cannot carry the pictures', async () => {
    const page = await open('./', prefer('dark'));
    await chooseFiles(page, await writePets(page, folder));
    await untilPictures(page, 3);
    await openTab(page, 'Code');
    const typed = {
      size: '4x6',
      target: '512',
      seed: 'a b#c&d',
      'start-tiles': '5',
      'four-chance': '50%',
      'spawn-tiles': '2',
      'max-moves': '300',
      'time-limit': '2:00',
      'max-undos': '0',
      stats: 'moves',
      messages: '{"undo": "Oops"}',
    };
    for (const [name, text] of Object.entries(typed))
      await type(page, `.attributes [name=${name}]`, text);
    await page.click('[name=bare]');
    await chooseFrom(page, '[name=panels]', 'none');
    const design = await designOf(page);
    assert.deepEqual(design, { ...design, ...typed, bare: '', panels: 'none' });
    await openTab(page, 'Share');
    assert.match(await textOf(page, '#link-note'), /cannot carry your pictures/);
    const link = await copyWith(page, '#copy-link');
    assert.match(await textOf(page, '#copy-link + p'), /without your pictures/);
    assert.ok(link.length < 1000, link);

    const friend = await openElsewhere(link, prefer('light'));
    await untilReady(friend);
    await untilText(friend, '#notice', 'A link cannot carry pictures');
    assert.ok(await (await friend.$('#notice')).isVisible());
    assert.ok(await (await friend.$('[role=tablist]')).isHidden());
    assert.deepEqual(await designOf(friend), { ...design, tiles: 'Ada, Bo, Cy' });
    assert.deepEqual(await gameOf(friend), await gameOf(page));

    const game = await play(friend, 2);
    await friend.click('#edit');
    await reload(friend);
    await openTab(friend, 'Rules');
    assert.deepEqual(await gameOf(friend), game);

    const own = await open(link);
    await untilPictures(own, 3);
    assert.deepEqual(await tilesOf(own), await tilesOf(page));
    assert.equal(await textOf(own, '#notice'), '');
  });

  it('shows no picture from an address in a link', async () => {
    const page = await open(
      `./#${new URLSearchParams({ tiles: '[{"image": "/outside.png", "text": "Spy"}]' })}`,
    );
    await untilText(page, '#notice', 'A link cannot carry pictures');
    assert.deepEqual(await namesOf(page), ['Spy']);
    assert.deepEqual(page.problems, []);
  });

  it('says so when the server is down, and offers the text when the browser will not copy', async () => {
    const page = await open();
    await page.browserContext().overridePermissions(new URL(page.url()).origin, []);
    await page.setOfflineMode(true);
    await openTab(page, 'Share');
    await page.click('#download');
    await untilText(page, '#download + p', 'did not load');
    await page.setOfflineMode(false);
    assert.deepEqual(await download(page), ['my-2048.html']);

    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await page.click('#copy-link');
    await untilText(page, '#copy-link + p', 'would not copy');
    assert.match(await page.evaluate(() => `${getSelection()}`), /#theme=default/);
  });

  it('can hold any built file as it is', () => {
    const inFolder = (name) => readdirSync(`dist/${name}`).map((file) => `${name}/${file}`);
    const paths = [
      'game-2048.min.js',
      'game-2048-coach.min.js',
      'LICENSE-lit.txt',
      ...inFolder('themes'),
      ...inFolder('locales'),
    ];
    for (const path of paths.filter((each) =>
      /(min|\/[a-z]{2}(-\w+)?)\.js$|\.css$|\.txt$/.test(each),
    )) {
      const text = readFileSync(`dist/${path}`, 'utf8');
      assert.doesNotMatch(text, /[^\s -~]|<\/?script|<\/style/i, path);
      if (path.endsWith('.txt')) assert.doesNotMatch(text, /-->/);
    }
  });
});
