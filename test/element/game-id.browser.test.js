import { expect } from '@open-wc/testing';
import { FakeStore } from '../storage/fake-store.js';
import { mountSaved, useEmptyStorage } from '../storage/saves.js';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_LOSE, listen, mountGame, playMoves } from '../support/game.js';

describe('gameId', () => {
  useEmptyStorage();

  it('is new for each game, even with the same seed, and is not in the record', async () => {
    const [element, other] = [await mountGame('seed="1"'), await mountGame('seed="1"')];
    const ids = [element.gameId, other.gameId];
    element.restart();
    ids.push(element.gameId);
    expect(element.save()).to.equal(other.save());
    playMoves(other, 3);
    element.load(other.save());
    ids.push(element.gameId, Object.assign(element, { size: 5 }).gameId);
    expect(new Set(ids).size).to.equal(5);
    expect(ids.join(' ')).to.match(/^\w+( \w+){4}$/);
    expect(() => (element.gameId = 'mine')).to.throw(TypeError);
  });

  it('stays through moves, undo, a first key, a reload, another tab and recover()', async () => {
    const store = new FakeStore();
    const element = await mountGame('seed="1"');
    const { gameId } = element;
    playMoves(element, 12);
    element.undo();
    element.load(element.save());
    playMoves(element, 1);
    Object.assign(element, { storage: store.connect(), storageKey: 'test' });
    expect([element.gameId, store.reader({ seed: 1 }).gameId]).to.eql([gameId, gameId]);

    element.restart();
    const reader = store.reader({ seed: 1 });
    expect(reader.gameId).to.equal(element.gameId).and.not.equal(gameId);
    expect(reader.recover() && reader.gameId).to.equal(gameId);
  });

  it('stays through a reload before the first move', async () => {
    const element = await mountSaved('seed="1"');
    element.remove();
    expect((await mountSaved('seed="1"')).gameId).to.equal(element.gameId);
  });

  it('is new for a record of the start, which is another try', async () => {
    const element = await mountGame('seed="1"');
    const [{ gameId }, start] = [element, element.save()];
    playMoves(element, 3);
    element.load(start);
    expect(element.gameId).not.to.equal(gameId);
  });

  it('belongs to one ending, even if that came to a record of the running game', async () => {
    const element = await mountGame();
    playMoves(element, 15);
    element.load(element.save());
    element.end();
    expect([element.recover(), element.game.ending]).to.eql([true, 'ended']);
  });

  it('tells a page that two losses are one game', async () => {
    const element = await mountGame(ABOUT_TO_LOSE);
    const events = listen(element, ['gameover']);
    for (const method of ['move', 'undo', 'move', 'restart', 'move']) element[method]('left');
    const [first, second, third] = events.map(({ id }) => id);
    expect([second, third]).to.eql([first, element.gameId]);
    expect(third).not.to.equal(first);
  });

  it('is in each event as it was then, even if a listener restarts', async () => {
    const element = await mountGame(ABOUT_TO_DO_BOTH);
    const { gameId } = element;
    const events = listen(element, ['gamechange', 'win', 'gameover']);
    element.addEventListener('win', () => element.restart());
    element.move('left');
    expect(events.map(({ id }) => id)).to.eql([gameId, gameId, gameId, element.gameId]);
  });
});
