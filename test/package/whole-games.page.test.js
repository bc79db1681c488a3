// One script and one tag, opened from disk: whole games, by real keys and real swipes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createGame, reduce } from 'game-2048-element/engine';
import { temporaryFolder } from '../support/clean-up.mjs';
import { allOr } from '../support/level.js';
import { useBrowser } from '../support/site.mjs';
import { assertPlays, DIRECTIONS, findGame } from './play.mjs';

function pageOnDisk(settings = {}) {
  const attributes = Object.entries(settings).map(
    ([name, value]) => ` ${name.replace(/[A-Z]/, '-$&')}="${value}"`,
  );
  const folder = temporaryFolder({
    'game-2048.min.js': readFileSync('dist/game-2048.min.js'),
    'index.html': `<script src="game-2048.min.js"></script><game-2048${attributes.join('')}></game-2048>`,
  });
  return pathToFileURL(join(folder, 'index.html')).href;
}

/** Three free cells, among tiles that lie too far from their equals to make room. */
function crowded(columns, rows) {
  const valueAt = (column, row) => (!row && column < 3 ? 0 : 64 << ((column + 3 * row) % 9));
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => valueAt(column, row)).join(' '),
  ).join(' / ');
}

/** The moves of a player who circles the directions, and the game that they end in. */
function plan(settings) {
  let game = createGame(settings);
  const moves = [];
  for (let turn = 0; game.status === 'playing'; turn++) {
    assert.ok(turn < 200, 'this game is too long to play');
    const direction = DIRECTIONS[turn % 4];
    const next = reduce(game, { type: 'move', direction });
    if (next !== game) moves.push(direction);
    game = next;
  }
  return { moves, end: game };
}

function prepare(page) {
  return Promise.all([
    page.setViewport({ width: 480, height: 900, hasTouch: true }),
    page.evaluateOnNewDocument(() => {
      window.heard = [];
      for (const type of ['gamechange', 'score', 'win', 'gameover']) {
        document.addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
      }
    }),
  ]);
}

describe('the built script, from file://', () => {
  const open = useBrowser();

  async function playToEnd(settings, ending, title) {
    const { moves, end } = plan(settings);
    const page = await open(pageOnDisk(settings), prepare);
    const game = await findGame(page);
    // Swipes and keys take turns. The first swipe also gives the board the focus.
    for (const [turn, direction] of moves.entries()) {
      await game[turn % 2 ? 'press' : 'swipe'](direction);
    }
    await game.assertDrawn();
    assert.ok(moves.length > 2);
    assert.deepEqual((await game.state()).cells, end.cells);

    const heard = await page.evaluate(() => window.heard);
    const ofType = (...types) => heard.filter(({ type }) => types.includes(type));
    const played = ofType('gamechange').filter(({ source }) => source === 'user');
    const points = ofType('score').reduce((sum, { delta }) => sum + delta, 0);
    assert.deepEqual(
      played.map(({ direction }) => direction),
      moves,
    );
    assert.equal(points, end.score);
    const id = await page.$eval('game-2048', ({ gameId }) => gameId);
    const result = { id, score: end.score, tile: Math.max(...end.cells), moves: moves.length };
    const reason = end.ending && { reason: end.ending };
    assert.deepEqual(ofType('win', 'gameover'), [{ type: ending, ...result, ...reason }]);

    const panel = await page.waitForSelector('game-2048 >>> [part~="panel"]', { visible: true });
    assert.match(await panel.evaluate((node) => node.textContent), title);
    assert.deepEqual(page.problems, []);
  }

  it('plays with no attribute at all', async () => {
    const page = await open(pageOnDisk());
    const game = await assertPlays(page);
    assert.equal((await game.state()).cells.length, 16);
    assert.deepEqual(page.problems, []);
  });

  it('plays among walls until it is out of moves', () => {
    const rules = { position: '0 0 0 / 0 # 0 / 0 0 0', spawnTiles: 0, maxMoves: 4, seed: 'disk' };
    return playToEnd(rules, 'gameover', /Out of moves/);
  });

  for (const size of allOr(['3x3', '4x4', '4x6', '8x8'], ['4x6'])) {
    it(`plays ${size} to a win`, () =>
      playToEnd({ size, target: 16, seed: 'disk' }, 'win', /You win/));

    it(`plays ${size} to a loss`, () => {
      const position = crowded(...size.split('x').map(Number));
      return playToEnd({ position, target: 'none', seed: 'disk' }, 'gameover', /Game over/);
    });
  }
});
