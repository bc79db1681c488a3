import { expect } from '@open-wc/testing';
import { useFakeTimers } from 'sinon';
import { nextTask } from '../support/clock.js';
import {
  collectWarnings,
  listen,
  mount,
  mountGame,
  part,
  parts,
  playMoves,
} from '../support/game.js';
import { click, press } from '../support/input.js';
import { FakeStore } from './fake-store.js';
import { leavePage, stateOf, useEmptyStorage } from './saves.js';

async function mountOn(storage, properties) {
  const { parentNode } = await mount();
  const element = document.createElement('game-2048');
  Object.assign(element, { storage, storageKey: 'test', target: 'none', ...properties });
  element.events = listen(element, ['gamechange', 'saveerror', 'saveresume', 'gameover']);
  parentNode.replaceChildren(element);
  await element.updateComplete;
  return element;
}

const isLoading = (element) => element.matches(':state(loading)');
const heardBy = ({ events }) => events.map(({ type, cause }) => cause ?? type);

describe('the storage property', () => {
  const warnings = collectWarnings();
  useEmptyStorage();
  afterEach(() => sessionStorage.clear());

  it('is localStorage by default, and again after null', async () => {
    const element = await mountOn(sessionStorage);
    expect(element.storage).to.equal(sessionStorage);
    expect(Object.assign(element, { storage: null }).storage).to.equal(localStorage);
  });

  it('takes sessionStorage, and then leaves localStorage alone', async () => {
    const first = await mountOn(sessionStorage);
    playMoves(first, 20);
    first.remove();
    const second = await mountOn(sessionStorage);
    expect(stateOf(second)).to.deep.equal(stateOf(first));
    expect([isLoading(second), localStorage.length]).to.eql([false, 0]);
  });

  it('refuses anything else with a warning, and keeps the game', async () => {
    const element = await mountOn(sessionStorage);
    playMoves(element, 5);
    element.storage = new Map();
    expect([element.storage, element.game.moves]).to.eql([sessionStorage, 5]);
    expect(warnings.join()).to.match(/storage must be an object with getItem/);
  });

  it('warns when it is given a new object again and again', async () => {
    const element = await mountGame();
    const store = new FakeStore();
    for (let render = 0; render < 30; render++) element.storage = store.connect();
    expect(warnings).to.have.length(1);
  });

  it('gets no game that was left over from a key in localStorage', async () => {
    const element = await mountGame('storage-key="first"');
    playMoves(element, 20);
    expect(Object.assign(element, { storageKey: null }).game.moves).to.equal(20);
    Object.assign(element, { storage: sessionStorage, storageKey: 'second' });
    expect([element.game.moves, element.best, element.canRecover]).to.eql([0, 0, false]);
  });

  for (const [what, change] of Object.entries({
    key: [{ storageKey: 'other' }],
    store: [{ storage: localStorage }],
    'key, by way of none': [{ storageKey: null }, { storageKey: 'other' }],
  })) {
    it(`hands nothing over at a change of ${what}`, async () => {
      const element = await mountOn(sessionStorage);
      playMoves(element, 20);
      element.restart();
      playMoves(element, 20);
      for (const properties of change) await Object.assign(element, properties).updateComplete;
      expect([element.game.moves, element.best, element.canRecover]).to.eql([0, 0, false]);
    });
  }
});

describe('a slow store', () => {
  collectWarnings();
  let store, clock, saved;
  const stored = () => store.reader({ target: 'none' });

  async function wait(ms) {
    clock.tick(ms);
    await nextTask();
  }

  async function mountLoaded() {
    const element = await mountOn(store.connect());
    await store.answerAll();
    return element;
  }

  beforeEach(async () => {
    store = new FakeStore({ isSlow: true });
    const element = await mountLoaded();
    playMoves(element, 30);
    await store.answerAll();
    saved = stateOf(element);
    element.remove();
    store.writes = 0;
    clock = useFakeTimers({
      now: Date.now() + 1000,
      toFake: ['Date', 'setTimeout', 'clearTimeout'],
    });
  });
  afterEach(() => clock.restore());

  it('leaves the board empty and deaf until it answers', async () => {
    const element = await mountOn(store.connect());
    element.focus();
    await press('ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown');
    await click(part(element, 'restart'));
    expect([isLoading(element), parts(element, 'tile').length]).to.eql([true, 0]);
    expect([element.move('up'), element.game.moves, heardBy(element)]).to.eql([false, 0, []]);

    await store.answerAll();
    expect(stateOf(element)).to.deep.equal(saved);
    expect([isLoading(element), heardBy(element), store.writes]).to.eql([false, ['load'], 0]);
    expect(parts(element, 'tile')).to.have.length(element.game.cells.filter(Boolean).length);
    element.focus();
    await press('ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown');
    expect(element.game.moves).to.be.above(30);
  });

  it('has no game to act on until it answers, and each method says so', async () => {
    const element = await mountOn(store.connect());
    const results = ['undo', 'redo', 'recover'].map((method) => element[method]());
    expect(results).to.eql([false, false, false]);
    await store.answerAll();
    expect(stateOf(element)).to.deep.equal(saved);
  });

  it('gets an end() that came while it loaded', async () => {
    const element = await mountOn(store.connect());
    element.end();
    await store.answerAll();
    expect(heardBy(element)).to.eql(['load', 'end', 'gameover']);
    for (const { game } of [element, stored()])
      expect(game).to.include({ moves: 30, ending: 'ended' });
  });

  it('gets a restart() that came while it loaded, and keeps the game', async () => {
    const element = await mountOn(store.connect());
    element.restart();
    await store.answerAll();
    expect(heardBy(element)).to.eql(['load', 'new']);
    const reader = stored();
    expect([reader.game.moves, reader.recover() && reader.save()]).to.eql([0, saved.record]);
  });

  it('does not get a restart() again that had a game to apply to', async () => {
    const element = await mountOn(store.connect(), { size: 5 });
    element.keepPlaying();
    element.load(saved.record);
    playMoves(element, 1);
    element.restart();
    playMoves(element, 3);
    await store.answerAll();
    expect(element.game.moves).to.equal(3);
  });

  for (const [when, steps] of Object.entries({
    'before it ran out of time': [(element) => element.end(), () => wait(3000)],
    'after it ran out of time': [() => wait(3000), (element) => element.end()],
    'just before another key': [(element) => element.end(), (each) => (each.storageKey = 'other')],
  })) {
    it(`gets an end() that came ${when}`, async () => {
      const element = await mountOn(store.connect());
      for (const step of steps) await step(element);
      await store.answerAll();
      expect(stored().game).to.include({ moves: 30, ending: 'ended' });
      expect(element.status).to.equal(element.storageKey === 'test' ? 'over' : 'playing');
    });
  }

  for (const [what, act] of Object.entries({
    'a move': (element) => playMoves(element, 1),
    'an undo': (element) => element.undo(),
  })) {
    it(`keeps a game ended, after ${what} in a tab that had not heard`, async () => {
      const tabs = [await mountLoaded(), await mountLoaded()];
      tabs[0].end();
      const ended = tabs[0].save();
      await store.answerAll();
      await wait(1000);
      act(tabs[1]);
      await store.answerAll();
      dispatchEvent(new Event('focus'));
      await store.answerAll();
      for (const element of [...tabs, stored()]) expect(element.save()).to.equal(ended);
      const gameovers = tabs.map(
        (tab) => heardBy(tab).filter((type) => type === 'gameover').length,
      );
      expect(gameovers).to.eql([1, 1]);
    });
  }

  it('keeps a round ended that nobody had begun, or that was followed by a new game', async () => {
    for (const properties of [{ seed: 'unplayed' }, {}]) {
      const tabs = [
        await mountOn(store.connect(), properties),
        await mountOn(store.connect(), properties),
      ];
      await store.answerAll();
      const id = tabs[0].gameId;
      tabs[0].end();
      if (!properties.seed) tabs[0].restart();
      await store.answerAll();
      await wait(1000);
      playMoves(tabs[1], 12);
      await store.answerAll();
      expect([tabs[1].gameId, tabs[1].game.ending]).to.eql([id, 'ended']);
    }
  });

  it('keeps a short game ended, although the save has let it go', async () => {
    const tabs = [await mountLoaded()];
    tabs[0].restart();
    playMoves(tabs[0], 5);
    await store.answerAll();
    tabs.push(await mountLoaded());
    tabs[0].end();
    tabs[0].restart();
    await store.answerAll();
    await wait(1000);
    playMoves(tabs[1], 1);
    await store.answerAll();
    expect(tabs[1].game).to.include({ moves: 6, ending: 'ended' });
  });

  it('does not take a second try for the round that was ended', async () => {
    const first = await mountOn(store.connect(), { seed: 'round' });
    first.end();
    await store.answerAll();
    const element = await mountOn(store.connect(), { seed: 'round' });
    await wait(3000);
    element.restart();
    playMoves(element, 15);
    await store.answerAll();
    expect(element.game).to.include({ moves: 15, status: 'playing' });
  });

  it('gets no end() that was meant for a game begun without it', async () => {
    const element = await mountOn(store.connect());
    await wait(3000);
    playMoves(element, 4);
    element.end();
    await store.answerAll();
    expect(stored().save()).to.equal(saved.record);
  });

  it('keeps the moves that came before an end() in a tab that had not heard', async () => {
    const tabs = [await mountLoaded(), await mountLoaded()];
    playMoves(tabs[0], 5);
    await store.answerAll();
    await wait(1000);
    tabs[1].end();
    await store.answerAll();
    expect(stored().game).to.include({ moves: 35, ending: 'ended' });
  });

  it('that works again says so, once', async () => {
    const element = await mountLoaded();
    for (const health of ['down', 'down', 'ok', 'ok']) {
      store.health = health;
      playMoves(element, 1);
      await store.answerAll();
    }
    expect(heardBy(element).filter((type) => type.startsWith('save'))).to.eql([
      'saveerror',
      'saveresume',
    ]);
  });

  it('deals when it has no save, and is sent nothing until there is play', async () => {
    const element = await mountOn(store.connect(), { size: 5 });
    await store.answerAll();
    expect([heardBy(element), store.writes, clock.countTimers()]).to.eql([['new'], 0, 0]);
  });

  it('holds up no move, and gets one call at a time, the last with the last move', async () => {
    const element = await mountLoaded();
    for (let round = 0; round < 4; round++) {
      playMoves(element, 5);
      expect(store.waiting).to.have.length(1);
      await store.answer();
    }
    await store.answerAll();
    expect(stateOf(stored())).to.deep.equal(stateOf(element));
    expect([element.game.moves, store.writes <= 3]).to.eql([50, true]);
  });

  const troubles = {
    hangs: () => wait(3000),
    fails: async () => {
      store.health = 'down';
      await store.answerAll();
    },
  };
  for (const [trouble, cause] of Object.entries(troubles)) {
    for (const moves of [3, 15]) {
      it(`that ${trouble} lets ${moves} moves be played, and costs neither game`, async () => {
        const element = await mountOn(store.connect());
        await cause();
        expect(isLoading(element)).to.equal(false);
        playMoves(element, moves);
        leavePage();
        const played = element.save();
        await nextTask();
        expect(store.waiting.length, 'a read alone').to.equal(1);

        store.health = 'ok';
        await store.answerAll();
        await wait(60_000);
        await store.answerAll();
        const reader = stored();
        const found = [reader.save(), reader.recover() && reader.save()];
        expect(found).to.eql(moves < 10 ? [saved.record, played] : [played, saved.record]);
        expect([element.save(), element.best >= saved.best]).to.eql([found[0], true]);
      });
    }
  }

  it('that never answers a write is reported once, and tried again', async () => {
    const element = await mountLoaded();
    playMoves(element, 2);
    await store.answer();
    const [lateWrite] = store.waiting.splice(0);
    playMoves(element, 2);
    await wait(10_000);
    const errors = element.events.filter(({ error }) => error);
    expect(errors.map(({ error }) => error.name)).to.eql(['TimeoutError']);
    await store.answerAll();
    lateWrite();
    await store.answerAll();
    expect(stateOf(stored())).to.deep.equal(stateOf(element));
  });

  it('gets the last move at once when the page is left', async () => {
    const storage = store.connect();
    const sent = [];
    const element = await mountOn({ ...storage, setItem: (_, text) => sent.push(text) });
    await store.answerAll();
    playMoves(element, 1);
    leavePage();
    expect(JSON.parse(sent[0]).game).to.equal(element.save());
    await store.answerAll();
  });

  it('takes in a game that was played before the player signed in', async () => {
    const element = await mountGame('target="none"');
    playMoves(element, 15);
    const guest = element.save();
    await Object.assign(element, { storage: store.connect(), storageKey: 'test' }).updateComplete;
    await store.answerAll();
    expect(element.save()).to.equal(saved.record);
    const reader = stored();
    expect(reader.recover() && reader.save()).to.equal(guest);
  });

  it("gives a guest's game back when the sign-in is cancelled before it answers", async () => {
    const element = await mountGame('target="none"');
    playMoves(element, 15);
    const guest = stateOf(element);
    await Object.assign(element, { storage: store.connect(), storageKey: 'test' }).updateComplete;
    element.storageKey = null;
    await store.answerAll();
    expect(stateOf(element)).to.deep.equal(guest);
  });

  it('that is slow only to write also gets the last move when the page is left', async () => {
    const sent = [];
    const setItem = (_, text) => new Promise(() => sent.push(text));
    const element = await mountOn({ getItem: () => null, setItem, removeItem() {} });
    playMoves(element, 15);
    leavePage();
    expect(JSON.parse(sent.at(-1)).game).to.equal(element.save());
  });

  it('that answers every name with a page of HTML is not written to', async () => {
    const writes = [];
    const storage = { ...store.connect(), getItem: async () => '<html>' };
    const element = await mountOn({ ...storage, setItem: (name) => writes.push(name) });
    await nextTask();
    playMoves(element, 3);
    await nextTask();
    expect([writes, heardBy(element).includes('saveerror')]).to.eql([[], true]);
  });
});
