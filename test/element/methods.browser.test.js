import { expect } from '@open-wc/testing';
import { createGame, fromRecord, reduce, toRecord } from '../../src/engine/index.ts';
import { atRest, drawnCells, listen, mountGame, part, playMoves } from '../support/game.js';

const create = (properties) => Object.assign(document.createElement('game-2048'), properties);

function recordOf(properties, moves) {
  const element = create(properties);
  playMoves(element, moves);
  return element.save();
}

describe('properties', () => {
  it('game is frozen, and the same object until something changes', async () => {
    const element = await mountGame('position="2 2 / 0 0"');
    const { game } = element;
    for (const value of [game, game.cells, game.settings]) expect(value).to.be.frozen;
    element.move('up');
    await Object.assign(element, { hue: 100, maxUndos: 1 }).updateComplete;
    expect(element.game).to.equal(game);
    element.move('left');
    expect(element.game).not.to.equal(game);
    expect(element.game.cells).to.be.frozen;
    expect(game.cells).to.deep.equal([2, 2, 0, 0]);
  });

  it("game is the engine's, so a page can look ahead with reduce", () => {
    const element = create({ seed: 42, startTiles: 8 });
    expect(element.game).to.deep.equal(createGame({ seed: '42', startTiles: 8 }));
    const next = reduce(element.game, { type: 'move', direction: 'left' });
    element.move('left');
    expect(element.game).to.deep.equal(next);
  });

  it('game, score, status and the three that begin with can are read-only', () => {
    const element = create({ position: '4 4 / 0 0' });
    element.move('left');
    for (const name of ['game', 'score', 'status', 'canUndo', 'canRedo', 'canRecover']) {
      expect(Reflect.set(element, name, 1), name).to.equal(false);
    }
    expect([element.score, element.best, element.status]).to.deep.equal([8, 8, 'won']);
  });

  it('best outlasts an undo and a restart, and is kept for each size', () => {
    const element = create();
    playMoves(element, 20);
    const { score } = element;
    while (element.undo());
    element.restart();
    expect([element.score, element.best]).to.deep.equal([0, score]);
    element.size = 5;
    expect(element.best).to.equal(0);
    element.size = 4;
    expect(element.best).to.equal(score);
  });

  it('messages replaces a text, until it is cleared', async () => {
    const element = await mountGame();
    await Object.assign(element, { messages: { best: '<Top>' } }).updateComplete;
    expect(part(element, 'best').textContent).to.include('<Top>');
    await Object.assign(element, { messages: undefined }).updateComplete;
    expect(part(element, 'best').textContent).to.include('Best');
  });
});

describe('methods', () => {
  it('move returns whether anything moved, and waits for no animation', async () => {
    const element = await mountGame('seed="1" position="2 4 0 0 / 0 0 0 0 / 0 0 0 0"');
    const results = ['left', 'down', 'right'].map((direction) => element.move(direction));
    expect([results, element.game.moves]).to.deep.equal([[false, true, true], 2]);
  });

  it('move throws an error that names a wrong direction', () => {
    const element = create();
    const { game } = element;
    for (const direction of ['north', '', 0, undefined]) {
      expect(() => element.move(direction)).to.throw(RangeError, /direction/);
    }
    expect(element.game).to.equal(game);
  });

  it('keepPlaying ends the pause after a win', () => {
    const element = create({ position: '4 4 / 0 0', seed: 1 });
    element.move('left');
    expect(element.move('down')).to.equal(false);
    element.keepPlaying();
    expect(element.game).to.include({ status: 'playing', won: true });
    playMoves(element, 1);
    expect(element.game.moves).to.equal(2);
  });

  it('restart asks nothing, and deals from a fresh seed unless one is set', async () => {
    const element = await mountGame();
    const { seed } = element.game.settings;
    playMoves(element, 20);
    element.restart();
    await element.updateComplete;
    expect([element.game.moves, part(element, 'panel')]).to.deep.equal([0, null]);
    expect(element.game.settings.seed).not.to.equal(seed);

    element.seed = 'daily';
    const dealt = element.save();
    playMoves(element, 5);
    element.restart();
    expect(element.save()).to.equal(dealt);
  });

  const states = {
    'before the first render': async () => create(),
    'while detached': async () => {
      const element = await mountGame();
      element.remove();
      return element;
    },
    'while disabled': () => mountGame('disabled'),
  };
  for (const [when, make] of Object.entries(states)) {
    it(`all work ${when}`, async () => {
      const element = Object.assign(await make(), { position: '4 4 / 0 0' });
      expect(element.move('left')).to.equal(true);
      const record = element.save();
      element.keepPlaying();
      expect(element.status).to.equal('playing');
      expect(element.undo()).to.equal(true);
      element.restart();
      expect(element.game.won).to.equal(false);
      element.load(record);
      (await mountGame()).replaceWith(element);
      await atRest(element);
      expect(drawnCells(element)).to.deep.equal(fromRecord(record).cells);
    });
  }
});

describe('save and load', () => {
  it('carry a game and its history to another element', () => {
    const [first, second] = [create(), create()];
    playMoves(first, 20);
    second.load(first.save());
    for (const element of [first, second]) {
      element.undo();
      playMoves(element, 5);
    }
    expect(second.game).to.deep.equal(first.game);
  });

  it('take a game from the engine as they take its record, and no other object', async () => {
    const record = recordOf({ size: 5 }, 300);
    const game = structuredClone(reduce(fromRecord(record), { type: 'undo' }));
    const [byGame, byRecord] = [await mountGame(), await mountGame()];
    const events = [byGame, byRecord].map((element) => listen(element));
    byGame.load(game);
    byRecord.load(toRecord(game));
    for (const element of [byGame, byRecord]) {
      element.undo();
      playMoves(element, 5);
    }
    expect(byGame.save()).to.equal(byRecord.save());
    const [first, second] = events.map((list) => list.map(({ type, cause }) => [type, cause]));
    expect(first).to.deep.equal(second);
    expect(() => byGame.load({ cells: game.cells })).to.throw(TypeError, /record/);
  });

  it("keep the record's settings until the next new game", async () => {
    const element = await mountGame('size="3"');
    element.load(recordOf({ size: '5x6' }, 10));
    await Object.assign(element, { hue: 10, size: '3x3' }).updateComplete;
    playMoves(element, 1);
    expect(element.game).to.include({ columns: 5, rows: 6, moves: 11 });
    element.restart();
    expect(element.game).to.include({ columns: 3, rows: 3 });
  });

  it('are not undone by a setting changed just before', async () => {
    const element = await mountGame();
    const record = recordOf({}, 10);
    element.size = 5;
    element.load(record);
    await element.updateComplete;
    expect(element.save()).to.equal(record);
  });

  it('make no best score of a game with other settings', () => {
    const element = create();
    element.load(recordOf({ size: 8 }, 100));
    playMoves(element, 1);
    expect(element.best).to.equal(0);
  });

  it('throw for a bad record, and change nothing', async () => {
    const element = await mountGame();
    const { game } = element;
    const events = listen(element);
    expect(() => element.load(recordOf({}, 10).slice(0, -1)))
      .to.throw(RangeError, /record/)
      .with.property('code', 'cut-off');
    expect(() => element.load()).to.throw(TypeError, /record/);
    await element.updateComplete;
    expect(element.game).to.equal(game);
    expect(events).to.deep.equal([]);
  });
});
