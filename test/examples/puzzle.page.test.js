import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createGame } from 'game-2048-element/engine';
import {
  assertClean,
  clickButton,
  gameOf,
  prefer,
  press,
  textOf,
  titleOf,
  untilReadable,
  useSite,
} from '../demo/support.mjs';
import { DIRECTIONS, move } from './support.mjs';

const PAGE = 'examples/puzzle.html';
const SOURCE = readFileSync(`demo/${PAGE}`, 'utf8');
const PUZZLES = JSON.parse(/id="puzzles">([^<]+)/.exec(SOURCE)[1]);
const SEED = /<game-2048 [^>]*seed="([^"]+)"/.exec(SOURCE)[1];

const deal = ({ position, target, maxMoves, spawnTiles }, seed = SEED) =>
  createGame({ position, target, maxMoves, spawnTiles, seed });

/** Every way to play the game to its end, each with that ending. */
function linesOf(game, moves = []) {
  if (game.ending) return [{ moves, ending: game.ending }];
  return DIRECTIONS.flatMap((direction) => {
    const next = move(game, direction);
    return next === game ? [] : linesOf(next, [...moves, direction]);
  });
}

const linesTo = (ending, puzzle) =>
  linesOf(deal(puzzle))
    .filter((line) => line.ending === ending)
    .map(({ moves }) => moves);

describe('the five puzzles', () => {
  it('grow longer, and include one with walls and one with no new tiles', () => {
    assert.deepEqual(
      PUZZLES.map(({ maxMoves }) => maxMoves),
      [2, 3, 4, 5, 7],
    );
    assert.ok(PUZZLES.some(({ position, spawnTiles }) => position.includes('#') && spawnTiles));
    assert.ok(PUZZLES.some(({ position, spawnTiles }) => !position.includes('#') && !spawnTiles));
  });

  for (const puzzle of PUZZLES) {
    it(`${puzzle.name}: can be solved in its limit, in few ways, and in no fewer moves`, () => {
      const solutions = linesTo('target', puzzle);
      assert.ok(solutions.length >= 1 && solutions.length <= 4, solutions.join(' / '));
      for (const moves of solutions) {
        assert.equal(moves.length, puzzle.maxMoves);
        assert.ok(new Set(moves).size > 1, 'one key does not solve it');
      }
    });
  }

  it('each have a solution that works wherever the new tiles fall', () => {
    /** Plays with no new tiles, and after each move tries a 2 and a 4 in every empty cell. */
    function alwaysWins(cells, target, [direction, ...rest]) {
      const position = [0, 4, 8, 12].map((at) => cells.slice(at, at + 4).join(' ')).join(' / ');
      const game = createGame({ position: position.replaceAll('-1', '#'), target, spawnTiles: 0 });
      const next = move(game, direction);
      if (next === game || rest.length === 0) return next.won;
      return next.cells.every(
        (value, cell) =>
          value || [2, 4].every((tile) => alwaysWins(next.cells.with(cell, tile), target, rest)),
      );
    }
    for (const puzzle of PUZZLES.filter(({ spawnTiles }) => spawnTiles)) {
      const isSure = (moves) => alwaysWins(deal(puzzle).cells, puzzle.target, moves);
      assert.ok(linesTo('target', puzzle).some(isSure), puzzle.name);
    }
  });
});

describe('the course of puzzles', () => {
  const visit = useSite();
  const stepsOf = (page) =>
    page.$$eval('nav button:enabled', (steps) => steps.map(({ textContent }) => textContent));

  async function assertAtStartOf(page, index) {
    assert.equal(await textOf(page, 'h1'), PUZZLES[index].name);
    const { settings, moves } = await gameOf(page);
    assert.deepEqual({ settings, moves }, { settings: deal(PUZZLES[index]).settings, moves: 0 });
  }

  async function solve(page, index) {
    await press(page, linesTo('target', PUZZLES[index])[0]);
    await untilReadable(page);
  }

  it('goes from each to the next by Enter, however often it is pressed, and ends', async () => {
    const page = await visit(PAGE);
    for (const index of PUZZLES.keys()) {
      await assertAtStartOf(page, index);
      await solve(page, index);
      assert.equal(await titleOf(page), index < 4 ? 'Solved!' : 'All five solved!');
      if (index === 4) await assertClean(page);
      for (let times = 0; times < 3; times++) await page.keyboard.press('Enter');
    }
    await assertAtStartOf(page, 0);
    assert.deepEqual(await stepsOf(page), ['1 ✓', '2 ✓', '3 ✓', '4 ✓', '5 ✓']);
  });

  it('gives hints that solve one puzzle and then the next', async () => {
    const page = await visit(PAGE);
    const coach = await page.$('game-2048-coach');
    const hintOf = ({ shadowRoot }) =>
      /up|right|down|left/i.exec(shadowRoot.querySelector('[aria-live]').textContent)?.[0];
    for (const [index, { name, maxMoves }] of PUZZLES.slice(0, 2).entries()) {
      await assertAtStartOf(page, index);
      for (let moves = 0; moves < maxMoves; moves++) {
        await clickButton(page, 'Hint');
        const hint = await page.waitForFunction(hintOf, {}, coach);
        await press(page, [(await hint.jsonValue()).toLowerCase()]);
      }
      assert.equal((await gameOf(page)).ending, 'target', name);
      await untilReadable(page);
      await page.keyboard.press('Enter');
    }
    assert.deepEqual(page.problems, []);
  });

  it('keeps its place through a reload, goes back, and skips none on a double click', async () => {
    const page = await visit(PAGE, prefer('dark'));
    assert.deepEqual(await stepsOf(page), ['1']);
    await solve(page, 0);
    await press(page, DIRECTIONS);
    assert.deepEqual([await titleOf(page), (await gameOf(page)).moves], ['Solved!', 2]);
    await page.click('#next', { count: 2 });
    await assertAtStartOf(page, 1);

    await solve(page, 1);
    await page.reload();
    await untilReadable(page);
    await page.keyboard.press('Enter');
    await assertAtStartOf(page, 2);

    await press(page, ['down']);
    await clickButton(page, 'Puzzle 1, solved');
    await page.reload();
    await assertAtStartOf(page, 0);
    await solve(page, 0);
    await page.click('#next', { count: 2 });
    await assertAtStartOf(page, 1);
    await assertClean(page);

    const later = await visit(PAGE);
    assert.equal(await textOf(later, 'h1'), PUZZLES[2].name);
    assert.equal((await gameOf(later)).moves, 1);
    assert.deepEqual(await stepsOf(later), ['1 ✓', '2 ✓', '3']);
  });

  it('offers Try again and Undo when the moves run out, and no way on', async () => {
    const page = await visit(PAGE);
    const [failure] = linesTo('moves', PUZZLES[0]);
    await press(page, [...failure, ...DIRECTIONS]);
    await untilReadable(page);
    assert.equal((await gameOf(page)).moves, failure.length);
    assert.equal(await titleOf(page), 'Out of moves');
    const choices = await page.$$eval('game-2048 >>> [part=panel] button', (buttons) =>
      buttons.map(({ textContent }) => textContent.trim()),
    );
    assert.deepEqual(choices, ['Try again', 'Undo']);
    assert.equal(await page.$eval('#next', (next) => next.checkVisibility()), false);
    await assertClean(page);

    await page.click('game-2048 >>> [part=panel] [value=undo]');
    assert.equal((await gameOf(page)).moves, 1);
    await press(page, failure.slice(-1));
    await untilReadable(page);
    await page.keyboard.press('Enter');
    await assertAtStartOf(page, 0);
    assert.deepEqual(await stepsOf(page), ['1']);
  });

  it('can be played with storage blocked', async () => {
    const page = await visit(PAGE, (tab) =>
      tab.evaluateOnNewDocument(() =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        }),
      ),
    );
    await solve(page, 0);
    await page.keyboard.press('Enter');
    await assertAtStartOf(page, 1);
  });
});
