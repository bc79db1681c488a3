// Runs in Node. Plays a game on a page, the way that a person would, and looks at the result.
import assert from 'node:assert/strict';

const KEYS = { left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight', up: 'ArrowUp' };
const STEPS = { left: [-1, 0], down: [0, 1], right: [1, 0], up: [0, -1] };

export const DIRECTIONS = Object.keys(KEYS);

/** Runs in the page. The value on each cell, where a tile and its label are both drawn there. */
function drawnCells({ shadowRoot }) {
  const parts = (name) => [...shadowRoot.querySelectorAll(`[part~="${name}"]`)];
  const isOver = (cell) => (node) => {
    const { left, right, top, bottom } = cell.getBoundingClientRect();
    const { x, y, width, height } = node.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    return width > 0 && across > left && across < right && down > top && down < bottom;
  };
  return [...shadowRoot.querySelectorAll('[part~=cell], [part~=wall]')].map((cell) => {
    if (cell.part.contains('wall')) return -1;
    const labels = parts('label').filter(isOver(cell));
    const tiles = parts('tile').filter(isOver(cell));
    if (tiles.length === 0 && labels.length === 0) return 0;
    return tiles.length === 1 && labels.length === 1 ? Number(labels[0].textContent) : 'broken';
  });
}

/** Waits for the page's game, and gives the ways to play it and to read it. */
export async function findGame(page, tag = 'game-2048') {
  const element = await page.waitForSelector(`${tag}:defined`);
  await element.evaluate((game) => game.updateComplete);
  const board = await page.waitForSelector(`${tag} >>> [part~="board"]`);
  const state = () => element.evaluate(({ game }) => ({ ...game }));
  const press = (direction) => page.keyboard.press(KEYS[direction]);

  return {
    element,
    state,
    press,
    click: () => board.click(),

    async swipe(direction) {
      const { x, y, width, height } = await board.boundingBox();
      const [across, down] = STEPS[direction];
      const at = (distance) => [
        x + width / 2 + across * distance,
        y + height / 2 + down * distance,
      ];
      const finger = await page.touchscreen.touchStart(...at(0));
      await finger.move(...at(40));
      await finger.end();
    },

    /** Waits for the animations to end, then checks that what is drawn is the state. */
    async assertDrawn() {
      const tilesAreStill = ({ shadowRoot, game }) =>
        shadowRoot.querySelector('svg').getAnimations({ subtree: true }).length === 0 &&
        shadowRoot.querySelectorAll('[part~="tile"]').length ===
          game.cells.filter((value) => value > 0).length;
      await page.waitForFunction(tilesAreStill, {}, element);
      assert.deepEqual(await element.evaluate(drawnCells), (await state()).cells);
    },
  };
}

/** Checks that keys move the page's game, and that the result is drawn. */
export async function assertPlays(page, tag) {
  const game = await findGame(page, tag);
  const { moves } = await game.state();
  await game.click();
  for (const direction of DIRECTIONS) await game.press(direction);
  assert.ok((await game.state()).moves >= moves + 2, 'the keys made no moves');
  await game.assertDrawn();
  return game;
}
