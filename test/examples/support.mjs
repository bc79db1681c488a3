// What only the tests of the examples share.
import { join } from 'node:path';
import { reduce } from 'game-2048-element/engine';
import { KEYS, launch, press } from '../demo/support.mjs';
import { afterTest, temporaryFolder } from '../support/clean-up.mjs';

export const DIRECTIONS = Object.keys(KEYS);

export const move = (game, direction) => reduce(game, { type: 'move', direction });

/** Goes round the arrow keys until the game passes the check, or has ended. Gives its totals. */
export async function playUntil(page, isDone) {
  for (;;) {
    const game = await page.evaluate(() => {
      const { status, score, moves, settings } = document.querySelector('game-2048').game;
      return { status, score, moves, settings };
    });
    if (game.status !== 'playing' || isDone(game)) return game;
    await press(page, DIRECTIONS);
  }
}

/** Sets the board, for an ending that would take a test too long to play to. */
export const setBoard = (page, position) =>
  page.$eval(
    'game-2048',
    (game, position) => Object.assign(game, { seed: '1', position }).updateComplete,
    position,
  );

export const doubleClick = (page, name, role = 'button') =>
  page.click(`::-p-aria([name="${name}"][role="${role}"])`, { count: 2 });

export const untilAtRest = (page) =>
  page.waitForFunction(
    () => document.querySelector('game-2048').shadowRoot.getAnimations().length === 0,
  );

/** The text that is on the screen, without what is hidden. */
export const shownIn = (page, selector) => page.$eval(selector, ({ innerText }) => innerText);

/**
 * Runs a server until the test ends. After `stop`, `start` brings it back at the same address.
 * `skip` restarts it with its clock that many seconds further on.
 */
export async function runServer(script, env) {
  const folder = temporaryFolder();
  let skipped = 0;
  function launchOn(PORT) {
    const clock = `const { now } = Date; Date.now = () => now() + ${skipped * 1000};`;
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(clock)}`;
    return launch(script, { PORT, DATA_FILE: join(folder, 'data.json'), NODE_OPTIONS, ...env });
  }
  let running = await launchOn(0);
  afterTest(() => running.stop());
  return {
    address: running.address,
    stop: () => running.stop(),
    start: async () => (running = await launchOn(new URL(running.address).port)),
    async skip(seconds) {
      skipped += seconds;
      await this.stop();
      await this.start();
    },
  };
}
