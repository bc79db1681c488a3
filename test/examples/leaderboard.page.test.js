import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { createGame, reduce, toRecord } from 'game-2048-element/engine';
import { useBrowser } from '../support/site.mjs';
import {
  assertClean,
  clickButton,
  gameOf,
  KEYS,
  launch,
  press,
  textOf,
  untilText,
} from '../demo/support.mjs';

const DIRECTIONS = Object.keys(KEYS);

function play(settings, turns = 40) {
  let game = createGame(settings);
  for (let turn = 0; turn < turns; turn++) {
    game = reduce(game, { type: 'move', direction: DIRECTIONS[turn % 4] });
  }
  return game;
}

describe('the leaderboard example', () => {
  const open = useBrowser();
  let server;
  before(async () => {
    server = await launch('demo/examples/leaderboard.mjs', { PORT: '0' });
  });
  after(() => server.stop());

  async function post(path, body) {
    const response = await fetch(server.address + path, { method: 'POST', body, duplex: 'half' });
    return { status: response.status, ...(await response.json()) };
  }
  const deal = async () => (await post('deal')).seed;
  const submit = (seed, body) => post(`submit?seed=${seed}`, body);

  it('has a page to play and submit from', async () => {
    const page = await open(server.address);
    await page.waitForSelector('game-2048:not([disabled])');
    while (!(await gameOf(page)).score) await press(page, DIRECTIONS);
    const { score } = await gameOf(page);
    await clickButton(page, 'Submit this game');
    await untilText(page, 'ol', `${score}`);
    assert.match(await textOf(page, 'main > [role=status]'), new RegExp(`counted ${score} points`));
    assert.equal((await gameOf(page)).moves, 0);
    await assertClean(page);

    await page.$eval('game-2048', (game) => (game.size = 8));
    await clickButton(page, 'Submit this game');
    await untilText(page, 'main > [role=status]', 'Not counted. The record has another size');
  });

  it('answers with the replayed score, once for a seed', async () => {
    const seed = await deal();
    const game = play({ seed });
    assert.deepEqual(await submit(seed, toRecord(game)), { status: 200, score: game.score });
    assert.equal((await submit(seed, toRecord(game))).status, 403);
  });

  it('refuses a seed that it did not deal', async () => {
    const { status, refused } = await submit('lucky', toRecord(play({ seed: 'lucky' })));
    assert.equal(status, 403);
    assert.match(refused, /not dealt here/);
  });

  it('gives the reason for refusing a record, and keeps the seed open', async () => {
    const seed = await deal();
    const record = toRecord(play({ seed }));
    for (const [body, code] of [
      ['', 'not-a-record'],
      ['{"score":99999}', 'not-a-record'],
      [record.slice(0, -4), 'cut-off'],
      [record.replace('v1.', 'v1.A'), 'altered'],
      [toRecord(play({ seed: 'lucky' })), 'wrong-settings'],
      [
        toRecord(play({ seed, position: '1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0' })),
        'wrong-settings',
      ],
    ]) {
      const answer = await submit(seed, body);
      assert.deepEqual([answer.status, answer.code], [422, code]);
      assert.match(answer.refused, /^The record /);
    }
    assert.equal((await submit(seed, record)).status, 200);
  });

  it('caps a request, whether or not its length is stated', async () => {
    const seed = await deal();
    assert.equal((await submit(seed, 'x'.repeat(64_000))).status, 422);
    assert.equal((await submit(seed, 'x'.repeat(64_001))).status, 413);
    assert.equal((await submit(seed, new Blob(['x'.repeat(500_000)]).stream())).status, 413);
  });

  it('keeps ten scores and a thousand open seeds', async () => {
    for (let turns = 1; turns <= 12; turns++) {
      const seed = await deal();
      await submit(seed, toRecord(play({ seed }, turns * 5)));
    }
    const { seed: oldest, scores } = await post('deal');
    assert.equal(scores.length, 10);
    assert.deepEqual(
      scores,
      scores.toSorted((a, b) => b - a),
    );

    const kept = await deal();
    for (let dealt = 1; dealt < 1000; dealt++) await deal();
    assert.equal((await submit(oldest, toRecord(play({ seed: oldest })))).status, 403);
    assert.equal((await submit(kept, toRecord(play({ seed: kept })))).status, 200);
  });
});
