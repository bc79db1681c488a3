import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { mountSaved, useEmptyStorage } from '../storage/saves.js';
import { button, fastForward, listen, playMoves } from '../support/game.js';
import { itWithTouch, press, pressWith, touch } from '../support/input.js';

const GAME = 'size="6" seed="1"';
const offerIn = (element) => button(element, 'Back to last game');

/** Plays 40 moves, and undoes some of them. Gives the element, and the board before the undos. */
async function undoAfterPlay(undos, attributes = '') {
  const element = await mountSaved(`${GAME} ${attributes}`);
  playMoves(element, 40);
  const { cells } = element.game;
  for (let undone = 0; undone < undos; undone++) element.undo();
  await fastForward(element);
  return { element, cells };
}

async function reload(element, attributes = '') {
  element.remove();
  const next = await mountSaved(`${GAME} ${attributes}`);
  await fastForward(next);
  return next;
}

describe('ten or more undone moves', () => {
  useEmptyStorage();

  it('come back by keys, after a held Ctrl+Z and an arrow', async () => {
    const { element, cells } = await undoAfterPlay(0);
    element.focus();
    await sendKeys({ down: 'Control' });
    await press(...Array(42).fill('z'));
    await sendKeys({ up: 'Control' });
    await press('ArrowUp');
    expect([element.game.moves, element.canRedo]).to.eql([1, false]);
    await press('Tab', 'Enter');
    expect(element.game).to.deep.include({ cells, moves: 40, undos: 40 });
  });

  itWithTouch('come back by a tap, after another move and a reload', async () => {
    const { element, cells } = await undoAfterPlay(15);
    element.move('up') || element.move('right');
    const reloaded = await reload(element);
    await touch(offerIn(reloaded));
    expect([reloaded.game.cells, reloaded.gameId]).to.eql([cells, element.gameId]);
  });

  it('can be redone after a reload, and then leave nothing to recover', async () => {
    const { element, cells } = await undoAfterPlay(40);
    const reloaded = await reload(element);
    reloaded.focus();
    await pressWith('Control', 'y');
    expect(reloaded.game.moves).to.equal(1);
    while (reloaded.redo());
    expect([reloaded.game.cells, reloaded.canRecover]).to.eql([cells, false]);
  });

  it('outlast a restart from the middle of the game', async () => {
    const { element, cells } = await undoAfterPlay(20);
    element.restart();
    expect(element.recover() && element.game.cells).to.eql(cells);
  });

  for (const back of ['recover', 'redo']) {
    it(`push out no game that was replaced before, which is next after ${back}`, async () => {
      const { element, cells } = await undoAfterPlay(0);
      element.restart();
      playMoves(element, 12);
      while (element.undo());
      const reloaded = await reload(element);
      while (reloaded.game.moves < 12) reloaded[back]();
      expect(reloaded.recover() && reloaded.game).to.deep.include({ cells, moves: 40 });
      expect(reloaded.recover() && reloaded.game.moves).to.equal(12);
    });
  }

  it('do not win a second time', async () => {
    const element = await mountSaved(
      'position="4 4 0 0 / 2 0 0 0 / 0 0 0 0" target="8" spawn-tiles="0"',
    );
    const events = listen(element, ['win']);
    for (let move = 0; move < 10; move++) element.move(move % 2 ? 'up' : 'down');
    while (element.undo());
    element.move('left');
    expect([element.recover(), element.game.moves, element.move('left')]).to.eql([true, 10, true]);
    expect([events.length, element.score]).to.eql([1, 8]);
  });

  it('give back neither an undo nor an ending', async () => {
    const { element } = await undoAfterPlay(12, 'max-undos="12"');
    expect([element.recover(), element.game.moves, element.canUndo]).to.eql([true, 40, false]);
    element.end();
    expect([element.recover(), element.game.ending]).to.eql([true, 'ended']);
  });

  it('are offered from the tenth undo on', async () => {
    const { element } = await undoAfterPlay(9);
    expect([element.canRecover, !!offerIn(element)]).to.eql([false, false]);
    element.undo();
    await element.updateComplete;
    expect([element.canRecover, !!offerIn(element)]).to.eql([true, true]);
  });
});
