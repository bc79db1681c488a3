import { expect } from 'chai';
import { createGame, toRecord } from '../../src/engine/index.ts';
import { settingsIdOf, V1_SETTINGS } from '../../src/engine/stored-settings.ts';
import { prefixOf } from '../../src/features/saves/names.ts';

const game = createGame({ size: '3x5', target: 64, seed: 'a', startTiles: 3, fourChance: 0.5 });

/** The same settings in the opposite order, after a seventh that no release knows. */
const grown = { seventh: 7, ...Object.fromEntries(Object.entries(game.settings).reverse()) };

describe('the stored list of settings', () => {
  it('is frozen', () => {
    expect(Object.isFrozen(V1_SETTINGS)).to.equal(true);
  });

  it('alone decides the name of a save', () => {
    expect(prefixOf('key') + settingsIdOf(grown)).to.equal(
      'game-2048:"key":["3x5",64,"a",null,3,0.5]',
    );
  });

  it('alone decides a record', () => {
    expect(toRecord({ ...game, settings: grown })).to.equal(toRecord(game));
  });
});
