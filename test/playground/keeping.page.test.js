import assert from 'node:assert/strict';
import { clickButton, textOf } from '../demo/support.mjs';
import {
  attributesOf,
  gameOf,
  namesOf,
  openTab,
  pick,
  pickPreset,
  play,
  reload,
  type,
  untilReady,
  usePlayground,
} from './support.mjs';

const untilAddressHas = (page, text) =>
  page.waitForFunction((text) => location.hash.includes(text), {}, text);

describe('what the playground keeps', () => {
  const open = usePlayground();

  it('keeps the game through every change of look, a change of size and back, and a reload', async () => {
    const page = await open();
    const game = await play(page, 40);
    await pickPreset(page, 'Space');
    await openTab(page, 'Tiles');
    await pick(page, 'Fruit');
    await openTab(page, 'Code');
    await type(page, '[name=storage-key]', 'mine');
    await page.click('[name=unsaved]');
    assert.deepEqual(await gameOf(page), game);

    await openTab(page, 'Rules');
    await pick(page, '5×5');
    const larger = await play(page, 3);
    await pick(page, '4×4');
    assert.deepEqual(await gameOf(page), game);
    await reload(page);
    assert.deepEqual(await gameOf(page), game);
    await pick(page, '5×5');
    assert.deepEqual(await gameOf(page), larger);
    assert.deepEqual(page.problems, []);
  });

  it('leads back to the game that new rules or new tiles put aside', async () => {
    const page = await open();
    const game = await play(page, 12);
    assert.equal(await textOf(page, '#kept'), '');
    await openTab(page, 'Tiles');
    await type(page, '#new-texts', 'a, b, c, d, e, f\n');
    await openTab(page, 'Rules');
    await pick(page, '2 min');
    assert.equal((await play(page, 2)).settings.target, 64);
    await reload(page);

    await page.click('#kept button', { count: 2 });
    assert.deepEqual(await gameOf(page), game);
    assert.equal((await namesOf(page)).length, 6);
    assert.equal(await textOf(page, '#kept'), '');
    await play(page, 13);

    await openTab(page, 'Tiles');
    await clickButton(page, 'Let the last tile win');
    assert.equal((await gameOf(page)).settings.target, 64);
  });

  it('keeps what was typed an instant before a reload', async () => {
    const page = await open('./#seed=old');
    await openTab(page, 'Code');
    await type(page, '[name=seed]', 'new');
    await reload(page);
    assert.equal((await gameOf(page)).settings.seed, 'new');
  });

  it('comes back from the examples as it was left, by Back or by the link', async () => {
    const page = await open();
    await openTab(page, 'Rules');
    await pick(page, '5×5');
    const game = await play(page, 5);
    for (const comeBack of [
      () => page.goBack(),
      () => Promise.all([page.waitForNavigation(), page.click('.bar a')]),
    ]) {
      await Promise.all([page.waitForNavigation(), page.click('.bar a')]);
      await comeBack();
      await untilReady(page);
      assert.deepEqual(await gameOf(page), game);
      assert.ok(await page.$('[name=size][value="5"]:checked'));
      await untilAddressHas(page, 'size=5');
    }
  });

  it('follows a link pasted over its address, and Back from it', async () => {
    const page = await open();
    await openTab(page, 'Tiles');
    await type(page, '#new-texts', 'a, b, c, d, e, f, g\n');
    await openTab(page, 'Rules');
    const game = await play(page, 3);
    await untilAddressHas(page, 'tiles=');

    await page.goto(new URL('#theme=neon&tiles=x,y,z', page.url()).href);
    await page.waitForSelector('#game.neon');
    assert.deepEqual(await namesOf(page), ['x', 'y', 'z']);
    await page.goBack();
    await page.waitForSelector('#game:not(.neon)');
    assert.deepEqual(await gameOf(page), game);
    assert.equal((await namesOf(page)).length, 7);
  });

  it('leaves one’s own design alone when someone else’s link is opened', async () => {
    const mine = await open();
    await pickPreset(mine, 'Garden');
    await untilAddressHas(mine, 'garden');
    await play(await open('./#theme=neon&size=3'), 2);
    assert.equal((await attributesOf(await open())).class, 'pond');
  });

  it('keeps one’s own tiles when a link’s tiles are edited, or an older tab is used', async () => {
    const older = await open();
    await openTab(older, 'Tiles');
    await type(older, '#new-texts', 'a, b\n');
    await untilAddressHas(older, 'tiles=');
    const newer = await open();
    await openTab(newer, 'Tiles');
    await type(newer, '#new-texts', 'c\n');
    await older.bringToFront();
    await type(older, '#new-texts', 'd\n');
    const link = await open('./#tiles=x,y');
    await openTab(link, 'Tiles');
    await type(link, '[aria-label="Name of tile 1"]', 'wow');

    const page = await open();
    await openTab(page, 'Tiles');
    assert.deepEqual(await namesOf(page), ['wow', 'y']);
    await page.click('[aria-label="Use the list a, b, c"]', { count: 2 });
    assert.deepEqual(await namesOf(page), ['a', 'b', 'c']);
    const others = await page.$$eval('#unused-lists button', (all) =>
      all.map((each) => each.textContent),
    );
    assert.deepEqual(others, ['wow, y', 'a, b, d']);
  });

  it('keeps a reset through a reload', async () => {
    const page = await open('./?theme=neon&size=5&arrows=true');
    assert.equal((await attributesOf(page)).arrows, '');
    await openTab(page, 'Code');
    await clickButton(page, 'Reset all');
    await untilAddressHas(page, 'theme=default');
    await reload(page);
    const { class: theme, size, arrows } = await attributesOf(page);
    assert.deepEqual([theme, size, arrows], [undefined, undefined, undefined]);
  });
});
