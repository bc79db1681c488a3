import { createGame, reduce, toRecord } from '../../dist/engine/index.js';
import { costOfMove, playUntil } from './lab.mjs';
import { report, takeTurns } from './report.mjs';

const GAME = '<game-2048 size="8" seed="bench" target="none" storage-key="bench"></game-2048>';

/** Runs in the page: the slowest undo, with its render, over more than a checkpoint's span. */
async function slowestUndo() {
  const game = document.querySelector('game-2048');
  let slowest = 0;
  for (let undone = 0; undone < 300; undone++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    game.undo();
    await game.updateComplete;
    game.getBoundingClientRect();
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
}

/** Runs in a freshly loaded page: from adding the tag until the saved game is laid out. */
async function timeToReopen(markup) {
  const start = performance.now();
  document.body.insertAdjacentHTML('beforeend', markup);
  const game = document.querySelector('game-2048');
  await game.updateComplete;
  game.getBoundingClientRect();
  if (game.game.moves < 100_000) throw new Error('The game was not restored');
  return performance.now() - start;
}

async function costAt(page, moves) {
  await page.evaluate(playUntil, moves);
  return (await costOfMove(page, 24)).ms;
}

async function measureLate(page) {
  const move = await costAt(page, 100_400);
  const undo = await page.evaluate(slowestUndo);
  await page.reload();
  return { move, undo, reopen: await page.evaluate(timeToReopen, GAME) };
}

/** The record of a game that circles the directions, which a large board survives. */
export function carelessRecord(size, moves) {
  let game = createGame({ size, seed: 'long', target: 'none' });
  for (let turn = 0; game.moves < moves; turn++) {
    if (game.status !== 'playing') throw new Error('The game ended first');
    game = reduce(game, { type: 'move', direction: ['up', 'right', 'down', 'left'][turn % 4] });
  }
  return toRecord(game);
}

/** Runs in the page. */
function timeToLoad(game, record) {
  const start = performance.now();
  game.load(record);
  return performance.now() - start;
}

export async function largestRecords(lab) {
  const loading = (size) => {
    const record = carelessRecord(size, 1_200_000);
    return () => lab.ours(GAME, (page) => page.$eval('game-2048', timeToLoad, record));
  };
  const { small, large } = await takeTurns(lab.rounds, { small: loading(8), large: loading(32) });
  report('Replaying a record of 1,200,000 moves', [
    ['on 8x8', small, 'ms'],
    ['on 32x32', large, 'ms'],
  ]);
}

export async function longGame(lab) {
  const { early, late } = await takeTurns(lab.rounds, {
    early: () => lab.ours(GAME, (page) => costAt(page, 100)),
    late: () => lab.ours(GAME, measureLate),
  });
  report('A long game on 8x8, with storage on', [
    ['a move after 100', early, 'ms'],
    ['a move after 100,000', late.move, 'ms'],
    ['  ratio', late.move / early, 'x'],
    ['the slowest of 300 undos there', late.undo, 'ms'],
    ['reopening it after a reload', late.reopen, 'ms'],
  ]);
}
