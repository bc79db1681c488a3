import assert from 'node:assert/strict';
import { createGame, fromRecord, reduce, toRecord } from 'game-2048-element/engine';
import { DIRECTIONS, move, runServer } from './support.mjs';

function playOn(game, turns, directions = DIRECTIONS) {
  for (let turn = 0; turn < turns; turn++) game = move(game, directions[turn % 4]);
  return game;
}

const ended = (game) => reduce(game, { type: 'end' });
const scoresIn = ({ scores }) => scores.map(({ score }) => score);

/** A new player. `send` gives the server's answer, and `start` gives the game of a new ticket. */
async function join({ address }) {
  const [cookie] = (await fetch(address)).headers.get('set-cookie').split(';');
  async function post(path, body) {
    const options = { method: 'POST', body, duplex: 'half', headers: { cookie } };
    const response = await fetch(address + path, options);
    return response.ok ? response.json() : response.status;
  }
  return {
    post,
    send: (game) => post('moves', toRecord(game)),
    start: async () => fromRecord((await post('start', '')).round.record),
  };
}

describe('the leaderboard’s server', () => {
  let server, player;
  beforeEach(async () => {
    server = await runServer('demo/examples/leaderboard.mjs');
    player = await join(server);
  });

  it('counts a ticket once, however often its game is sent or played on', async () => {
    const game = playOn(await player.start(), 20);
    assert.deepEqual((await player.send(game)).scores, []);
    for (const sent of [ended(game), ended(game), playOn(game, 20)]) {
      const { round, scores } = await player.send(sent);
      assert.equal(round.record, toRecord(ended(game)));
      assert.deepEqual(scores, [{ score: game.score, isYours: true }]);
    }
  });

  it('takes no undo, second try, other game or damaged record, and keeps the round open', async () => {
    const deal = await player.start();
    const { seed } = deal.settings;
    const game = playOn(deal, 20);
    const record = toRecord(game);
    const longer = toRecord(playOn(game, 8));
    const position = '1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0';
    await player.send(game);
    for (const body of [
      toRecord(reduce(game, { type: 'undo' })),
      toRecord(deal),
      toRecord(playOn(deal, 40, DIRECTIONS.toReversed())),
      toRecord(playOn(createGame({ seed: 'lucky', target: 'none' }), 40)),
      toRecord(playOn(createGame({ seed, position, target: 'none' }), 40)),
      toRecord(playOn(await (await join(server)).start(), 40)),
      longer.slice(0, -4),
      '{"score":99999}',
    ]) {
      assert.equal((await player.post('moves', body)).round.record, record);
    }
    assert.equal((await player.post('moves', longer)).round.record, longer);
  });

  it('keeps the time through a restart, and counts the moves that arrived within it', async () => {
    const deal = await player.start();
    await server.skip(60);
    const { round } = await player.send(playOn(deal, 8));
    assert.ok(round.msLeft <= 60_000 && !round.isOver);
    const inTime = playOn(deal, 20);
    await player.send(inTime);

    await server.skip(65);
    assert.deepEqual(scoresIn(await (await join(server)).post('moves', '')), [inTime.score]);
    const late = await player.send(ended(playOn(deal, 40)));
    assert.equal(late.round.record, toRecord(ended(inTime)));
    assert.deepEqual(scoresIn(late), [inTime.score]);
  });

  it('gives a player one round at a time and three in all, and lists the ten best', async () => {
    const totals = [];
    for (const each of [player, await join(server), await join(server), await join(server)]) {
      const seeds = new Set();
      for (let ticket = 0; ticket < 3; ticket++) {
        const [first, second] = await Promise.all([each.start(), each.start()]);
        assert.equal(toRecord(second), toRecord(first));
        seeds.add(first.settings.seed);
        totals.push((await each.send(ended(playOn(first, 20)))).round.score);
      }
      assert.equal(seeds.size, 3);
    }
    await server.skip(0);
    const answer = await player.post('start', '');
    assert.deepEqual([answer.round.isOver, answer.ticketsLeft], [true, 0]);
    assert.deepEqual(scoresIn(answer), totals.sort((a, b) => b - a).slice(0, 10));
  });

  it('needs a player, and caps a request whether or not its length is stated', async () => {
    assert.equal((await fetch(`${server.address}start`, { method: 'POST' })).status, 401);
    assert.equal((await player.post('moves', 'x'.repeat(4000))).ticketsLeft, 3);
    assert.equal(await player.post('moves', 'x'.repeat(4001)), 413);
    assert.equal(await player.post('moves', new Blob(['x'.repeat(500_000)]).stream()), 413);
  });
});
