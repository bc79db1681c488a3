import { expect } from '@open-wc/testing';
import {
  ABOUT_TO_DO_BOTH,
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  fastForward,
  mountAsking,
  mountGame,
  moveLeft,
  OPEN_BOARD,
} from '../support/game.js';
import { until } from '../support/until.js';

const played = (attributes) => async () => moveLeft(await mountGame(attributes));

const STATES = {
  'a new game': () => mountGame('style="--game-2048-duration: 0s"'),
  'play, with arrows': played(`${OPEN_BOARD} arrows`),
  'a win': played(ABOUT_TO_WIN),
  'a loss': played(ABOUT_TO_LOSE),
  'a win that ends the game, in Chinese': played(`${ABOUT_TO_DO_BOTH} lang="zh"`),
  'the question before a restart, in Polish': () => mountAsking('lang="pl"'),
  'a bare board with no keys': played(`${OPEN_BOARD} bare keyboard="none"`),
  'a disabled game': played(`${ABOUT_TO_WIN} disabled arrows`),
  'a new puzzle with walls': () =>
    mountGame(
      'position="4 # 4 4 / 0 0 0 0 / 0 0 0 0" target="8" max-moves="4" style="--game-2048-duration: 0s"',
    ),
  'the last seconds of a round': played(`${OPEN_BOARD} time-limit="10"`),
  'a puzzle that is out of moves': played('position="0 2 # / 0 # 4" max-moves="1"'),
  'a loss before the limit': played(`${ABOUT_TO_LOSE} max-moves="4" time-limit="2m"`),
  'a game that the page ended': async () => {
    const element = await mountGame(OPEN_BOARD);
    element.end();
    await fastForward(element);
    return element;
  },
  'a round that is out of time': async () => {
    const element = await played(`${OPEN_BOARD} time-limit="1"`)();
    await until(() => element.status === 'over', 'time never ran out');
    await fastForward(element);
    return element;
  },
};

describe('axe', () => {
  for (const [name, reach] of Object.entries(STATES)) {
    it(`finds no violation in ${name}, light or dark`, async () => {
      const page = (await reach()).parentNode;
      for (const scheme of ['light', 'dark']) {
        page.style.cssText = `color-scheme: ${scheme}; background: Canvas`;
        await expect(page).to.be.accessible();
      }
    });
  }
});
