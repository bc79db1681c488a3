import assert from 'node:assert/strict';
import { clickButton, textOf } from '../demo/support.mjs';
import {
  addPets,
  attributesOf,
  gameOf,
  namesOf,
  openTab,
  pick,
  pickPreset,
  play,
  pressWith,
  reload,
  type,
  untilReady,
  usePlayground,
} from './support.mjs';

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
      await openTab(page, 'Rules');
      assert.ok(await page.$('[name=size][value="5"]:checked'));
    }
  });

  it('keeps a move and a change apart under Ctrl+Z', async () => {
    const page = await open();
    await play(page, 2);
    await pickPreset(page, 'Garden');
    await pressWith(page, 'Control', 'z');
    assert.deepEqual([await namesOf(page), (await gameOf(page)).moves], [[], 2]);
    await pressWith(page, 'Control', 'y');
    await play(page, 3);
    await pressWith(page, 'Control', 'z');
    assert.deepEqual([(await namesOf(page))[0], (await gameOf(page)).moves], ['🌰', 2]);
  });

  it('undoes and redoes each change, a typed word at a time, through a reload too', async () => {
    const page = await open('./#theme=neon&arrows=true');
    const states = [await attributesOf(page)];
    for (const change of [
      () => openTab(page, 'Tiles').then(() => type(page, '#new-texts', 'a, b, c\n')),
      () => type(page, '[aria-label="Name of tile 1"]', 'Acorn'),
      () => clickButton(page, 'Move tile 1 down'),
      () => clickButton(page, 'Remove tile 1'),
      () => clickButton(page, 'Clear all'),
      () => openTab(page, 'Code').then(() => type(page, '[name=seed]', 'salad')),
      () => clickButton(page, 'Reset all'),
    ]) {
      await change();
      states.push(await attributesOf(page));
      assert.notDeepEqual(states.at(-1), states.at(-2));
    }
    await reload(page);
    for (const state of states.toReversed().slice(1)) {
      await page.click('#undo');
      assert.deepEqual(await attributesOf(page), state);
    }
    await page.click('#redo', { count: 2 });
    assert.deepEqual(await attributesOf(page), states[2]);
  });

  it('keeps a long name, and refuses a longer one aloud', async () => {
    const page = await open();
    await type(page, '[name=title]', 'n'.repeat(61));
    await reload(page);
    assert.equal(await page.title(), 'n'.repeat(61));
    await page.click('[name=title]');
    await page.keyboard.sendCharacter('n'.repeat(200));
    assert.match(await textOf(page, '.tools .problem'), /200 letters at most/);
    assert.equal(await page.title(), 'n'.repeat(61));
  });

  it('still makes a game when the browser keeps nothing, and says so', async () => {
    const page = await open('./', (tab) =>
      tab.evaluateOnNewDocument(() => {
        const get = () => {
          throw new DOMException('Blocked', 'SecurityError');
        };
        for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
          Object.defineProperty(window, name, { get });
      }),
    );
    await addPets(page);
    assert.match(
      await textOf(page, '#notice'),
      /cannot keep your games.*cannot keep your pictures/,
    );
    await page.click('#undo');
    assert.deepEqual(await namesOf(page), []);
  });
});
