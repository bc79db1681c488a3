import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createGame, reduce } from 'game-2048-element/engine';
import { bestMove } from 'game-2048-element/solver';
import {
  assertClean,
  clickButton,
  gameOf,
  KEYS,
  press,
  textOf,
  useSite,
} from '../demo/support.mjs';

const DIRECTIONS = Object.keys(KEYS);
const move = (game, direction) => reduce(game, { type: 'move', direction });

describe('the examples', () => {
  const visit = useSite();

  it('are each linked from the playground', async () => {
    const page = await visit('./');
    const files = await page.$$eval('#examples a', (links) =>
      links.map(({ pathname }) => pathname.split('/').pop()),
    );
    const examples = readdirSync('demo/examples').filter((name) => name.includes('.'));
    assert.deepEqual(files.sort(), examples.sort());
  });

  it('scoreboard: follows moves, and its buttons work', async () => {
    const page = await visit('examples/scoreboard.html');
    assert.equal(await textOf(page, '#score'), '0');
    while (!(await gameOf(page)).score) await press(page, DIRECTIONS);
    const { score, moves } = await gameOf(page);
    assert.equal(await textOf(page, '#score'), `${score}`);
    await clickButton(page, 'Undo');
    assert.match(await textOf(page, '#details'), new RegExp(`Best ${score} · Moves ${moves - 1} `));
    page.once('dialog', (dialog) => dialog.accept());
    await clickButton(page, 'Restart');
    assert.match(await textOf(page, '#details'), /Moves 0 /);
    await assertClean(page);
  });

  it('daily: deals by the date in UTC, resumes today, and starts afresh tomorrow', async () => {
    const at = (time) =>
      visit('examples/daily.html', async (page) => {
        await page.emulateTimezone('Pacific/Auckland');
        await page.evaluateOnNewDocument((time) => {
          window.Date = class extends Date {
            constructor() {
              super(time);
            }
          };
        }, time);
      });
    const morning = await at('2030-05-01T00:01Z');
    await press(morning, DIRECTIONS);
    await assertClean(morning);
    await morning.goto('about:blank');

    const night = await gameOf(await at('2030-05-01T23:59Z'));
    assert.deepEqual(
      night.cells,
      DIRECTIONS.reduce(move, createGame({ seed: '2030-05-01' })).cells,
    );
    const tomorrow = await gameOf(await at('2030-05-02T00:01Z'));
    assert.deepEqual(tomorrow.cells, createGame({ seed: '2030-05-02' }).cells);
  });

  it('race: gives each board its keys and the same tiles, and stops at a win', async () => {
    const page = await visit('examples/race.html');
    const start = await gameOf(page, '#Left');
    for (const key of ['KeyW', 'KeyD', 'KeyS', 'KeyA']) await page.keyboard.press(key);
    assert.equal((await gameOf(page, '#Right')).moves, 0);
    await press(page, DIRECTIONS);
    const left = await gameOf(page, '#Left');
    assert.deepEqual((await gameOf(page, '#Right')).cells, left.cells);
    await assertClean(page);

    let game = DIRECTIONS.reduce(move, createGame(start.settings));
    while (game.status === 'playing') {
      const direction = bestMove(game);
      game = move(game, direction);
      await press(page, [direction]);
    }
    assert.equal(await textOf(page, 'b[role=status]'), `Right wins in ${game.moves} moves.`);
    for (const key of ['KeyW', 'KeyS']) await page.keyboard.press(key);
    assert.equal((await gameOf(page, '#Left')).moves, left.moves);

    await clickButton(page, 'New race');
    assert.equal((await gameOf(page, '#Right')).moves, 0);
    assert.notEqual((await gameOf(page, '#Right')).settings.seed, start.settings.seed);
  });
});
