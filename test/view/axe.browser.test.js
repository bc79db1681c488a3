import { expect } from '@open-wc/testing';
import {
  ABOUT_TO_DO_BOTH,
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  mountAsking,
  mountGame,
  moveLeft,
  OPEN_BOARD,
} from '../support/game.js';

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
