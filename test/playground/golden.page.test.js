// These files are promises. When a test here fails, mend the code: never change or drop an entry.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { textOf } from '../demo/support.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';
import { readJson } from '../support/files.js';
import {
  attributesOf,
  coloursOf,
  drop,
  gameOf,
  myGamesOf,
  openTab,
  reload,
  tilesOf,
  untilPictures,
  usePlayground,
} from './support.mjs';

const links = await readJson('test/playground/golden/links.json');
const colours = await readJson('test/playground/golden/colours.json');
const downloads = await readJson('test/playground/golden/downloads.json');
const storages = await readJson('test/playground/golden/storage.json');

/** The design as a visitor sees it, once its pictures are there. */
async function shownOn(page, pictures) {
  if (pictures > 0) await untilPictures(page, pictures);
  return page.$eval('game-2048', (game) => ({
    title: document.title,
    theme: game.className,
    lang: game.lang,
    scheme: getComputedStyle(document.documentElement).colorScheme,
    coach: !!game.querySelector('game-2048-coach'),
    tiles: game.tiles?.map(({ text }) => text) ?? [],
    pictures: game.tiles?.filter(({ image }) => image).length ?? 0,
  }));
}

/** Runs in the page. Leaves the browser's storage as a visit to a release left it. */
async function store(items, { name, version, store, keyPath, rows }) {
  Object.assign(localStorage, items);
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    const pictures = opening.result.createObjectStore(store, { keyPath });
    for (const row of rows) pictures.put(row);
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

describe('what a released playground left', () => {
  const open = usePlayground();

  for (const { name, address, shows, properties } of links) {
    it(`opens from its link: ${name}`, async () => {
      const page = await open(`./${address}`);
      assert.deepEqual(await shownOn(page, shows.pictures), shows);
      const read = (game, names) => Object.fromEntries(names.map((each) => [each, game[each]]));
      assert.deepEqual(await page.$eval('game-2048', read, Object.keys(properties)), properties);
      assert.deepEqual(page.problems, []);
    });
  }

  for (const { name, address, localStorage: items, properties } of colours) {
    it(`keeps its colours, from its link and from storage: ${name}`, async () => {
      assert.deepEqual(await coloursOf(await open(`./${address}`)), properties);
      await (await open.visit('icon.svg')).evaluate((it) => Object.assign(localStorage, it), items);
      const page = await open();
      assert.deepEqual(await coloursOf(page), properties);
      // By now the design has been stored again, in today's form.
      await reload(page);
      assert.deepEqual(await coloursOf(page), properties);
    });
  }

  for (const { name, html, attributes, shows } of downloads) {
    it(`opens from its download: ${name}`, async () => {
      const page = await open();
      await drop(page, [join(temporaryFolder({ 'game.html': html }), 'game.html')]);
      await page.waitForSelector('#status ::-p-text(Added)');
      assert.deepEqual(await shownOn(page, shows.pictures), shows);
      const own = { id: null, 'storage-key': null };
      assert.deepEqual({ ...(await attributesOf(page)), ...own }, { ...attributes, ...own });
      await openTab(page, 'Code');
      const keyIn = ({ textContent }) =>
        Document.parseHTMLUnsafe(textContent)
          .querySelector('game-2048')
          .getAttribute('storage-key');
      assert.equal(await page.$eval('.snippet', keyIn), attributes['storage-key'] ?? null);
    });
  }

  it('gives a link the game that was played through it', async () => {
    const { localStorage, database, record } = storages[0];
    await (await open.visit('icon.svg')).evaluate(store, localStorage, database);
    const page = await open('./#theme=pond&size=3&set=own&tiles=a,b,c,d&play');
    assert.equal(await page.$eval('game-2048', (game) => game.save()), record);
  });

  for (const golden of storages) {
    it(`opens from the browser’s storage: ${golden.name}`, async () => {
      const { localStorage, database, shows, images, record, unused, putAside } = golden;
      await (await open.visit('icon.svg')).evaluate(store, localStorage, database);
      const page = await open();
      assert.deepEqual(await shownOn(page, shows.pictures), shows);
      assert.deepEqual(
        (await tilesOf(page)).map(({ image }) => image),
        images.map((image) => database.rows.find(({ id }) => id === image)?.data),
      );
      assert.equal(await page.$eval('game-2048', (game) => game.save()), record);

      // A list that was not in use is one of My games, and a picture still waits under Tiles.
      const lists = unused.flatMap((label) => /^Use the list (.*)/.exec(label)?.[1] ?? []);
      assert.deepEqual(await myGamesOf(page), [shows.title, ...lists]);
      await openTab(page, 'Tiles');
      for (const label of unused.slice(lists.length))
        assert.ok(await page.$(`#unused [aria-label="${label}"]`), label);
      await openTab(page, 'Code');
      assert.match(await textOf(page, '.snippet'), /storage-key="our-pets"/);
      await reload(page);
      assert.equal((await myGamesOf(page)).length, 1 + lists.length);
      await page.click('#kept button');
      const { cells, score } = await gameOf(page);
      assert.deepEqual([cells, score], [putAside.board.match(/\d+/g).map(Number), putAside.score]);
      assert.deepEqual(page.problems, []);
    });
  }
});
