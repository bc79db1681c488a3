// Runs in Node. What the tests of reloads and tabs share: a page with one saved game on it.
import { createGame, reduce, toRecord } from '../../dist/engine/index.js';
import { serve, useBrowser } from '../support/site.mjs';

/** The query gives the element's attributes. `events` lists all it fired, from the start. */
const PAGE = `<!doctype html>
  <script src="/game-2048.min.js"></script>
  <body>
  <script>
    var game = document.createElement('game-2048');
    for (const entry of new URLSearchParams(location.search)) game.setAttribute(...entry);
    var events = [];
    for (const type of ['gamechange', 'win', 'gameover']) {
      game.addEventListener(type, ({ detail }) => events.push(detail.cause ?? type));
    }
    document.body.append(game);

    function play(count) {
      for (let turn = 0; count > 0 && turn < 1000; turn++) {
        if (game.move(['left', 'down', 'right', 'up'][turn % 4])) count--;
      }
      return state();
    }
    function state() {
      const { cells, score, moves, status } = game.game;
      return { board: cells.join(' '), score, moves, status, best: game.best };
    }
  </script>`;

/** Gives a function that opens the page in a new tab, with these attributes. */
export function useGamePage() {
  const open = useBrowser();
  let site;
  before(async () => {
    site = await serve('dist', {
      '/': PAGE,
      '/elsewhere': '<!doctype html>',
      // A sandboxed page has no origin, so its `localStorage` throws when it is touched.
      '/sandboxed': { body: PAGE, headers: { 'content-security-policy': 'sandbox allow-scripts' } },
    });
  });
  after(() => site.close());
  return (attributes, path = '/') => {
    const query = new URLSearchParams({ 'storage-key': 'test', ...attributes });
    return open(`${site.origin}${path}?${query}`);
  };
}

export const ENDLESS = { size: 8, target: 'none' };

export function recordOf(moves) {
  let game = createGame({ ...ENDLESS, seed: 'long' });
  for (let turn = 0; game.moves < moves && game.status === 'playing'; turn++) {
    game = reduce(game, { type: 'move', direction: ['up', 'right', 'down', 'left'][turn % 4] });
  }
  return toRecord(game);
}

/** The writes of the long one are batched. */
export const RECORDS = { short: recordOf(100), long: recordOf(20_000) };

export const load = (page, record) => page.evaluate(`game.load('${record}')`);

/** Runs a script and reloads in the same task, so that no timer can come between. */
export async function runAndReload(page, script) {
  const run = `{ ${script}; window.name = JSON.stringify(state()); location.reload(); }`;
  await Promise.all([page.waitForNavigation(), page.evaluate(run)]);
  return JSON.parse(await page.evaluate('window.name'));
}

/** Polls on a timer, as a tab in the background gets no frames. */
export const until = (page, condition) => page.waitForFunction(condition, { polling: 20 });

/** Turns to a tab, as a player would, and waits until its game is in this state. */
export async function untilShows(page, state) {
  await page.bringToFront();
  await until(page, `JSON.stringify(state()) === '${JSON.stringify(state)}'`);
}
