import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { snippetsIn } from '../support/files.js';

/** The anchor that GitHub gives a heading. */
export const anchorOf = (title) =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

/** The first block of code under a heading, which is named as in a link: `docs/rules.md#walls`. */
export function snippetAt(link) {
  const [page, anchor] = link.split('#');
  const sections = readFileSync(page, 'utf8').split(/^#+ /m);
  const section = sections.find((text) => anchorOf(text.split('\n')[0]) === anchor) ?? '';
  const [code] = snippetsIn(section);
  assert.ok(code, `There is no code at ${link}`);
  return code;
}

export const gameIn = (page) => page.$eval('game-2048', ({ game }) => game);

/** Presses the four arrow keys in turn until `isDone` accepts the game, and gives that game. */
export async function playUntil(page, isDone) {
  const keys = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
  for (let turn = 0; turn < 500; turn++) {
    await page.keyboard.press(keys[turn % keys.length]);
    const game = await gameIn(page);
    if (isDone(game)) return game;
  }
  assert.fail('The game did not get that far');
}
