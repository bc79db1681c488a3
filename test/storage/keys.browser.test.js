import { expect, nextFrame } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { atRest, button, centreOf, listen, mountGame, playMoves } from '../support/game.js';
import { click } from '../support/input.js';
import {
  createSaved,
  LONG_SETTINGS,
  longRecord,
  mountSaved,
  playAndLeave,
  stateOf,
  useEmptyStorage,
} from './saves.js';

describe('a saved game', () => {
  useEmptyStorage();

  it("outlives the element's removal, with its history and best score", async () => {
    const left = await playAndLeave();
    const element = await mountSaved();
    expect(stateOf(element)).to.deep.equal(left);
    while (element.undo());
    expect([element.game.moves, element.best]).to.deep.equal([0, left.best]);
  });

  it('comes back with a load and a score event, and no win or gameover', async () => {
    const position = '1024 1024 8 16 / 4 2 4 32 / 2 4 2 4 / 4 2 4 2';
    createSaved({ position }).move('left');
    const element = createSaved({ position });
    const events = listen(element);
    expect(element.game).to.include({ status: 'over', won: true });
    expect(events).to.deep.equal([]);
    await nextFrame();
    expect(events).to.deep.equal([
      { type: 'gamechange', game: element.game, id: element.gameId, cause: 'load', source: 'api' },
      { type: 'score', score: 2048, delta: 2048, best: 2048 },
    ]);
  });

  it('is replaced by a restart, which keeps the best score', async () => {
    const { best } = await playAndLeave();
    const element = await mountSaved();
    element.restart();
    expect(stateOf(await mountSaved())).to.deep.equal({ record: element.save(), best });
  });

  it('is kept with its best score for each combination of settings', async () => {
    const combinations = [
      '',
      'size="5"',
      'target="4096"',
      'seed="1"',
      'position="2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"',
      'start-tiles="3"',
      'four-chance="0"',
    ];
    const left = [];
    for (const settings of combinations) left.push(await playAndLeave(settings));
    for (const settings of combinations) {
      const element = await mountSaved(settings);
      expect(element.game.moves).to.equal(20);
      expect(stateOf(element)).to.deep.equal(left.shift());
    }
  });

  it('is found under settings that mean the same', async () => {
    const left = await playAndLeave();
    const element = await mountSaved('size="4 x 4" target="2,048" hue="9" max-undos="1"');
    expect(stateOf(element)).to.deep.equal(left);
  });

  it('is there again when the page goes from 4x4 to 5x5 and back', async () => {
    const element = await mountSaved();
    const left = [4, 5].map((size) => {
      playMoves(Object.assign(element, { size }), 5 * size);
      return stateOf(element);
    });
    expect([4, 5].map((size) => stateOf(Object.assign(element, { size })))).to.deep.equal(left);
  });

  const leavings = {
    'it is removed': (element) => element.remove(),
    'its size changes': (element) => Object.assign(element, { size: 5 }).updateComplete,
    'its key changes': (element) => Object.assign(element, { storageKey: null }).updateComplete,
    'it loads a record': (element) => element.load(longRecord()),
  };
  for (const [when, leave] of Object.entries(leavings)) {
    it(`has the last move of a long game when ${when}`, async () => {
      const element = await mountSaved(LONG_SETTINGS);
      element.load(longRecord());
      playMoves(element, 5);
      const left = stateOf(element);
      await leave(element);
      expect(stateOf(createSaved({ size: 8, target: 'none' }))).to.deep.equal(left);
    });
  }
});

describe('a change of storage-key', () => {
  useEmptyStorage();

  it('hands the running game to a key that has none', async () => {
    const element = await mountGame();
    playMoves(element, 20);
    const { game } = element;
    element.storageKey = 'test';
    expect(element.game).to.equal(game);
    expect(stateOf(await mountSaved())).to.deep.equal(stateOf(element));
  });

  it("resumes the new key's game, while the old key keeps its own", async () => {
    const first = await playAndLeave('', 5);
    const element = await mountGame('storage-key="second"');
    playMoves(element, 30);
    const second = stateOf(element);
    expect(stateOf(Object.assign(element, { storageKey: 'test' }))).to.deep.equal(first);
    expect(stateOf(Object.assign(element, { storageKey: 'second' }))).to.deep.equal(second);
  });

  it('to none goes on with the game, and stops saving it', async () => {
    const left = await playAndLeave();
    const element = await mountSaved();
    playMoves(Object.assign(element, { storageKey: null }), 5);
    expect(element.game.moves).to.equal(25);
    expect(stateOf(await mountSaved())).to.deep.equal(left);
  });
});

describe('a loaded record', () => {
  useEmptyStorage();

  it('writes nothing before a move is made', async () => {
    const left = await playAndLeave(LONG_SETTINGS);
    const stored = { ...localStorage };
    const element = await mountSaved(LONG_SETTINGS);
    element.load(longRecord());
    element.undo();
    element.restart();
    element.remove();
    expect({ ...localStorage }).to.deep.equal(stored);
    expect(element.best).to.equal(left.best);
  });

  it('is saved from its next move, and one with other settings sets no best score', async () => {
    const { best } = await playAndLeave();
    const element = await mountSaved();
    element.load(longRecord());
    playMoves(element, 1);
    element.remove();
    const next = await mountSaved();
    expect(next.save()).to.equal(element.save());
    next.restart();
    expect([next.game.rows, next.best]).to.deep.equal([4, best]);
  });
});

describe('two elements on one page, with one key', () => {
  useEmptyStorage();

  it('play one game', async () => {
    const [first, second] = [await mountSaved(), await mountSaved()];
    playMoves(first, 20);
    expect(second.undo()).to.equal(true);
    expect([second.game.moves, second.best]).to.deep.equal([19, first.best]);
  });

  it("do not drop each other's game without asking", async () => {
    const idle = await mountSaved();
    const left = await playAndLeave();
    await click(button(idle, 'New game'));
    expect(stateOf(await mountSaved())).to.deep.equal(left);
  });

  it('do not drop it by a button of a panel that is out of date', async () => {
    const idle = await mountSaved('size="3" seed="1"');
    while (idle.status !== 'over') playMoves(idle, 1);
    await atRest(idle);
    const place = centreOf(button(idle, 'Try again'));
    const active = createSaved({ size: 3, seed: 1 });
    active.restart();
    playMoves(active, 10);
    await sendMouse({ type: 'click', position: place });
    expect(createSaved({ size: 3, seed: 1 }).save()).to.equal(active.save());
  });

  for (const [when, next] of Object.entries({ removed: 'remove', played: 'keepPlaying' })) {
    it(`keep a best score that was still waiting when its element is next ${when}`, async () => {
      const [first, second] = [await mountSaved(LONG_SETTINGS), await mountSaved(LONG_SETTINGS)];
      first.load(longRecord());
      playMoves(first, 5);
      const { best } = first;
      second.restart();
      first[next]();
      first.remove();
      expect(stateOf(await mountSaved(LONG_SETTINGS))).to.deep.equal({
        record: second.save(),
        best,
      });
    });
  }
});
