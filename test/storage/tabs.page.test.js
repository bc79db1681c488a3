import assert from 'node:assert/strict';
import { allOr } from '../support/level.js';
import { ENDLESS, load, RECORDS, runAndReload, until, untilShows, useGamePage } from './pages.mjs';

const open = useGamePage();

/** Waits until a tab's own view of the storage has the game that another tab shows. */
async function untilStored(page, other) {
  const record = await other.evaluate('game.save()');
  await until(page, `Object.values(localStorage).join().includes('${record}')`);
}

for (const [length, record] of Object.entries(allOr(RECORDS, { long: RECORDS.long }))) {
  async function openTwo() {
    const first = await open(ENDLESS);
    await load(first, record);
    const state = await first.evaluate('play(1)');
    const second = await open(ENDLESS);
    await untilShows(second, state);
    return [first, second];
  }

  describe(`two tabs with a ${length} game`, () => {
    it('follow each other, and a restart in one lowers the best score in neither', async () => {
      const [first, second] = await openTwo();
      await untilShows(first, await second.evaluate('play(9)'));
      const played = await first.evaluate('play(9)');
      await untilShows(second, played);

      const fresh = await runAndReload(second, 'game.restart()');
      assert.deepEqual([fresh.moves, fresh.best], [0, played.best]);
      await untilShows(first, fresh);
      assert.deepEqual([...first.problems, ...second.problems], []);
    });

    it('never let a stale tab overwrite newer play, when it plays or closes', async () => {
      const [stale, active] = await openTwo();
      // Out of the document, the element hears nothing from other tabs.
      await stale.evaluate('game.remove()');
      const { moves } = await active.evaluate('play(9)');
      await untilStored(stale, active);
      const caughtUp = await stale.evaluate('play(1)');
      assert.equal(caughtUp.moves, moves + 1);
      await untilShows(active, caughtUp);

      const newest = await active.evaluate('play(9)');
      await untilStored(stale, active);
      await stale.close();
      await active.reload();
      assert.deepEqual(await active.evaluate('state()'), newest);
    });

    it('keep the higher best score after playing at the same time', async () => {
      const tabs = await openTwo();
      const scripts = ['play(60)', 'play(20); game.restart(); play(5)'];
      const ends = await Promise.all(tabs.map((tab, at) => tab.evaluate(scripts[at])));
      const best = Math.max(...ends.map((end) => end.best));
      for (const tab of tabs) await tab.bringToFront();
      const stored = `Object.values(localStorage).join().includes('"best":${best},')`;
      for (const tab of tabs) await until(tab, stored);
      const [first, second] = tabs;
      await second.close();
      await first.reload();
      assert.equal(await first.evaluate('game.best'), best);
    });

    it('show the newer play when one comes back by the Back button', async () => {
      const [first, second] = await openTwo();
      await first.goto(new URL('/elsewhere', first.url()).href);
      const newest = await second.evaluate('play(9)');
      await first.goBack();
      await untilShows(first, newest);
      assert.deepEqual(await second.evaluate('state()'), newest);
    });
  });
}

describe('two tabs', () => {
  it('announce a win only where it was played', async () => {
    const attributes = { position: '4 4 / 0 0' };
    const [first, second] = [await open(attributes), await open(attributes)];
    await untilShows(first, await second.evaluate(`game.move('left'); state()`));
    assert.equal(await first.evaluate(`events.includes('win')`), false);
    assert.equal(await second.evaluate(`events.includes('win')`), true);
  });

  it('leave a watched record alone, and the game of the other tab too', async () => {
    const [watching, playing] = [await open(ENDLESS), await open(ENDLESS)];
    await load(watching, RECORDS.long);
    const played = await playing.evaluate('play(9)');
    await untilStored(watching, playing);
    assert.equal(await watching.evaluate('game.save()'), RECORDS.long);
    await watching.reload();
    assert.deepEqual(await watching.evaluate('state()'), played);
  });

  it('keep a game when storage is cleared and the page is opened again', async () => {
    const first = await open(ENDLESS);
    const played = await first.evaluate('const played = play(80); localStorage.clear(); played');
    await untilShows(await open(ENDLESS), played);
    assert.deepEqual(await first.evaluate('state()'), played);
  });

  it('can each get back the game that the other replaced', async () => {
    const [first, second] = [await open(ENDLESS), await open(ENDLESS)];
    const played = await first.evaluate('play(80)');
    await untilShows(second, played);
    await untilShows(first, await second.evaluate('game.restart(); play(1)'));
    await first.click('game-2048 >>> ::-p-text(Back to last game)');
    await untilShows(second, played);
  });

  it('both keep their play when they could not hear each other', async () => {
    const [first, second] = [await open(ENDLESS), await open(ENDLESS)];
    await first.evaluate(`
      var { setItem } = Storage.prototype;
      Storage.prototype.setItem = () => { throw new Error('Full'); };
      play(30)`);
    const records = [await first.evaluate('game.save()')];
    await second.evaluate(`game.load('${RECORDS.short}'); play(1)`);
    records.push(await second.evaluate('game.save()'));
    await until(first, 'game.canRecover');
    await runAndReload(first, 'Storage.prototype.setItem = setItem');
    const found = await first.evaluate('[game.save(), game.recover() && game.save()]');
    assert.deepEqual(found.sort(), records.sort());
  });
});
