// What the browser tests of storage share.
import { createGame, toRecord } from '../../src/engine/index.ts';
import { playUntil } from '../engine/boards.js';
import { mountGame, playMoves } from '../support/game.js';

/** Starts each test of the enclosing `describe` with empty storage. */
export function useEmptyStorage() {
  beforeEach(() => localStorage.clear());
  after(() => localStorage.clear());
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

export const LONG_SETTINGS = 'size="8" target="none"';

/** A record long enough for its writes to be batched. */
export const longRecord = () =>
  toRecord(playUntil(createGame({ size: 8, target: 'none', seed: 'long' }), 20_000));
