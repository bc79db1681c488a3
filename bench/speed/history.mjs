import { setTimeout as sleep } from 'node:timers/promises';
import { createGame, reduce } from '../../dist/engine/index.js';
import { resultOf, writeHistory } from '../../dist/history/entry.js';
import { BUDGET, fit } from '../../dist/history/merge.js';
import { costOf, costOfMove } from './lab.mjs';
import { report, takeTurns } from './report.mjs';

const GAMES = 1000;
const GAME = '<game-2048 id="game" storage-key="bench"></game-2048>';

function carelessGame(seed) {
  let game = createGame({ seed });
  for (let turn = 0; game.status === 'playing'; turn++) {
    game = reduce(game, { type: 'move', direction: ['left', 'down', 'right', 'up'][turn % 4] });
  }
  return game;
}

/** Runs in the page: adds the history, and waits until its list has been drawn. */
async function open() {
  document.body.insertAdjacentHTML('beforeend', '<game-2048-history for="game">');
  const { shadowRoot } = document.body.lastChild;
  do await new Promise(requestAnimationFrame);
  while (!shadowRoot.querySelector('[part=game]'));
  await new Promise(requestAnimationFrame);
}

export async function history(lab) {
  const entries = [...Array(GAMES).keys()].map((at) => ({
    ...resultOf(carelessGame(`${at}`)),
    ...{ id: `${at}`.padStart(13, 'a'), coached: false, endedAt: Date.now() - at * 3_600_000 },
  }));
  const text = writeHistory(fit(entries, BUDGET));

  const { withIt, without } = await takeTurns(lab.rounds, {
    without: () => lab.ours(GAME, costOfMove),
    withIt: () =>
      lab.ours(GAME, async (page) => {
        await page.evaluate((text) => (localStorage['game-2048:"bench":history'] = text), text);
        await page.addScriptTag({ url: '/dist/game-2048-history.min.js' });
        await sleep(500);
        const opening = await costOf(page, () => page.evaluate(open));
        return { open: opening.ms, ...(await costOfMove(page)) };
      }),
  });
  report(`<game-2048-history> with ${GAMES} games, in ${text.length} characters`, [
    ['main-thread time to open it', withIt.open, 'ms'],
    ['a move with it on the page', withIt.ms, 'ms'],
    ['a move without it', without.ms, 'ms'],
    ['  ratio', withIt.ms / without.ms, 'x'],
  ]);
}
