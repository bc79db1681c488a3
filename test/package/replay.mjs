// Runs in Node. A recorded game, and what a page with a working replay of it does.
import assert from 'node:assert/strict';
import { createGame, reduce, toRecord } from '../../dist/engine/index.js';
import { DIRECTIONS } from './play.mjs';

const states = [createGame({ size: '2x3', seed: 'packaged' })];
for (let turn = 0; states.at(-1).status === 'playing'; turn++) {
  const next = reduce(states.at(-1), { type: 'move', direction: DIRECTIONS[turn % 4] });
  if (next !== states.at(-1)) states.push(next);
}

export const RECORD = toRecord(states.at(-1));

export const replayTag = (attributes = '') =>
  `<game-2048-replay record="${RECORD}" ${attributes}></game-2048-replay>`;

/** A real click on "Next move" draws the record's first move. */
export async function assertReplays(page) {
  const game = await page.waitForFunction(() => {
    const replay = document.querySelector('game-2048-replay');
    return (replay.children.length ? replay : replay.shadowRoot)?.querySelector(
      'game-2048:defined',
    );
  });
  await page.locator('game-2048-replay >>> [title="Next move"][aria-disabled="false"]').click();
  await page.waitForFunction((it) => it.game.moves === 1, {}, game);
  assert.deepEqual(await game.evaluate((it) => [...it.game.cells]), [...states[1].cells]);
  await game.waitForSelector('>>> [part~="tile"]', { visible: true });
}

export const untilReplayShows = (page, pattern) =>
  page.waitForFunction(
    (source) => document.querySelector('game-2048-replay').shadowRoot?.textContent.match(source),
    { polling: 20 },
    pattern.source,
  );

export const untilReviewed = (page) => untilReplayShows(page, /(\d|No) costly move/);
