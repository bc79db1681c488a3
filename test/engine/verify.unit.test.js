import { expect } from 'chai';
import { createGame, toRecord, verify } from '../../src/engine/index.ts';
import { forAll } from '../support/property.js';
import { anyGame, at, play, playUntil, publicPart, thrownBy } from './boards.js';
import { forge } from './forge.js';

const recordOf = (settings) => toRecord(playUntil(createGame(settings), 5));

describe('verify', () => {
  it('gives the game of any record, under the settings that dealt it', () => {
    forAll([anyGame], (game) => {
      const { target } = game.settings;
      const won = target !== 'none' && game.cells.some((value) => value >= target);
      const verified = verify(toRecord(game), game.settings);
      expect(publicPart(verified)).to.deep.equal({ ...publicPart(game), won });
    });
  });

  const departures = {
    seed: 'another',
    size: 5,
    target: 'none',
    position: '1024 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 1024',
    startTiles: 3,
    fourChance: 0.1000001,
    maxMoves: 1000,
    spawnTiles: 2,
    timeLimit: 120,
  };
  for (const [name, value] of Object.entries(departures)) {
    it(`refuses another ${name}, and takes one left out for its default`, () => {
      const [usual, other] = [{ seed: 'dealt' }, { seed: 'dealt', [name]: value }];
      for (const error of [
        thrownBy(() => verify(recordOf(other), usual)),
        thrownBy(() => verify(recordOf(usual), other)),
      ]) {
        expect(error).to.include({ code: 'wrong-settings' });
        expect(error.message).to.include(name);
      }
    });
  }

  it('reads its settings as the properties are read', () => {
    const record = recordOf({ seed: 42, size: 5, fourChance: 0.5 });
    const typed = { seed: ' 42 ', size: '5 × 5', fourChance: '50%', target: '2,048' };
    expect(verify(record, typed).moves).to.equal(5);
    expect(() => verify(record, { seed: 42, size: 99 })).to.throw(RangeError, /size/);
  });

  it('requires the seed, unless anySeed is true', () => {
    const record = recordOf({ seed: 'mine' });
    for (const settings of [{}, { seed: '' }, { seed: null }, { anySeed: 'false' }]) {
      expect(() => verify(record, settings)).to.throw(TypeError, /seed/);
    }
    expect(() => verify(record)).to.throw(TypeError, /settings/);
    expect(verify(record, { anySeed: true }).settings.seed).to.equal('mine');
  });

  it('still checks all that it is given with anySeed', () => {
    const record = recordOf({ seed: 'mine' });
    for (const settings of [{ size: 5 }, { seed: 'dealt' }]) {
      const error = thrownBy(() => verify(record, { ...settings, anySeed: true }));
      expect(error).to.include({ code: 'wrong-settings' });
    }
  });

  it('checks the settings before it replays a move', () => {
    const error = thrownBy(() => verify(forge({ moves: 1 }, 'A'), { seed: 'test' }));
    expect(error).to.include({ code: 'wrong-settings' });
  });

  it('refuses a damaged record as fromRecord does', () => {
    const error = thrownBy(() => verify(recordOf({ seed: 1 }).slice(0, -1), { seed: 1 }));
    expect(error).to.include({ code: 'cut-off' });
  });

  it('reports a win only when the moves show it', () => {
    const start = at('4 4 / 0 0');
    const won = (record) => verify(record, start.settings).won;
    expect(won(toRecord(play(start, 'left keepPlaying')))).to.equal(true);
    expect(won(toRecord(play(start, 'left undo')))).to.equal(false);
    expect(won(forge({ win: 2, undos: 1 }))).to.equal(false);
  });
});
