import { expect } from '@open-wc/testing';
import { mount, OPEN_BOARD } from '../support/game.js';
import { click, press } from '../support/input.js';

async function movesAfterKeyIn(role) {
  const element = await mount(
    `<div role="${role}"><button>Mine</button></div>
     <game-2048 keyboard="page" ${OPEN_BOARD}></game-2048>`,
  );
  await click(element.parentElement.querySelector('button'));
  await press('ArrowLeft');
  return element.game.moves;
}

describe('with keyboard="page", a button inside a role', () => {
  for (const role of ['toolbar', 'tablist', 'menubar', 'radiogroup', 'treegrid', 'unknown grid']) {
    it(`keeps the arrow keys: ${role}`, async () => {
      expect(await movesAfterKeyIn(role)).to.equal(0);
    });
  }

  for (const role of ['group', 'tabpanel', 'checkbox', 'doc-appendix']) {
    it(`leaves them to the game: ${role}`, async () => {
      expect(await movesAfterKeyIn(role)).to.equal(1);
    });
  }
});
