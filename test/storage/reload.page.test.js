import assert from 'node:assert/strict';
import {
  ENDLESS,
  load,
  recordOf,
  RECORDS,
  runAndReload,
  until,
  untilShows,
  useGamePage,
} from './pages.mjs';

const open = useGamePage();

for (const [length, record] of Object.entries(RECORDS)) {
  describe(`a ${length} game`, () => {
    it('survives a reload to its last move, which does not refill max-undos', async () => {
      const page = await open({ ...ENDLESS, 'max-undos': 2 });
      await load(page, record);
      const left = await runAndReload(page, 'play(9); game.undo()');
      assert.deepEqual(await page.evaluate('state()'), left);
      assert.deepEqual(await page.evaluate('[game.undo(), game.undo()]'), [true, false]);
      assert.deepEqual(page.problems, []);
    });

    it('survives a closed tab', async () => {
      const first = await open(ENDLESS);
      await load(first, record);
      const left = await first.evaluate('play(9)');
      await first.close();
      const second = await open(ENDLESS);
      await untilShows(second, left);
      assert.equal(await second.evaluate('game.undo()'), true);
    });

    it('keeps a move that is made as the page goes away', async () => {
      const page = await open(ENDLESS);
      await load(page, record);
      const script = `play(1); addEventListener('pagehide', () => play(1))`;
      const { moves } = await runAndReload(page, script);
      assert.equal(await page.evaluate('game.game.moves'), moves + 1);
    });
  });
}

describe('a reload', () => {
  it('straight after the winning move keeps it and the best score, with no second win', async () => {
    const page = await open({ position: '1024 1024 0 / 0 0 0', target: 2048 });
    const left = await runAndReload(page, `game.move('left')`);
    assert.deepEqual([left.status, left.best], ['won', 2048]);
    assert.deepEqual(await page.evaluate('state()'), left);

    await runAndReload(page, 'game.undo()');
    await page.evaluate(`game.move('left')`);
    assert.deepEqual(await page.evaluate('events'), ['load', 'move']);
  });

  it('keeps the board and score of a game that has outgrown a record', async () => {
    const page = await open(ENDLESS);
    await load(page, recordOf(1_200_000));
    const left = await runAndReload(page, 'play(3)');
    assert.equal(left.moves, 1_200_003);
    assert.deepEqual(await page.evaluate('state()'), left);
    assert.equal(await page.evaluate('game.undo()'), false);
    assert.equal(await page.evaluate('try { game.save() } catch ({ code }) { code }'), 'too-long');

    const later = await runAndReload(page, 'play(3); game.undo()');
    assert.equal(later.moves, 1_200_005);
    assert.deepEqual(await page.evaluate('state()'), later);
    assert.deepEqual(page.problems, []);
  });
});

/** Runs in the page. */
function fillStorage() {
  let filler = '';
  for (let length = 2 ** 24; length >= 1; length /= 2) {
    try {
      localStorage.setItem('filler', filler + 'x'.repeat(length));
      filler = localStorage.getItem('filler');
    } catch {
      // Too much: half of it is tried next.
    }
  }
}

describe('storage that the page has filled', () => {
  it('gets the game on leaving, once there is room again', async () => {
    const page = await open(ENDLESS);
    await page.evaluate('play(12)');
    await page.evaluate(fillStorage);
    const played = await page.evaluate('play(68)');
    assert.match(page.problems.join(), /cannot be saved.*Quota/);
    await runAndReload(page, `localStorage.removeItem('filler')`);
    assert.deepEqual(await page.evaluate('state()'), played);
  });
});

describe('where reading localStorage throws', () => {
  it('play goes on, with one warning', async () => {
    const page = await open({}, '/sandboxed');
    const { moves, score, best } = await page.evaluate('play(20)');
    assert.deepEqual([moves, best], [20, score]);
    await until(page, 'game.hasUpdated');
    assert.equal(page.problems.length, 1);
    assert.match(page.problems[0], /cannot be saved/);
  });

  it('a game without a storage-key never touches it', async () => {
    const page = await open({ 'storage-key': '' }, '/sandboxed');
    await page.evaluate('play(20); game.size = 5; game.restart(); game.remove()');
    assert.deepEqual(page.problems, []);
  });
});
