import assert from 'node:assert/strict';
import { createGame } from 'game-2048-element/engine';
import { assertClean, gameOf, KEYS, press, textOf, useSite } from '../demo/support.mjs';
import { DIRECTIONS, doubleClick, move } from './support.mjs';

const WASD = { up: 'KeyW', right: 'KeyD', down: 'KeyS', left: 'KeyA' };

/** The page makes its first seed from this, in place of a random number. Its games are short. */
const RANDOM = 0.136;
const DEAL = createGame({ seed: RANDOM.toString(36).slice(2), target: 128 });

/** Plays the deal to its end, always taking the move that `rate` likes best. */
function playOut(rate) {
  const directions = [];
  let game = DEAL;
  while (game.status === 'playing') {
    const [direction] = DIRECTIONS.filter((each) => move(game, each) !== game).sort(
      (a, b) => rate(move(game, b)) - rate(move(game, a)),
    );
    directions.push(direction);
    game = move(game, direction);
  }
  return { directions, game };
}

const WIN = playOut(({ score }) => score);
const STUCK = playOut(({ score }) => -score);
const WORSE_STUCK = playOut(({ score, cells }) => cells[15] / 100 - score);

describe('the race', () => {
  const visit = useSite();
  const open = () =>
    visit('examples/race.html', (page) =>
      page.evaluateOnNewDocument((first) => {
        const { random } = Math;
        Math.random = () => (history.state ? random() : first);
      }, RANDOM),
    );
  async function type(page, keys, directions) {
    for (const direction of directions) await page.keyboard.press(keys[direction]);
  }

  it('gives each board its keys and the same tiles, stops at a win, and starts again', async () => {
    const page = await open();
    const [opening, rest] = [WIN.directions.slice(0, 4), WIN.directions.slice(4)];
    await type(page, WASD, opening);
    assert.equal((await gameOf(page, '#Right')).moves, 0);
    await press(page, opening);
    assert.deepEqual((await gameOf(page, '#Right')).cells, (await gameOf(page, '#Left')).cells);

    await press(page, rest);
    await page.reload();
    await type(page, WASD, DIRECTIONS);
    assert.equal((await gameOf(page, '#Left')).moves, 4);
    assert.equal(await textOf(page, '#result'), `Right wins in ${WIN.game.moves} moves.`);
    assert.equal(await page.$('game-2048 >>> [part~=panel]'), null);
    await assertClean(page);

    await doubleClick(page, 'New race');
    assert.match(await textOf(page, '#result'), /The first to make 128 wins/);
    await type(page, WASD, DIRECTIONS);
    for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
    const [left, right] = [await gameOf(page, '#Left'), await gameOf(page, '#Right')];
    assert.deepEqual([left.moves > 0, right.moves], [true, 0]);
    assert.equal(left.settings.seed, right.settings.seed);
    assert.notEqual(left.settings.seed, DEAL.settings.seed);
  });

  for (const [verdict, right] of [
    ['Left wins on points.', WORSE_STUCK],
    ['It is a draw.', STUCK],
  ]) {
    it(`goes on while one is stuck, and ends when both are: ${verdict}`, async () => {
      const page = await open();
      await type(page, WASD, STUCK.directions);
      assert.equal(await textOf(page, '#Left + p'), `Stuck at ${STUCK.game.score} points`);
      assert.match(await textOf(page, '#result'), /The first to make 128 wins/);
      await type(page, KEYS, right.directions);
      assert.equal(await textOf(page, '#result'), `Both are stuck. ${verdict}`);
    });
  }
});
