import { expect } from '@open-wc/testing';
import { useFakeTimers } from 'sinon';
import { FakeStore } from '../storage/fake-store.js';
import { createSaved, mountSaved, onlyKey, useEmptyStorage } from '../storage/saves.js';
import { advance } from '../support/clock.js';
import {
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  heard,
  listen,
  mountGame,
  OPEN_BOARD,
  panelText,
  part,
  playMoves,
  textOf,
} from '../support/game.js';
import { press } from '../support/input.js';

const ROUND = 'time-limit="2m"';

describe('a time limit', () => {
  useEmptyStorage();
  let clock;
  beforeEach(() => {
    const toFake = ['setTimeout', 'clearTimeout', 'Date', 'performance'];
    clock = useFakeTimers({ now: 1_800_000_000_000, toFake, shouldClearNativeTimers: true });
  });
  afterEach(() => clock.restore());

  const wait = (seconds) => advance(clock, Math.round(seconds * 1000));
  /** The date moves on, and no timer notices. */
  const sleep = (seconds) => clock.setSystemTime(Date.now() + seconds * 1000);

  async function shown(element) {
    await element.updateComplete;
    return textOf(part(element, 'time').querySelector('b'));
  }

  async function start(attributes = '', moves = 1) {
    const element = await mountSaved(`${ROUND} ${attributes}`);
    playMoves(element, moves);
    await element.updateComplete;
    return element;
  }

  it('runs from the first move, and ends the game on the second', async () => {
    const element = await mountGame(`${ROUND} ${OPEN_BOARD}`);
    const events = listen(element, ['gamechange', 'gameover']);
    await wait(500);
    expect([await shown(element), clock.countTimers()]).to.eql(['2:00', 0]);

    element.focus();
    await press('ArrowLeft');
    await wait(119.999);
    expect([await shown(element), element.status]).to.eql(['0:01', 'playing']);
    await wait(0.001);
    expect([await shown(element), element.game.ending]).to.eql(['0:00', 'time']);
    expect(panelText(element)).to.equal('Time is up 0 points Try again');
    expect(events.slice(1)).to.eql([
      { type: 'gamechange', game: element.game, id: element.gameId, cause: 'end', source: 'api' },
      { type: 'gameover', id: element.gameId, score: 0, tile: 32, moves: 1, reason: 'time' },
    ]);
    expect([element.undo(), clock.countTimers()]).to.eql([false, 0]);

    element.restart();
    await wait(5);
    expect([await shown(element), clock.countTimers()]).to.eql(['2:00', 0]);
  });

  it('ends a game that does not show it', async () => {
    const element = await start('bare panels="none"');
    await wait(120);
    expect(element.game.ending).to.equal('time');
  });

  it('is spoken at the start, at a few marks and at the end', async () => {
    const element = await start(OPEN_BOARD);
    const said = new Set();
    for (let second = 0; second <= 120; second++) {
      said.add(heard(element).replace(/^Left.*column \d\. /, ''));
      await wait(1);
    }
    expect([...said]).to.eql([
      ...['2 minutes', '1 minute', '30 seconds', '10 seconds'].map((time) => `Time left: ${time}.`),
      'Time is up – 0 points. Enter: Try again.',
    ]);
  });

  it('is spoken through quick play, and with the status', async () => {
    const element = await start('size="8"');
    await wait(29);
    element.focus();
    await press('i');
    expect(heard(element)).to.match(/Time left: 1 minute 31 seconds\.$/);
    await wait(28);
    const said = [];
    for (let moves = 0; moves < 120; moves++) {
      playMoves(element, 1);
      await wait(0.05);
      said.push(heard(element));
    }
    expect(said).to.include('Time left: 1 minute.');
  });

  const NO_REFILL = {
    'undo to the first move': (element) => element.undo() && element,
    'a reload': (element) => (element.remove(), mountSaved(ROUND)),
    'a second element': () => mountSaved(ROUND),
    'New game and the way back': (element) => (element.restart(), element.recover() && element),
    'loading its own record': (element) => (element.load(element.save()), element),
    'other settings and back': (element) =>
      Object.assign(element, { size: 5 }).game && Object.assign(element, { size: 4 }),
    'another storage key': (element) => Object.assign(element, { storageKey: 'other' }),
  };
  for (const [name, act] of Object.entries(NO_REFILL)) {
    it(`gets no time back from ${name}`, async () => {
      const first = await start();
      await wait(50);
      const element = await act(first);
      await wait(10);
      expect(await shown(element)).to.equal('1:00');
      playMoves(element, 1);
      await wait(60);
      expect(element.game.ending).to.equal('time');
    });
  }

  it('goes along with a guest who signs in', async () => {
    const element = await mountGame(ROUND);
    playMoves(element, 3);
    await wait(30);
    Object.assign(element, { storage: new FakeStore().connect(), storageKey: 'account' });
    expect([await shown(element), element.game.moves]).to.eql(['1:30', 3]);
  });

  it('takes no move after a sleep, even before its timer wakes', async () => {
    const element = await start(OPEN_BOARD);
    sleep(3600);
    expect(element.move('right')).to.equal(false);
    expect(element.game).to.include({ moves: 1, ending: 'time' });
  });

  it('gives no time back when the date is put back, even through a reload', async () => {
    const element = await start();
    await wait(20);
    sleep(30);
    await wait(1);
    sleep(-3600);
    await wait(9);
    expect(await shown(element)).to.equal('1:00');

    element.remove();
    const reloaded = await mountSaved(ROUND);
    expect(await shown(reloaded)).to.equal('1:00');
    await wait(60);
    expect(reloaded.game.ending).to.equal('time');
  });

  it('ends a round that ran out on a closed page, and tells the page only once', async () => {
    (await start()).remove();
    expect(clock.countTimers()).to.equal(0);
    sleep(121);
    for (const expected of [1, 0]) {
      const element = createSaved({ timeLimit: 120 });
      const events = listen(element, ['gameover']);
      expect(element.game.ending).to.equal('time');
      await wait(0);
      expect(events).to.have.length(expected);
    }
  });

  it('tells each element that shows the round', async () => {
    const elements = [await start(), await mountSaved(ROUND)];
    const events = elements.map((element) => listen(element, ['gameover']));
    await wait(125);
    expect(events.map(({ length }) => length)).to.eql([1, 1]);
  });

  it('does not put a round that ran out in place of a newer one on another device', async () => {
    const store = new FakeStore({ isSlow: true });
    const device = async () => {
      const element = await mountGame(ROUND);
      Object.assign(element, { storage: store.connect(), storageKey: 'account' });
      await store.answerAll();
      return element;
    };
    const stale = await device();
    playMoves(stale, 20);
    await store.answerAll();
    await wait(100);
    const active = await device();
    active.restart();
    playMoves(active, 15);
    await store.answerAll();
    await wait(20);
    await store.answerAll();
    expect(store.reader({ timeLimit: 120, storageKey: 'account' }).save()).to.equal(active.save());
  });

  it('gets no time back from moves made before a slow store has answered', async () => {
    const store = new FakeStore({ isSlow: true });
    const open = () =>
      createSaved({ timeLimit: 120, seed: 'a', storage: store.connect(), storageKey: 'test' });
    const first = open();
    expect(first.game.moves).to.equal(0);
    await store.answerAll();
    playMoves(first, 3);
    await store.answerAll();

    await wait(50);
    const second = (await mountGame()).parentNode.appendChild(open());
    await wait(4);
    playMoves(second, 4);
    await store.answerAll();
    await wait(1);
    expect([second.game.moves, await shown(second)]).to.eql([4, '1:05']);
  });

  it('stands still at a loss, and an undo has only the time that is really left', async () => {
    const element = await start(ABOUT_TO_LOSE);
    await wait(45);
    expect(await shown(element)).to.equal('2:00');
    element.undo();
    expect(await shown(element)).to.equal('1:15');

    element.move('left');
    const events = listen(element, ['gameover']);
    await wait(75);
    expect(panelText(element)).to.equal('Game over 8 points No tile can move Try again');
    expect([element.undo(), events, clock.countTimers()]).to.eql([false, [], 0]);
    element.remove();
    expect(await shown(await mountSaved(`${ROUND} ${ABOUT_TO_LOSE}`))).to.equal('1:15');
  });

  it('sets no timer at a loss that no undo leads out of, or after end()', async () => {
    await start(`${ABOUT_TO_LOSE} max-undos="0"`);
    const ended = await start();
    await wait(20);
    ended.end();
    await wait(5);
    expect([await shown(ended), clock.countTimers()]).to.eql(['1:40', 0]);
  });

  it('runs on behind the win panel, which stays when the time is up', async () => {
    const element = await start(ABOUT_TO_WIN);
    await wait(120);
    expect(panelText(element)).to.equal('You win! 2,048 points Time is up New game');
  });

  it('waits for a move on a record, which holds no time', async () => {
    const record = (await start('', 5)).save();
    const element = await mountGame();
    element.load(record);
    await wait(500);
    expect([await shown(element), element.status]).to.eql(['2:00', 'playing']);
    playMoves(element, 1);
    await wait(120);
    expect(element.game.ending).to.equal('time');
  });

  it('opens a save whose clock is damaged', async () => {
    (await start('', 5)).remove();
    const save = JSON.parse(localStorage.getItem(onlyKey()));
    for (const damaged of [null, 7, { started: 'noon' }]) {
      localStorage.setItem(onlyKey(), JSON.stringify({ ...save, clock: damaged }));
      expect(createSaved({ timeLimit: 120 }).game).to.include({ moves: 5, status: 'playing' });
    }
  });
});
