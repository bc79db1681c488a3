import { expect } from '@open-wc/testing';
import { readJson } from '../support/files.js';
import { collectWarnings, listen, playMoves } from '../support/game.js';
import { until } from '../support/until.js';
import {
  createSaved,
  fillStorage,
  leavePage,
  mountSaved,
  onlyKey,
  playAndLeave,
  stateOf,
  storedGame,
  useEmptyStorage,
} from './saves.js';

const goldens = await readJson('test/storage/golden/saves.json');

const edited = (edit) => (text) => {
  const stored = JSON.parse(text);
  return JSON.stringify({ ...stored, ...edit(stored) });
};

describe('a save that cannot be read', () => {
  const warnings = collectWarnings();
  useEmptyStorage();

  async function damageSave(damage) {
    const { best } = await playAndLeave();
    const key = onlyKey();
    localStorage.setItem(key, damage(localStorage.getItem(key)));
    return { key, text: localStorage.getItem(key), best };
  }

  const damages = {
    'cut off': (text) => text.slice(0, -10),
    empty: () => '',
    null: () => 'null',
    foreign: () => '{"grid":{"size":4},"score":4}',
    newer: edited(() => ({ version: 2 })),
    'holding a newer record': edited(({ game }) => ({ game: game.replace('v1', 'v2') })),
    'holding no game': edited(() => ({ game: null })),
    'holding a best score that is no number': edited(() => ({ best: '<b>' })),
  };
  for (const [what, damage] of Object.entries(damages)) {
    it(`(${what}) stays in place, and saving goes on beside it`, async () => {
      const { key, text } = await damageSave(damage);
      const left = await playAndLeave('', 5);
      expect(warnings).to.have.length(1);
      const element = await mountSaved();
      expect(element.game.moves).to.equal(5);
      expect(stateOf(element)).to.deep.equal(left);
      expect(localStorage.getItem(key)).to.equal(text);
    });
  }

  it('still gives its best score when only its game is damaged', async () => {
    const { best } = await damageSave(damages['holding a newer record']);
    expect((await mountSaved()).best).to.equal(best);
  });

  it('costs nothing when it appears in the middle of a game', async () => {
    const element = await mountSaved();
    playMoves(element, 10);
    const key = onlyKey();
    localStorage.setItem(key, 'foreign');
    playMoves(element, 1);
    expect(element.game.moves).to.equal(11);
    expect(stateOf(await mountSaved())).to.deep.equal(stateOf(element));
    expect(localStorage.getItem(key)).to.equal('foreign');
  });

  const { key, value } = goldens.find((golden) => golden.value.game.cells);
  const snapshotDamages = {
    'too few cells': { cells: [2, 2] },
    'cells that are no tiles': { cells: new Array(64).fill(3) },
    'a score that is no number': { score: 'many' },
    'no generator': { random: undefined },
    'so few moves that a record would be due': { moves: 5 },
  };
  for (const [what, fields] of Object.entries(snapshotDamages)) {
    it(`(a snapshot with ${what}) is not played on`, async () => {
      localStorage.setItem(key, JSON.stringify({ ...value, game: { ...value.game, ...fields } }));
      const element = await mountSaved('size="8"');
      expect([element.game.moves, element.best]).to.deep.equal([0, value.best]);
    });
  }
});

describe('full storage', () => {
  const warnings = collectWarnings();
  useEmptyStorage();

  it('lets play go on with one warning, keeps the last save, and saves when it can', async () => {
    const element = await mountSaved('size="6"');
    playMoves(element, 20);
    const free = fillStorage();
    playMoves(element, 40);
    expect([element.game.moves, element.best]).to.deep.equal([60, element.score]);
    expect(warnings).to.have.length(1);
    expect(storedGame(6).moves).to.be.within(20, 59);

    free();
    playMoves(element, 1);
    expect(stateOf(await mountSaved('size="6"'))).to.deep.equal(stateOf(element));
  });

  async function playPastFull() {
    const element = await mountSaved('size="6"');
    playMoves(element, 12);
    const free = fillStorage();
    playMoves(element, 68);
    return { element, free };
  }

  it('keeps the game through a change of size and back', async () => {
    const { element } = await playPastFull();
    const left = stateOf(element);
    expect(Object.assign(element, { size: 5 }).game.moves).to.equal(0);
    expect(stateOf(Object.assign(element, { size: 6 }))).to.deep.equal(left);
  });

  it('keeps the game for the element that takes its place', async () => {
    const { element } = await playPastFull();
    element.remove();
    expect(stateOf(await mountSaved('size="6"'))).to.deep.equal(stateOf(element));
  });

  it('tries again on leaving, even for settings that are no longer shown', async () => {
    const { element, free } = await playPastFull();
    await Object.assign(element, { size: 5 }).updateComplete;
    free();
    leavePage();
    expect(storedGame(6).moves).to.equal(80);
  });

  it('tries again by itself', async () => {
    (await playPastFull()).free();
    await until(() => storedGame(6).moves === 80, 'never saved');
  });

  it('fires saveerror each time that saving starts to fail', async () => {
    const element = await mountSaved('size="6"');
    const events = listen(element.parentNode, ['saveerror']);
    for (const count of [1, 2]) {
      const free = fillStorage();
      playMoves(element, 20);
      expect(events).to.have.length(count);
      free();
      playMoves(element, 1);
    }
    expect(events[0].error.name).to.equal('QuotaExceededError');
  });

  it('warns once, however often the settings change', async () => {
    fillStorage();
    const element = await mountSaved();
    for (const size of [5, 6]) playMoves(Object.assign(element, { size }), 2);
    expect(warnings).to.have.length(1);
  });
});

describe('cleared storage', () => {
  collectWarnings();
  useEmptyStorage();

  it('costs no running game, which is saved again at its next move', async () => {
    const element = await mountSaved();
    playMoves(element, 20);
    localStorage.clear();
    playMoves(element, 1);
    expect(element.game.moves).to.equal(21);
    expect(stateOf(await mountSaved())).to.deep.equal(stateOf(element));
  });

  it('is written under the first name again, after a damaged save had moved it', async () => {
    await playAndLeave();
    localStorage.setItem(onlyKey(), 'damaged');
    const element = await mountSaved();
    playMoves(element, 20);
    localStorage.clear();
    playMoves(element, 1);
    element.remove();
    expect(stateOf(await mountSaved())).to.deep.equal(stateOf(element));
  });
});

describe('a score past the safe integers', () => {
  useEmptyStorage();

  it('is saved, and opens again', async () => {
    const position = `${`${2 ** 40} `.repeat(32)}/`.repeat(32);
    const [first, second] = [1, 2].map(() => createSaved({ position, seed: 1, target: 'none' }));
    for (const direction of ['left', 'up']) {
      for (let count = 0; count < 5; count++) first.move(direction);
    }
    expect(first.best).to.be.above(Number.MAX_SAFE_INTEGER);
    expect(stateOf(second)).to.deep.equal(stateOf(first));
  });
});
