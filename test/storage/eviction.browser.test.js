import { expect } from '@open-wc/testing';
import { spy } from 'sinon';
import { collectWarnings, playMoves } from '../support/game.js';
import { createSaved, onlyKey, stateOf, useEmptyStorage } from './saves.js';

const LIMIT = 400;
const DAY = 86_400_000;

function playSeed(seed, properties) {
  const element = createSaved({ seed, ...properties });
  playMoves(element, 10);
  return stateOf(element);
}

const reopen = (seed, properties) => stateOf(createSaved({ seed, ...properties }));

/** Makes everything in storage look as if it was played this many days ago. */
function backdate(days) {
  for (const [key, text] of Object.entries(localStorage)) {
    const played = Date.now() - days * DAY;
    localStorage.setItem(key, text.replace(/"played":\d+/, `"played":${played}`));
  }
}

/** Stores a played game for each of the last days, under the seed `day N`. */
function fillDays(count) {
  playSeed('day 0');
  const key = Object.keys(localStorage).find((name) => name.includes('"day 0"'));
  const stored = JSON.parse(localStorage.getItem(key));
  for (let day = 1; day < count; day++) {
    const text = JSON.stringify({ ...stored, played: stored.played - day * DAY });
    localStorage.setItem(key.replace('day 0', `day ${day}`), text);
  }
}

const isStored = (seed) => Object.keys(localStorage).some((key) => key.includes(`"${seed}"`));

describe('a page with a new seed every day', () => {
  collectWarnings();
  useEmptyStorage();

  it(`keeps ${LIMIT} games, and past that drops the least recently played`, () => {
    fillDays(LIMIT - 1);
    playSeed('today');
    expect(localStorage).to.have.length(LIMIT);
    playSeed('day 398');
    playSeed('tomorrow');
    expect(localStorage).to.have.length(LIMIT);
    const kept = ['day 398', 'day 397', 'day 396', 'today', 'tomorrow'].filter(isStored);
    expect(kept).to.deep.equal(['day 398', 'day 396', 'today', 'tomorrow']);
  });

  it("drops nothing of another key's, or of the page's own", () => {
    const others = ['tes', 'test2', 'test":'].map((storageKey) => ({ storageKey }));
    const left = others.map((other) => playSeed('old', other));
    backdate(1000);
    localStorage.setItem('test', "the page's own");
    fillDays(LIMIT);
    playSeed('today');
    expect(others.map((other) => reopen('old', other))).to.deep.equal(left);
    expect(localStorage.getItem('test')).to.equal("the page's own");
  });

  it('drops no played game for deals that were only looked at', () => {
    const left = playSeed('precious');
    backdate(1);
    for (let seed = 0; seed <= LIMIT; seed++) reopen(seed);
    expect(localStorage.length).to.be.at.most(LIMIT);
    expect(reopen('precious')).to.deep.equal(left);
  });

  it('loses neither text that it cannot read nor the game saved beside it', () => {
    playSeed('damaged');
    backdate(1000);
    const key = onlyKey();
    const text = localStorage.getItem(key).replace('v1.', 'v2.');
    localStorage.setItem(key, text);
    const left = playSeed('damaged');
    fillDays(LIMIT);
    playSeed('today');
    expect(reopen('damaged')).to.deep.equal(left);
    expect(localStorage.getItem(key)).to.equal(text);
  });
});

describe('the budget in bytes', () => {
  const BUDGET = 2_000_000;
  collectWarnings();
  useEmptyStorage();

  /** About 66 kB a save, with its name. */
  const position = `${`${2 ** 40} `.repeat(32)}/`.repeat(31) + '0 '.repeat(32);
  const playLarge = (seed, storageKey = 'test') => playSeed(seed, { position, storageKey });

  const usedBytes = () =>
    Object.entries(localStorage)
      .filter(([name]) => name.startsWith('game-2048:'))
      .reduce((sum, [name, text]) => sum + 2 * (name.length + text.length), 0);

  it('holds for all keys together, and the least recently played make way', () => {
    localStorage.setItem('mine', 'x'.repeat(100_000));
    playLarge('oldest', 'another');
    backdate(1);
    for (let seed = 0; seed < 40; seed++) {
      playLarge(`large ${seed}`);
      expect(usedBytes()).to.be.at.most(BUDGET);
    }
    expect(usedBytes()).to.be.above(BUDGET * 0.9);
    expect(['oldest', 'large 0', 'large 20', 'large 39'].filter(isStored)).to.eql([
      'large 20',
      'large 39',
    ]);
    expect(localStorage.getItem('mine')).to.have.length(100_000);
  });

  it('opens saves that are over it, and removes none until there is play to save', () => {
    const left = playLarge('first');
    const name = onlyKey();
    for (let copy = 0; copy < 35; copy++) {
      localStorage.setItem(name.replace('first', `copy ${copy}`), localStorage.getItem(name));
    }
    expect(usedBytes()).to.be.above(BUDGET);
    expect(reopen('first', { position })).to.deep.equal(left);
    reopen('only looked at');
    expect(localStorage).to.have.length(36);
    playSeed('today');
    expect(usedBytes()).to.be.at.most(BUDGET);
    expect(isStored('today')).to.equal(true);
  });

  it('does not read the other saves at every move', () => {
    fillDays(50);
    const element = createSaved({ seed: 'today' });
    playMoves(element, 1);
    const reads = spy(Storage.prototype, 'getItem');
    playMoves(element, 10);
    reads.restore();
    expect(new Set(reads.args.flat()).size).to.equal(1);
  });
});
