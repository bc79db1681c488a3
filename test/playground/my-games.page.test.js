import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clickButton, textOf, untilText } from '../demo/support.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';
import {
  addPets,
  attributesOf,
  chooseFiles,
  choosePlace,
  copyLink,
  downloadFile,
  downloadWith,
  drop,
  gameOf,
  MARKUP,
  myGamesOf,
  namesOf,
  openMyGames,
  openTab,
  pick,
  pickPreset,
  play,
  pressWith,
  reload,
  switchTo,
  tilesOf,
  type,
  untilPictures,
  usePlayground,
  writePicture,
} from './support.mjs';

const keyIn = (path) => /storage-key="(.*?)"/.exec(readFileSync(path, 'utf8'))[1];

describe('the playground’s My games', () => {
  const open = usePlayground();
  const folder = temporaryFolder();

  async function openWithPets() {
    // With three tiles, some deals win at the first move.
    const page = await open('./#v=2&seed=a');
    await addPets(page);
    await type(page, '[name=title]', 'Pets');
    return page;
  }

  it('keeps two picture games, each with its own game in progress', async () => {
    const first = await openWithPets();
    await first.click('#game >>> [part=board]');
    const [tiles, game] = [await tilesOf(first), await play(first, 1)];
    await openMyGames(first);
    await first.click('::-p-aria([name="Make a new game"])', { count: 2 });
    const logos = ['One', 'Two', 'Three'].map((name, at) =>
      writePicture(first, join(folder, `${name}.png`), `#${at + 4}88`),
    );
    await chooseFiles(first, await Promise.all(logos));
    await untilPictures(first, 3);
    assert.equal((await gameOf(first)).moves, 0);
    await first.close();

    const page = await open();
    assert.deepEqual(await myGamesOf(page), ['One, Three, Two', 'Pets']);
    await switchTo(page, 'Pets');
    assert.deepEqual([await tilesOf(page), await gameOf(page)], [tiles, game]);
    assert.deepEqual(page.problems, []);
  });

  it('duplicates, renames, deletes and restores, and undoes each', async () => {
    const page = await openWithPets();
    await openMyGames(page);
    await page.click('[aria-label="Duplicate Pets"]', { count: 2 });
    await type(page, '#my-games li input', MARKUP);
    await page.click('[aria-label="Delete Pets"]', { count: 2 });
    await page.keyboard.press('Enter');
    assert.deepEqual(await myGamesOf(page), [MARKUP]);
    for (const names of [[MARKUP, 'Pets'], ['Pets (copy)', 'Pets'], ['Pets']]) {
      await pressWith(page, 'Control', 'z');
      assert.deepEqual(await myGamesOf(page), names);
    }

    await clickButton(page, 'Delete Pets');
    assert.deepEqual(await namesOf(page), []);
    const later = await open();
    await openMyGames(later);
    await clickButton(later, 'Restore Pets');
    await clickButton(later, 'Open Pets');
    await untilPictures(later, 3);
    assert.deepEqual([...page.problems, ...later.problems], []);
  });

  it('undoes only in the game on show', async () => {
    const page = await open('./#v=2&title=First&tiles=a,b,c');
    await openTab(page, 'Tiles');
    await clickButton(page, 'Clear all');
    await openMyGames(page);
    await clickButton(page, 'Make a new game');
    await type(page, '#new-texts', 'x, y\n');
    await switchTo(page, 'First');
    await page.click('#undo');
    assert.deepEqual([await page.title(), await namesOf(page)], ['First', ['a', 'b', 'c']]);
    assert.deepEqual(await myGamesOf(page), ['x, y', 'First']);
  });

  it('fits a phone, down to its last button', async () => {
    const page = await open('./', (tab) => tab.setViewport({ width: 375, height: 667 }));
    await openMyGames(page);
    for (let count = 0; count < 3; count++) await clickButton(page, 'Duplicate Plain');
    const { y, height } = await (await page.$('#my-games')).boundingBox();
    assert.ok(y >= 0 && y + height <= 667, `${y} + ${height}`);
  });

  it('deletes for good only what no other game has', async () => {
    const page = await openWithPets();
    await openMyGames(page);
    await clickButton(page, 'Duplicate Pets');
    await clickButton(page, 'Open Pets (copy)');
    await clickButton(page, 'Remove tile 3');
    await openMyGames(page);
    await clickButton(page, 'Delete Pets');
    page.once('dialog', (dialog) => dialog.accept());
    await clickButton(page, 'Delete for good');
    await untilText(page, '#my-games', 'deleted for good');
    await reload(page);
    await untilPictures(page, 2);
    assert.equal(await page.$('#unused'), null);
    await page.click('#undo');
    assert.ok(!(await namesOf(page)).includes('Cy'));
  });

  it('opens a link as a new design, however it is changed', async () => {
    const mine = await openWithPets();
    const link = await copyLink(mine);
    const page = await open(link);
    await untilPictures(page, 3);
    assert.equal(await page.$('.editor'), null);
    const game = await play(page, 1);
    await clickButton(page, 'Change this game');
    assert.deepEqual(await gameOf(page), game);
    await type(page, '[name=title]', 'Changed');

    const dropped = await open(link);
    await drop(dropped, [await writePicture(dropped, join(folder, 'Dot.png'), '#ff0')]);
    await dropped.waitForSelector('#own-tiles li');
    await dropped.goto(new URL('#v=2&tiles=x,y,z', dropped.url()).href);
    await dropped.waitForSelector('#game[tiles="x, y, z"]');
    for (const pictures of [1, 3]) {
      await dropped.goBack();
      await untilPictures(dropped, pictures);
    }

    await mine.bringToFront();
    await reload(mine);
    assert.equal(await mine.title(), 'Pets');
    assert.deepEqual(await myGamesOf(mine), ['x, y, z', 'Dot', 'Changed', 'Pets']);
  });

  it('gives each design a save of its own, which a new name does not change', async () => {
    const page = await open();
    const made = [];
    for (const preset of ['Garden', 'Space']) {
      await openTab(page, 'Start');
      await pickPreset(page, preset);
      made.push({ key: keyIn(await downloadFile(page)), link: await copyLink(page) });
    }
    await type(page, '[name=title]', 'Renamed');
    const renamed = { key: keyIn(await downloadFile(page)), link: await copyLink(page) };
    assert.notEqual(made[0].key, made[1].key);
    assert.equal(renamed.key, made[1].key);

    const game = await play(await open(made[1].link), 3);
    assert.equal((await gameOf(await open(made[0].link))).moves, 0);
    assert.deepEqual(await gameOf(await open(renamed.link)), game);
  });

  it('shows in one tab what another adds, and loses neither’s changes', async () => {
    const older = await open();
    const newer = await open();
    await addPets(newer);
    await older.bringToFront();
    await untilPictures(older, 3);
    await openTab(older, 'Look');
    await pick(older, 'Neon');
    assert.equal(
      readFileSync(await downloadFile(older), 'utf8').match(/data:image\/webp/g).length,
      3,
    );
    await newer.bringToFront();
    await newer.waitForSelector('#game.neon');
    await newer.click('#undo');
    assert.deepEqual([await namesOf(newer), (await attributesOf(newer)).class], [[], 'neon']);
  });

  it('opens its own file and zip again, with the pictures and the players’ key', async () => {
    const page = await open('./#v=2&theme=classic&size=5&walls=corners&lang=de&history&sound');
    await addPets(page);
    await type(page, '[name=title]', 'Zoë’s </h1> pets');
    const file = await downloadFile(page);
    await choosePlace(page, 'A site of its own');
    const zip = await downloadWith(page, 'Download the zip');
    const designOf = async (tab) => ({
      ...(await attributesOf(tab)),
      'storage-key': null,
      title: await tab.title(),
    });
    const design = await designOf(page);
    await page.close();

    const blank = await open.visit('icon.svg');
    await blank.evaluate(
      () => (localStorage.clear(), indexedDB.deleteDatabase('game-2048-playground')),
    );
    const other = await open();
    const keys = [];
    for (const path of [zip, file]) {
      await openMyGames(other);
      await chooseFiles(other, [path], 'Open a file');
      await other.waitForSelector('#own-tiles li');
      assert.deepEqual(await designOf(other), design);
      keys.push(keyIn(await downloadFile(other)));
      assert.deepEqual(
        await other.$$eval('.extras :checked', (all) => all.map(({ name }) => name)),
        ['history', 'sound'],
      );
    }
    assert.equal(keys[0], keyIn(file));
    assert.notEqual(keys[1], keys[0]);
    assert.equal((await myGamesOf(other)).length, 3);
    assert.deepEqual(other.problems, []);
  });

  it('says plainly when a file holds no game', async () => {
    const page = await open();
    const files = temporaryFolder({ 'notes.html': '<p>Hello', 'broken.zip': 'PK' });
    await drop(page, [join(files, 'notes.html'), join(files, 'broken.zip')]);
    await untilText(page, '#notice', 'notes.html');
    assert.match(
      await textOf(page, '#notice'),
      /^“broken.zip” could not be read. It may be damaged.\s*“notes.html” holds no game/,
    );
    assert.equal((await myGamesOf(page)).length, 1);
  });
});
