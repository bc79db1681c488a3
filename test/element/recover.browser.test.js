import { expect } from '@open-wc/testing';
import { createGame, fromRecord, toRecord } from '../../src/engine/index.ts';
import { playUntil } from '../engine/boards.js';
import { mountSaved, playAndLeave, stateOf, useEmptyStorage } from '../storage/saves.js';
import { collectWarnings, listen, mountGame, playMoves } from '../support/game.js';

const SIX = 'size="6"';
const OTHER = toRecord(playUntil(createGame({ size: 6, seed: 'other' }), 40));

const REPLACEMENTS = {
  'restart()': (element) => element.restart(),
  'restart() twice, with a few moves between': (element) => {
    element.restart();
    playMoves(element, 9);
    element.restart();
  },
  'a move after load()': (element) => {
    element.load(OTHER);
    playMoves(element, 1);
  },
  'a restart and a move after load()': (element) => {
    element.load(OTHER);
    element.restart();
    playMoves(element, 1);
  },
  'load() alone': (element) => element.load(OTHER),
};

describe('recover()', () => {
  useEmptyStorage();

  it('has nothing to bring back until a game with moves is replaced', async () => {
    const element = await mountGame();
    element.restart();
    playMoves(element, 1);
    expect([element.canRecover, element.recover()]).to.eql([false, false]);
    element.restart();
    expect([element.canRecover, element.recover(), element.game.moves]).to.eql([true, true, 1]);
  });

  for (const [what, replace] of Object.entries(REPLACEMENTS)) {
    it(`brings a game back after ${what}, with its history`, async () => {
      const element = await mountGame(SIX);
      playMoves(element, 80);
      const record = element.save();
      replace(element);
      const events = listen(element, ['gamechange']);
      expect([element.canRecover, element.recover(), element.save()]).to.eql([true, true, record]);
      expect(events.map(({ cause, source }) => [cause, source])).to.eql([['load', 'api']]);
      expect([element.undo(), element.game.moves]).to.eql([true, 79]);
    });

    it(`does so after ${what} and a reload`, async () => {
      const { record } = await playAndLeave(SIX, 80);
      const first = await mountSaved(SIX);
      replace(first);
      first.remove();
      const second = await mountSaved(SIX);
      if (what !== 'load() alone') second.recover();
      expect(second.save()).to.equal(record);
    });
  }

  it('swaps, so that it can itself be taken back', async () => {
    const element = await mountGame(SIX);
    const records = [30, 12].map((moves) => {
      element.restart();
      playMoves(element, moves);
      return element.save();
    });
    expect([1, 2].map(() => element.recover() && element.save())).to.eql(records);
  });

  it('keeps the later of two games of 10 moves or more', async () => {
    const element = await mountGame(SIX);
    for (const moves of [30, 10]) {
      playMoves(element, moves);
      element.restart();
    }
    expect(element.recover() && element.game.moves).to.equal(10);
  });

  it('keeps a loaded game that was restarted, when the player has none of their own', async () => {
    const element = await mountGame(SIX);
    element.load(OTHER);
    element.restart();
    expect(element.recover() && element.save()).to.equal(OTHER);
  });

  it('does not lose the kept game when a page loads the running one again', async () => {
    const element = await mountGame(SIX);
    playMoves(element, 30);
    element.restart();
    playMoves(element, 12);
    element.load(element.save());
    playMoves(element, 1);
    expect(element.recover() && element.game.moves).to.equal(30);
  });

  it('keeps a game that a record of the same deal replaces, however many undos that has', async () => {
    const element = await mountGame(`${SIX} seed="other"`);
    playMoves(element, 35);
    const own = element.save();
    element.load(toRecord({ ...fromRecord(OTHER), undos: 40 }));
    playMoves(element, 1);
    expect(element.recover() && element.save()).to.equal(own);
  });

  it('keeps all of a game that was undone to its start and then restarted', async () => {
    const element = await mountGame(SIX);
    playMoves(element, 35);
    const { cells } = element.game;
    while (element.undo());
    element.restart();
    expect(element.recover() && element.game).to.deep.include({ cells, moves: 35, undos: 35 });
  });

  it('brings back the game of a size that the page took away, with no storage key', async () => {
    const element = await mountGame();
    playMoves(Object.assign(element, { size: 5 }), 20);
    const record = element.save();
    element.removeAttribute('size');
    expect([element.game.rows, element.canRecover]).to.eql([4, false]);
    expect(Object.assign(element, { size: 5 }).game.moves).to.equal(0);
    expect(element.recover() && element.save()).to.equal(record);
  });

  it('repeats neither the loss nor the undos of the game that it brings back', async () => {
    const element = await mountGame('size="3" seed="1" target="none" max-undos="1"');
    playMoves(element, 2);
    element.undo();
    while (element.status === 'playing') playMoves(element, 1);
    element.restart();
    const events = listen(element, ['gameover']);
    element.recover();
    expect([element.status, element.game.undos, element.canUndo]).to.eql(['over', 1, false]);
    expect(events).to.eql([]);
  });
});

describe('a storage key that comes late', () => {
  useEmptyStorage();

  async function playThenSetKey(moves) {
    const element = await mountGame(SIX);
    playMoves(element, moves);
    const played = stateOf(element);
    await Object.assign(element, { storageKey: 'test' }).updateComplete;
    element.remove();
    return played;
  }

  it('does not put an untouched deal in the place of play', async () => {
    await playThenSetKey(0);
    const played = await playThenSetKey(80);
    expect(stateOf(await mountSaved(SIX))).to.deep.equal(played);
  });

  it('restores a saved deal with the cause load', async () => {
    await playAndLeave('seed="1"', 0);
    const element = await mountGame('storage-key="test"');
    const events = listen(element, ['gamechange']);
    await Object.assign(element, { seed: 1 }).updateComplete;
    expect(events.map(({ cause }) => cause)).to.eql(['load']);
  });

  it("takes nothing of another key's by way of no key, and all of its own", async () => {
    await playAndLeave(SIX, 20);
    const element = await mountGame(`${SIX} storage-key="other"`);
    playMoves(element, 30);
    for (const storageKey of [null, 'other', null])
      playMoves(Object.assign(element, { storageKey }), 1);
    expect(element.game.moves).to.equal(33);
    element.storageKey = 'test';
    expect([element.game.moves, element.canRecover]).to.eql([20, false]);
  });

  it('resumes a game that was played, and keeps the other with its best score', async () => {
    const { record } = await playAndLeave(SIX, 20);
    const guest = await playThenSetKey(80);
    const element = await mountSaved(SIX);
    expect(stateOf(element)).to.deep.equal({ record, best: guest.best });
    expect(element.recover() && element.save()).to.equal(guest.record);
  });
});

describe('setting best', () => {
  const warnings = collectWarnings();
  useEmptyStorage();

  it('raises it, shows it and saves it, and never lowers it', async () => {
    const element = await mountSaved();
    for (const best of ['12,000', 50, null]) await Object.assign(element, { best }).updateComplete;
    expect(element.shadowRoot.querySelector('[part=best]').textContent).to.include('12,000');
    element.remove();
    expect([element.best, (await mountSaved()).best, warnings]).to.eql([12_000, 12_000, []]);
  });

  it('applies to the settings that are set with it, in any order', async () => {
    const element = Object.assign(await mountGame(), { best: 500, size: 5 });
    expect([element.best, Object.assign(element, { size: 4 }).best]).to.eql([500, 0]);
  });

  it('warns of a value that is no score', async () => {
    const element = await mountGame();
    for (const best of [-1, NaN, Infinity, 'many', {}]) element.best = best;
    expect([element.best, warnings.length]).to.eql([0, 5]);
  });
});
