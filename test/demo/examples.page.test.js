import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createGame, reduce, toRecord } from 'game-2048-element/engine';
import { bestMove } from 'game-2048-element/solver';
import {
  assertClean,
  clickButton,
  gameOf,
  KEYS,
  press,
  textOf,
  untilText,
  useSite,
} from './support.mjs';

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

  it('coach: gives a hint that moves, and plays by itself', async () => {
    const page = await visit('examples/coach.html');
    await clickButton(page, 'Hint');
    const advice = await page.waitForFunction(
      () =>
        /up|right|down|left/i.exec(
          document.querySelector('game-2048-coach').shadowRoot.querySelector('[aria-live]')
            .textContent,
        )?.[0],
    );
    await press(page, [(await advice.jsonValue()).toLowerCase()]);
    assert.equal((await gameOf(page)).moves, 1);
    await assertClean(page);
    await clickButton(page, 'Auto-play');
    await page.waitForFunction(() => document.querySelector('game-2048').game.moves > 2);
  });

  describe('replay', () => {
    const untilMoves = (page, least) =>
      page.waitForFunction(
        (least) => document.querySelector('game-2048').game.moves >= least,
        {},
        least,
      );

    it('turns a game into a link that seeks, and plays to the end', async () => {
      const player = await visit('examples/replay.html');
      await press(player, [...DIRECTIONS, ...DIRECTIONS, ...DIRECTIONS]);
      const played = await gameOf(player);
      const page = await visit(await player.$eval('a', ({ href }) => href));
      assert.equal(await textOf(page, '#controls span'), `Move 0 of ${played.moves} · Score 0`);
      await press(page, DIRECTIONS);
      assert.equal((await gameOf(page)).moves, 0, 'a viewer cannot play');

      await page.focus('input');
      for (const key of ['End', 'ArrowLeft']) await page.keyboard.press(key);
      assert.equal((await gameOf(page)).moves, played.moves - 1);
      await clickButton(page, 'Play');
      await untilText(page, '#controls button', 'Play');
      assert.deepEqual((await gameOf(page)).cells, played.cells);
    });

    it('opens the sample that the playground links to', async () => {
      const link = await (await visit('./')).$eval('[href*=replay]', ({ href }) => href);
      const page = await visit(link);
      await page.focus('input');
      await page.keyboard.press('End');
      assert.equal((await gameOf(page)).won, true);
    });

    it('seeks in a game of 30,000 moves, plays on past its win, and pauses', async () => {
      let game = createGame({ size: 8, seed: 'long' });
      let winningMove;
      for (let turn = 0; game.moves < 30_000; turn++) {
        game = reduce(move(game, DIRECTIONS[turn % 4]), { type: 'keepPlaying' });
        if (game.won) winningMove ??= game.moves;
      }
      const page = await visit(`examples/replay.html#${toRecord(game)}`);
      await page.focus('input');
      await page.keyboard.press('End');
      assert.deepEqual((await gameOf(page)).cells, game.cells);

      await page.$eval('input', (slider, value) => (slider.value = value), winningMove);
      await page.keyboard.press('ArrowLeft');
      await clickButton(page, 'Play');
      await untilMoves(page, winningMove + 1);
      await clickButton(page, 'Pause');
      const paused = await gameOf(page);
      await assertClean(page);
      assert.deepEqual(await gameOf(page), paused);
    });

    for (const [reason, rules, words] of [
      ['time', { timeLimit: 1 }, 'Time is up'],
      ['ended', { maxMoves: 20, spawnTiles: 2 }, 'Game ended'],
    ]) {
      it(`plays and seeks to the end of a game with walls whose ending is ${reason}`, async () => {
        const start = createGame({ position: '2 0 0 0 / 0 # 0 0 / 0 0 0 2', seed: 'a', ...rules });
        const played = [...DIRECTIONS, ...DIRECTIONS].reduce(move, start);
        const record = toRecord(reduce(played, { type: 'end', reason }));
        const page = await visit(`examples/replay.html#${record}`);
        const shown = () => page.$eval('game-2048', (game) => game.save());

        // The replay lasts longer than the time limit, which must not cut it short.
        await clickButton(page, 'Play');
        await untilText(page, '#controls span', words);
        assert.equal(await shown(), record);
        assert.equal(await textOf(page, '#controls button'), 'Play');

        await page.focus('input');
        await page.keyboard.press('ArrowLeft');
        assert.equal((await gameOf(page)).ending, null);
        await page.keyboard.press('End');
        assert.equal(await shown(), record);
        await assertClean(page);
      });
    }

    it('says what is wrong with a link, as text, and leaves a game to play', async () => {
      const record = toRecord(createGame({ seed: 'a' }));
      const page = await visit(`examples/replay.html#${record.slice(0, -5)}`);
      assert.match(await textOf(page, '[role=alert]'), /cannot be replayed.*cut off/);
      await page.goto(page.url().replace(/#.*/, '#<img/src=x>%'));
      await untilText(page, '[role=alert]', 'img/src=x');
      await press(page, DIRECTIONS);
      assert.ok((await gameOf(page)).moves > 0);
      assert.deepEqual(page.problems, []);
    });
  });
});
