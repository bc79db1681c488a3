import { expect, nextFrame } from '@open-wc/testing';
import { button, fastForward, listen, mount, mountGame } from '../support/game.js';
import { click, press } from '../support/input.js';

const NEAR_WIN = 'seed="1" target="8" position="4 4 0 0 / 0 0 0 4 / 4 0 0 0"';
const NEAR_LOSS = 'position="0 8 16 32 / 4 2 4 64 / 2 4 2 4 / 4 2 4 2"';
const NEAR_BOTH = 'position="1024 1024 8 16 / 4 2 4 32 / 2 4 2 4 / 4 2 4 2"';

/** Takes the events so far out of the list, as text. A `gamechange` is named by its cause. */
const take = (events) =>
  events
    .splice(0)
    .map(({ type, cause }) => cause ?? type)
    .join(' ');

async function watch(attributes) {
  const element = await mountGame(attributes);
  return [element, listen(element)];
}

describe('events', () => {
  afterEach(() => localStorage.clear());

  it('are composed CustomEvents that bubble, fired once the state is stored', async () => {
    const host = await mountGame();
    const element = await mountGame(`${NEAR_BOTH} storage-key="events"`);
    host.parentNode.attachShadow({ mode: 'open' }).append(element);
    const seen = [];
    for (const type of ['gamechange', 'score', 'win', 'gameover']) {
      host.parentNode.parentNode.addEventListener(type, (event) => {
        const stored = Object.values(localStorage).join().includes(element.save());
        seen.push([type, event instanceof CustomEvent, element.status, stored].join(' '));
      });
    }
    element.move('left');
    expect(seen).to.deep.equal([
      'gamechange true over true',
      'score true over true',
      'win true over true',
      'gameover true over true',
    ]);
  });

  it('do not fire for an action that changes nothing', async () => {
    const [element, events] = await watch('position="2 4 0 0 / 0 0 0 0"');
    element.move('left');
    element.move('up');
    element.undo();
    element.keepPlaying();
    element.hue = 10;
    await nextFrame();
    expect(events).to.deep.equal([]);
  });

  describe('gamechange', () => {
    it('gives the game, the cause and the source, and a direction for a move', async () => {
      const [element] = await watch(NEAR_WIN);
      const events = listen(element, ['gamechange']);
      const [merges, spawns] = [[{ cell: 0, value: 8 }], [{ cell: 11, value: 2 }]];
      const calls = [
        ['move', () => element.move('left'), { direction: 'left', merges, spawns }],
        ['keepPlaying', () => element.keepPlaying()],
        ['undo', () => element.undo()],
        ['load', () => element.load(element.save())],
        ['new', () => element.restart()],
      ];
      for (const [cause, call, more] of calls) {
        call();
        const { game } = element;
        expect(events[0].game).to.equal(game);
        expect(events.splice(0)).to.deep.equal([
          { type: 'gamechange', game, id: element.gameId, cause, source: 'api', ...more },
        ]);
      }
    });

    it('has the source user for keys and buttons', async () => {
      const [element] = await watch(NEAR_WIN);
      const events = listen(element, ['gamechange']);
      element.focus();
      await press('ArrowLeft');
      await fastForward(element);
      await press('Enter');
      await click(button(element, 'Undo'));
      await click(button(element, 'New game'));
      expect(events.map(({ cause, source }) => `${cause} ${source}`).join(', ')).to.equal(
        'move user, keepPlaying user, undo user, new user',
      );
    });

    it('announces the first deal, and no win or loss of a position', async () => {
      const page = (await mount()).parentNode;
      const events = listen(page);
      page.innerHTML = '<game-2048 target="8" position="8 2 / 2 4"></game-2048>';
      await nextFrame();
      expect(events[0].game).to.include({ status: 'over', won: true });
      expect(take(events)).to.equal('new');
    });
  });

  describe('score', () => {
    it('fires once for a move with two merges, and not for a move with none', async () => {
      const [element, events] = await watch('position="2 2 4 4 / 0 0 0 0"');
      element.move('down');
      element.undo();
      expect(take(events)).to.equal('move undo');
      element.move('left');
      expect(events.slice(1)).to.deep.equal([{ type: 'score', score: 12, delta: 12, best: 12 }]);
    });

    it('fires for an undo, a restart, a load, a new setting and a restore', async () => {
      const [element] = await watch('position="2 2 4 4 / 0 0 0 0" storage-key="events"');
      const events = listen(element, ['score']);
      element.move('left');
      const record = element.save();
      element.undo();
      element.move('left');
      await Object.assign(element, { target: 64 }).updateComplete;
      await Object.assign(element, { target: null }).updateComplete;
      element.restart();
      element.load(record);
      expect(events.map(({ score, delta, best }) => `${score} ${delta} ${best}`)).to.deep.equal([
        '12 12 12',
        '0 -12 12',
        '12 12 12',
        '0 -12 0',
        '12 12 12',
        '0 -12 12',
        '12 12 12',
      ]);
    });
  });

  describe('win', () => {
    it('gives the score, the largest tile and the moves', async () => {
      const [element, events] = await watch('target="10" position="8 8 2 2 / 0 0 0 0"');
      element.move('left');
      expect(events.at(-1)).to.deep.equal({
        type: 'win',
        id: element.gameId,
        score: 20,
        tile: 16,
        moves: 1,
      });
    });

    it('fires once a game: not for a second target tile, but again in the next game', async () => {
      const [element, events] = await watch(NEAR_WIN);
      element.move('left');
      element.keepPlaying();
      element.move('down');
      expect(element.game.cells.filter((value) => value === 8)).to.have.length(2);
      expect(take(events)).to.equal('move score win keepPlaying move score');
      element.restart();
      element.move('left');
      expect(take(events)).to.equal('new score move score win');
    });

    it('does not fire again after an undo or a load', async () => {
      const [element] = await watch(NEAR_WIN);
      const events = listen(element, ['win']);
      element.move('left');
      element.load(element.save());
      element.undo();
      element.load(element.save());
      element.move('left');
      expect([element.score, take(events)]).to.deep.equal([8, 'win']);
    });
  });

  describe('gameover', () => {
    it('fires on the move that ends the game, and not on loading that game', async () => {
      const [element, events] = await watch(NEAR_LOSS);
      element.move('left');
      expect(events[1]).to.deep.equal({
        type: 'gameover',
        id: element.gameId,
        score: 0,
        tile: 64,
        moves: 1,
        reason: 'stuck',
      });
      element.move('right');
      element.load(element.save());
      expect(take(events)).to.equal('move gameover load');
    });

    it('does not fire on a full board with a pair', async () => {
      const [element, events] = await watch(
        'position="0 8 16 32 / 4 2 4 64 / 2 4 2 128 / 4 2 4 128"',
      );
      element.move('left');
      expect(take(events)).to.equal('move');
    });

    it('fires again when an undone loss is repeated, though the win does not', async () => {
      const [element, events] = await watch(NEAR_BOTH);
      element.move('left');
      element.undo();
      element.move('left');
      expect(take(events)).to.equal('move score win gameover undo score move score gameover');
    });
  });

  describe('timing', () => {
    it('queues the events of an action taken in a listener behind the current ones', async () => {
      const [element, events] = await watch(NEAR_BOTH);
      element.addEventListener('gamechange', () => element.restart(), { once: true });
      element.move('left');
      expect(events[3]).to.deep.equal({
        type: 'gameover',
        id: events[0].id,
        score: 2048,
        tile: 2048,
        moves: 1,
        reason: 'stuck',
      });
      expect(take(events)).to.equal('move score win gameover new score');
    });

    it('lets a listener play thousands of moves without deepening the stack', async () => {
      const [element] = await watch('size="8" target="none" seed="1"');
      const directions = ['left', 'down', 'right', 'up'];
      let turn = 0;
      element.addEventListener('gamechange', ({ detail }) => {
        if (detail.game.moves < 5000) directions.some(() => element.move(directions[turn++ % 4]));
      });
      element.restart();
      expect(element.game.moves).to.equal(5000);
    });

    it('fires for a new setting in a microtask, and never from reading a property', async () => {
      const attached = await mountGame();
      const detached = document.createElement('game-2048');
      detached.restart();
      for (const element of [attached, detached]) {
        const events = listen(element);
        element.size = 5;
        expect([element.game.rows, element.score, element.best]).to.deep.equal([5, 0, 0]);
        expect(take(events)).to.equal('');
        await null;
        expect(take(events)).to.equal('new');
        element.size = 6;
        // However many microtasks it takes, they all come before the next task.
        await new Promise((resolve) => setTimeout(resolve));
        expect(take(events)).to.equal('new');
      }
    });

    it("fires for a new setting before the next action's events", async () => {
      const [element, events] = await watch();
      element.position = '2 2 / 0 0';
      element.move('left');
      expect(take(events)).to.equal('new move score');
    });
  });
});
