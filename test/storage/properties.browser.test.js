import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { forAll } from '../support/property.js';
import { DIRECTIONS } from '../engine/boards.js';
import { createSaved, stateOf, useEmptyStorage } from './saves.js';

const SETTINGS = { target: 16, seed: 'shared', maxUndos: 3 };

const anyStep = fc.record({
  player: fc.nat(1),
  action: fc.oneof(
    { arbitrary: fc.constantFrom(...DIRECTIONS), weight: 3 },
    fc.constantFrom('undo', 'undo', 'keepPlaying', 'restart', 'resize', 'reopen'),
  ),
});

describe('whatever two elements with one key do', () => {
  useEmptyStorage();

  it('each size goes as if one element had played it all, and so does its save', () => {
    const check = (steps) => {
      localStorage.clear();
      const elements = [2, 2].map((size) => createSaved({ ...SETTINGS, size }));
      const alone = (size) => createSaved({ ...SETTINGS, size, storageKey: null });
      const models = { 2: alone(2), 3: alone(3) };

      for (const { player, action } of steps) {
        const element = elements[player];
        const { size } = element;
        if (action === 'resize') element.size = size === 2 ? 3 : 2;
        else if (action === 'reopen') elements[player] = createSaved({ ...SETTINGS, size });
        else {
          const act = (each) => (action in each ? each[action]() : each.move(action));
          expect(act(element)).to.equal(act(models[size]));
          expect(stateOf(element)).to.deep.equal(stateOf(models[size]));
        }
      }
      for (const [size, model] of Object.entries(models)) {
        expect(stateOf(createSaved({ ...SETTINGS, size }))).to.deep.equal(stateOf(model));
      }
    };
    forAll([fc.array(anyStep, { maxLength: 100, size: 'max' })], check, 40);
  });
});
