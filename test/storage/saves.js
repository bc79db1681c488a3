// What the browser tests of storage share.
import { stub } from 'sinon';
import { createGame, fromRecord, toRecord } from '../../src/engine/index.ts';
import { playUntil } from '../engine/boards.js';
import { mountGame, playMoves } from '../support/game.js';

export const leavePage = () => dispatchEvent(new Event('pagehide'));

/** Starts each test of the enclosing `describe` with empty storage. */
export function useEmptyStorage() {
  function empty() {
    freeStorage();
    // Games that an earlier test could not save are still in memory. Leaving writes them out.
    localStorage.clear();
    leavePage();
    localStorage.clear();
  }
  beforeEach(empty);
  after(empty);
}

export const mountSaved = (attributes = '') => mountGame(`storage-key="test" ${attributes}`);

/** An element that is never drawn, for when a test needs hundreds. */
export const createSaved = (properties) =>
  Object.assign(document.createElement('game-2048'), { storageKey: 'test', ...properties });

export const stateOf = (element) => ({ record: element.save(), best: element.best });

/** Plays on a new element and removes it. Gives the state that it left. */
export async function playAndLeave(attributes, moves = 20) {
  const element = await mountSaved(attributes);
  playMoves(element, moves);
  element.remove();
  return stateOf(element);
}

/** The name of the only entry in storage. */
export function onlyKey() {
  if (localStorage.length !== 1) throw new Error(`${localStorage.length} entries are stored`);
  return localStorage.key(0);
}

/** The game of this size that a reload would find. While saving fails, memory has a later one. */
export function storedGame(size) {
  const name = Object.keys(localStorage).find((each) => each.includes(`:[${size},`));
  return fromRecord(JSON.parse(localStorage.getItem(name)).game);
}

/**
 * Makes `localStorage` refuse to grow. Gives a function that ends this, as does the next test.
 * The tests of reloads fill it for real. Here that would make Chromium stall in the next file.
 */
export function fillStorage() {
  stub(Storage.prototype, 'setItem').callsFake(function (name, text) {
    const grows = text.length > (this.getItem(name)?.length ?? 0);
    if (grows) throw new DOMException('The storage is full', 'QuotaExceededError');
    this.setItem.wrappedMethod.call(this, name, text);
  });
  return freeStorage;
}

const freeStorage = () => Storage.prototype.setItem.restore?.();

export const LONG_SETTINGS = 'size="8" target="none"';

/** A record long enough for its writes to be batched. */
export const longRecord = () =>
  toRecord(playUntil(createGame({ size: 8, target: 'none', seed: 'long' }), 20_000));
