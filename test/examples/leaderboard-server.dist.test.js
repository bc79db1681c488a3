import assert from 'node:assert/strict';
import { createGame, toRecord } from 'game-2048-element/engine';
import { DIRECTIONS, move, runServer } from './support.mjs';

function play(settings, turns = 40) {
  let game = createGame({ target: 'none', ...settings });
  for (let turn = 0; turn < turns; turn++) game = move(game, DIRECTIONS[turn % 4]);
  return game;
}

async function connect() {
  const { address } = await runServer('demo/examples/leaderboard.mjs');
  async function post(path, body) {
    const response = await fetch(address + path, { method: 'POST', body, duplex: 'half' });
    return { status: response.status, ...(await response.json()) };
  }
  return {
    post,
    deal: async () => (await post('deal')).seed,
    submit: (seed, body) => post(`submit?seed=${seed}`, body),
  };
}

describe('the leaderboard’s server', () => {
  it('counts a seed once, and gives the same answer to a page that asks again', async () => {
    const { deal, submit } = await connect();
    const seed = await deal();
    const game = play({ seed });
    const counted = { status: 200, score: game.score, scores: [game.score] };
    assert.deepEqual(await submit(seed, toRecord(game)), counted);
    assert.deepEqual(await submit(seed, toRecord(game)), counted);
    assert.deepEqual(await submit(seed, toRecord(play({ seed }, 60))), counted);
  });

  it('refuses a seed that it did not deal', async () => {
    const { submit } = await connect();
    const { status, refused } = await submit('lucky', toRecord(play({ seed: 'lucky' })));
    assert.equal(status, 403);
    assert.match(refused, /not dealt here/);
  });

  it('gives the reason for refusing a record, and keeps the seed open', async () => {
    const { deal, submit } = await connect();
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
    const { deal, submit } = await connect();
    const seed = await deal();
    assert.equal((await submit(seed, 'x'.repeat(64_000))).status, 422);
    assert.equal((await submit(seed, 'x'.repeat(64_001))).status, 413);
    assert.equal((await submit(seed, new Blob(['x'.repeat(500_000)]).stream())).status, 413);
  });

  it('keeps ten scores and a thousand seeds', async () => {
    const { post, deal, submit } = await connect();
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
