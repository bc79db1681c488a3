// What the history's browser tests share.
import { nextTask } from '../support/clock.js';
import { mount } from '../support/game.js';
import '../../src/history/index.ts';

export const NAME = 'game-2048:"test":history';

/** Waits for the history to write to its store, and to draw. */
export async function settle() {
  for (let turn = 0; turn < 2; turn++) await new Promise((done) => setTimeout(done));
  await nextTask();
}

let count = 0;

export async function mountHistory(attributes = 'storage-key="test"', inside = '') {
  const id = `game-${count++}`;
  const game = await mount(`<game-2048 id="${id}" ${attributes}>${inside}</game-2048>
    <game-2048-history for="${id}"></game-2048-history>`);
  await settle();
  return { game, history: game.nextElementSibling };
}

export async function playToEnd(game) {
  for (let turn = 0; game.status === 'playing'; turn++) {
    game.move(['left', 'down', 'right', 'up'][turn % 4]);
  }
  await settle();
}

/** The statistics as a player reads them, by caption. */
export const boxesOf = (history) =>
  Object.fromEntries(
    [...history.shadowRoot.querySelectorAll('dt')].map((caption) => [
      caption.innerText,
      caption.nextElementSibling.innerText,
    ]),
  );

/** The open dialog of an add-on, and the element that holds its games. */
export function dialogOnPage() {
  const host = [...document.body.children].find((each) => each.shadowRoot?.querySelector('dialog'));
  const button = (name) =>
    [...host.shadowRoot.querySelectorAll('button')].find((each) => each.innerText === name);
  return host && { host, button, title: host.shadowRoot.querySelector('b').innerText };
}
