// What the element's tests share: mounting a game, watching it, and reading what it drew.
import { fixture, nextFrame, waitUntil } from '@open-wc/testing';
import '../../src/index.ts';

/** Puts markup on the page, and gives its first game once that is drawn. */
export async function mount(markup = '<game-2048></game-2048>') {
  const root = await fixture(`<div>${markup}</div>`);
  await Promise.all([...root.querySelectorAll('game-2048')].map((game) => game.updateComplete));
  return root.querySelector('game-2048');
}

/** Mounts one game with these attributes. */
export const mountGame = (attributes = '') => mount(`<game-2048 ${attributes}></game-2048>`);

export const part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);

export const parts = (element, name) => [
  ...element.shadowRoot.querySelectorAll(`[part~="${name}"]`),
];

export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();

/** The button with this text or label. */
export const button = (element, name) =>
  parts(element, 'button').findLast((each) => (each.ariaLabel ?? textOf(each)) === name);

/** What the live region says now. */
export const heard = (element) => textOf(element.shadowRoot.querySelector('[aria-live]'));

/** A live list of the game's events, each as `{ type, ...detail }`. */
export function listen(target, types = ['gamechange', 'score', 'win', 'gameover']) {
  const events = [];
  for (const type of types) {
    target.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
  }
  return events;
}

/** Waits until the element is drawn and every animation has ended. */
export async function atRest(element) {
  await element.updateComplete;
  const still = () => element.shadowRoot.getAnimations().length === 0;
  await waitUntil(still, 'animations never ended', { timeout: 10_000, interval: 20 });
  await nextFrame();
  await element.updateComplete;
}

export function centreOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
}

/** The board as the eye sees it: each tile's value, in the cell that it is drawn over. */
export function drawnCells(element) {
  const places = parts(element, 'cell').map(centreOf);
  const cells = places.map(() => 0);
  for (const tile of parts(element, 'tile')) {
    const [x, y] = centreOf(tile);
    const cell = places.findIndex(([cellX, cellY]) => Math.hypot(cellX - x, cellY - y) < 2);
    if (cells[cell] !== 0) throw new Error(`A stray or doubled tile at ${x}, ${y}`);
    cells[cell] = Number(/tile-(\d+)/.exec(tile.getAttribute('part'))[1]);
  }
  return cells;
}

/** Makes this many moves through the API, circling the directions. */
export function playMoves(element, count) {
  const directions = ['left', 'down', 'right', 'up'];
  const goal = element.game.moves + count;
  for (let turn = 0; element.game.moves < goal; turn++) {
    if (element.status !== 'playing') throw new Error(`The game is ${element.status}`);
    element.move(directions[turn % 4]);
  }
}

/** Collects `console.warn` in each test of the enclosing `describe`. */
export function collectWarnings() {
  const warnings = [];
  const { warn } = console;
  beforeEach(() => {
    warnings.length = 0;
    console.warn = (message) => warnings.push(message);
  });
  afterEach(() => {
    console.warn = warn;
  });
  return warnings;
}
