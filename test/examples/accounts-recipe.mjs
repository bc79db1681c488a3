// The site in docs/saves.md, for the tests that run it in Chromium and in an old Firefox.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGame, reduce, toRecord } from 'game-2048-element/engine';
import { launch } from '../demo/support.mjs';
import { snippetAt } from '../docs/support.mjs';
import { afterTest, temporaryFolder } from '../support/clean-up.mjs';

/** Saves the page and the server of docs/saves.md as it says, and runs them for one test. */
export async function startAccountsSite() {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'index.html'), snippetAt('docs/saves.md#the-page'));
  writeFileSync(join(folder, 'server.mjs'), snippetAt('docs/saves.md#the-server'));
  cpSync('dist/game-2048.min.js', join(folder, 'game-2048.min.js'));
  const { address, stop } = await launch('server.mjs', { PORT: '0' }, folder);
  afterTest(stop);
  return address;
}

/** Waits until the server of that site has this record, without opening its page. */
export async function untilSaved(address, record) {
  const url = `${address}saves/${encodeURIComponent('game-2048:"account-17":[4,2048,null,null,2,0.1]')}`;
  for (let tries = 0; tries < 600; tries++) {
    const { text } = await (await fetch(url)).json();
    if (JSON.parse(text)?.game === record) return;
    await sleep(50);
  }
  assert.fail('The server never got the last move');
}

/** Runs in a page. From now on, no request with one of these methods leaves it or gets an answer. */
export function stall(...methods) {
  const { fetch } = window;
  window.fetch = (url, options) =>
    methods.includes(options.method ?? 'GET') ? new Promise(() => {}) : fetch(url, options);
}

/** The record of a game that is too long for a beacon, on a board of 16 by 16. */
export function longRecord() {
  let game = createGame({ size: 16, target: 'none', seed: 'long' });
  for (let turn = 0; game.moves < 200_000; turn++) {
    game = reduce(game, { type: 'move', direction: ['left', 'down', 'right', 'up'][turn % 4] });
    assert.equal(game.status, 'playing');
  }
  return toRecord(game);
}
