import { expect } from '@open-wc/testing';
import '../../src/coach/index.ts';
import '../../src/replay/index.ts';
import { createGame, toRecord } from '../../src/engine/index.ts';
import { playUntil } from '../engine/boards.js';
import { fillStorage, useEmptyStorage } from '../storage/saves.js';
import { ABOUT_TO_WIN, mount, playMoves, textOf } from '../support/game.js';
import { until } from '../support/until.js';
import { boxesOf, mountHistory, NAME, playToEnd, settle } from './support.js';

const SMALL = 'storage-key="test" size="3" seed="a"';
const movesIn = (history) => history.games.map(({ moves }) => moves);

async function reload({ game }, attributes) {
  await settle();
  game.parentNode.replaceChildren();
  return mountHistory(attributes);
}

describe('the history counts', () => {
  useEmptyStorage();

  it('a lost game once, through undo, a reload, a restart and recover()', async () => {
    let page = await mountHistory(SMALL);
    await playToEnd(page.game);
    page.game.undo();
    await playToEnd(page.game);
    const { gameId: id, score, game } = page.game;
    const record = page.game.save();
    page = await reload(page, SMALL);
    page.game.restart();
    page.game.recover();
    await settle();
    const [{ endedAt }] = page.history.games;
    expect(page.history.games).to.eql([
      { id, record, score, tile: Math.max(...game.cells), moves: game.moves, won: false, endedAt },
    ]);
    expect(Date.now() - endedAt).to.be.within(-10, 60_000);
  });

  it('a win at once, and keeps it as one game after Keep going', async () => {
    const { game, history } = await mountHistory(ABOUT_TO_WIN);
    game.move('left');
    await settle();
    expect(boxesOf(history)).to.include({ Games: '1', Wins: '1', Best: '2,048' });
    game.keepPlaying();
    await playToEnd(game);
    expect(history.games.map(({ won, score }) => [won, score])).to.eql([[true, game.score]]);
    expect(localStorage.length).to.equal(0);
  });

  it('a game given up after ten moves, even after a reload, and as it ends if it is taken up again', async () => {
    let page = await mountHistory();
    playMoves(page.game, 9);
    page.game.restart();
    playMoves(page.game, 10);
    page = await reload(page);
    expect(movesIn(page.history)).to.eql([]);
    page.game.restart();
    await settle();
    expect(movesIn(page.history)).to.eql([10]);
    page.game.recover();
    await playToEnd(page.game);
    expect(movesIn(page.history)).to.eql([page.game.game.moves]);
  });

  it('a lost game as it ended, though a held key undoes most of it', async () => {
    const { game, history } = await mountHistory(SMALL);
    await playToEnd(game);
    const { moves } = game.game;
    while (game.game.moves > 12) game.undo();
    game.restart();
    await settle();
    expect(movesIn(history)).to.eql([moves]);
  });

  it('the games of two elements with one key once each', async () => {
    const pages = [await mountHistory(SMALL), await mountHistory(SMALL)];
    for (const { game } of [...pages, ...pages]) {
      await playToEnd(game);
      game.restart();
    }
    const { history } = await reload(pages[0], SMALL);
    expect(history.games).to.have.length(4);
  });

  it('no game that is only put aside, opened from a record, or replayed', async () => {
    const record = toRecord(playUntil(createGame({ size: 5, seed: 'friend' }), 50));
    const { game, history } = await mountHistory();
    playMoves(game, 20);
    game.size = 5;
    game.load(record);
    game.restart();
    const replayed = await mount(`<game-2048-replay record="${record}" move="20">
      <game-2048><game-2048-history></game-2048-history></game-2048></game-2048-replay>`);
    await until(() => replayed.game.moves === 20);
    replayed.move('left') || replayed.move('up');
    replayed.end();
    await settle();
    expect([history.games, replayed.firstChild.games]).to.eql([[], []]);
  });

  it("no game under another player's key", async () => {
    const { game, history } = await mountHistory(SMALL);
    await playToEnd(game);
    game.storageKey = 'other';
    await settle();
    game.restart();
    await settle();
    expect(history.games).to.eql([]);
    game.storageKey = 'test';
    await settle();
    expect(history.games).to.have.length(1);
  });

  it('a game that the coach played with a mark and no record, even across a reload', async () => {
    let page = await mountHistory(
      SMALL,
      '<game-2048-coach slot="actions" pace="0"></game-2048-coach>',
    );
    page.game.firstChild.playing = true;
    await until(() => page.game.game.moves > 0, 'no move');
    page.game.firstChild.playing = false;
    page = await reload(page, SMALL);
    await playToEnd(page.game);
    expect(textOf(page.history.shadowRoot.querySelector('[part=game]'))).to.include('Auto-play');
    expect(boxesOf(page.history)).to.include({ Best: '0', 'Highest tile': '0' });
  });

  it('what the player achieved alone, whatever the coach makes of the game later', async () => {
    const { game, history } = await mountHistory(
      SMALL,
      '<game-2048-coach slot="actions" pace="0"></game-2048-coach>',
    );
    await playToEnd(game);
    const before = [history.games, boxesOf(history)];
    for (let count = 0; count < 3; count++) game.undo();
    game.firstChild.playing = true;
    const { moves } = game.game;
    await until(() => game.game.moves > moves, 'no move');
    game.end();
    game.restart();
    await settle();
    expect([history.games, boxesOf(history)]).to.eql(before);
  });
});

describe('the history’s store', () => {
  useEmptyStorage();

  it('is not touched by an ordinary move', async () => {
    const { game } = await mountHistory();
    const names = [];
    const note = (name) => names.push(name) && null;
    game.storage = { getItem: note, setItem: note, removeItem: note };
    playMoves(game, 1);
    await settle();
    names.length = 0;
    playMoves(game, 30);
    await settle();
    expect(names).not.to.include(NAME);
  });

  it('may be slow and fail, and loses nothing', async () => {
    const { game, history } = await mountHistory('size="3"');
    const items = new Map();
    let isDown = true;
    const call = (work) => async (name, text) => {
      await new Promise((done) => setTimeout(done));
      if (isDown && name === NAME) throw new Error('Offline');
      return work(name, text) ?? null;
    };
    game.storage = {
      getItem: call((name) => items.get(name)),
      setItem: call((name, text) => items.set(name, text)),
      removeItem: call((name) => items.delete(name)),
    };
    game.storageKey = 'test';
    await until(() => game.move('left') || game.move('right'));
    await playToEnd(game);
    await until(() => textOf(history.shadowRoot).includes('cannot be saved'));
    expect(history.games).to.have.length(1);
    isDown = false;
    game.restart();
    await playToEnd(game);
    await until(() => items.get(NAME)?.match(/"v1\./g)?.length === 2);
    await until(() => !textOf(history.shadowRoot).includes('cannot be saved'));
  });

  it('keeps a text from a later release', async () => {
    localStorage.setItem(NAME, '{"version":2}');
    const { game, history } = await mountHistory(SMALL);
    await playToEnd(game);
    expect([localStorage.getItem(NAME), history.games.length]).to.eql(['{"version":2}', 1]);
  });

  it('gives up replays when a save finds the storage full', async () => {
    const { game, history } = await mountHistory(SMALL);
    await playToEnd(game);
    game.restart();
    await settle();
    const before = localStorage.getItem(NAME).length;
    fillStorage();
    playMoves(game, 15);
    await until(() => history.games.at(-1).record === null);
    await settle();
    expect(history.games.at(-1).score).to.be.above(0);
    expect(localStorage.getItem(NAME).length).to.be.below(before);
  });
});
