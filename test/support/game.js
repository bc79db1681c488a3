// What the element's tests share: mounting a game, watching it, and reading what it drew.
import { fixture, nextFrame } from '@open-wc/testing';
import '../../src/index.ts';
import { until } from './until.js';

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

/** Waits until the element is drawn and every animation has ended. Confetti is sped up. */
export async function atRest(element) {
  await element.updateComplete;
  for (const animation of element.shadowRoot.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime > 1000) animation.playbackRate = 10;
  }
  const still = () => element.shadowRoot.getAnimations().length === 0;
  await until(still, 'animations never ended');
  await nextFrame();
  await element.updateComplete;
}

export function centreOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
}

/** The board as the eye sees it: each tile's value, in the cell that it is drawn over. A wall is -1. */
export function drawnCells(element) {
  const nodes = [...element.shadowRoot.querySelectorAll('[part~="cell"], [part~="wall"]')];
  const places = nodes.map(centreOf);
  const cells = nodes.map((node) => (node.matches('[part~="wall"]') ? -1 : 0));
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

/** Attributes for games that one move to the left decides. */
export const ABOUT_TO_WIN = 'seed="1" position="1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 2"';
export const ABOUT_TO_LOSE = 'seed="1" position="4 4 16 32 / 4 2 4 64 / 2 4 2 4 / 4 2 4 2"';
export const ABOUT_TO_DO_BOTH = 'seed="1" position="1024 1024 8 16 / 4 2 4 32 / 2 4 2 4 / 4 2 4 2"';
/** A game in which every direction moves. */
export const OPEN_BOARD = 'seed="1" position="0 0 0 0 / 0 16 0 0 / 0 0 32 0 / 0 0 0 0"';

/** Mounts one game, and gives it the focus. */
export async function mountFocused(attributes) {
  const element = await mountGame(attributes);
  element.focus();
  return element;
}

/** Like `atRest`, but skips to the end of the animations rather than waiting for it. */
export async function fastForward(element) {
  await element.updateComplete;
  for (const animation of element.shadowRoot.getAnimations()) animation.finish();
  await nextFrame();
  await element.updateComplete;
}

/** Moves left through the API, and draws the result. */
export async function moveLeft(element) {
  element.move('left');
  await fastForward(element);
  return element;
}

/** Mounts a game at the question before a restart. */
export async function mountAsking(attributes = '') {
  const element = await mountFocused(`seed="1" ${attributes}`);
  playMoves(element, 10);
  await fastForward(element);
  [...part(element, 'header').querySelectorAll('[part~="button"]')].at(-1).click();
  await fastForward(element);
  return element;
}

/** The panel's text, or nothing when there is no panel. */
export function panelText(element) {
  const panel = part(element, 'panel');
  return panel ? textOf(panel) : '';
}

/** The board's name, or the name of the focused button; nothing when the focus is elsewhere. */
export function focusIn(element) {
  const node = element.shadowRoot.activeElement;
  if (!node) return undefined;
  return node === part(element, 'board') ? 'board' : (node.ariaLabel ?? textOf(node));
}

/** Waits until the live region says something that matches, and gives all that it says. */
export async function hear(element, pattern) {
  await until(() => pattern.test(heard(element))).catch(() => {
    throw new Error(`Expected to hear ${pattern}, but heard "${heard(element)}"`);
  });
  return heard(element);
}

export const boxOf = (node) => node.getBoundingClientRect();

/** Whether one box lies within another, give or take rounding. */
export function isInside(inner, outer) {
  return (
    ['left', 'top'].every((side) => inner[side] >= outer[side] - 1) &&
    ['right', 'bottom'].every((side) => inner[side] <= outer[side] + 1)
  );
}

export function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 1 && down > 1;
}

/** The text nodes under a node that a player can see, or could after scrolling. */
export function textNodesOf(node) {
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const visible = { opacityProperty: true, visibilityProperty: true };
  return nodes.filter((text) => text.data.trim() && text.parentElement.checkVisibility(visible));
}

/** The box that a text takes up, which can be larger than its element's. */
export function inkOf(text, start = 0, end = text.length) {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, end);
  return range.getBoundingClientRect();
}
