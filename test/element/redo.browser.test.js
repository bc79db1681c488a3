import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { ABOUT_TO_WIN, hear, listen, mountFocused, playMoves } from '../support/game.js';
import { pressWith } from '../support/input.js';

async function mountPlayed(moves, attributes = '') {
  const element = await mountFocused(`size="8" seed="1" ${attributes}`);
  playMoves(element, moves);
  return element;
}

describe('redo', () => {
  it('brings back every undone move, across checkpoints', async () => {
    const element = await mountPlayed(300);
    const { cells, score } = element.game;
    expect([element.canUndo, element.canRedo, element.redo()]).to.eql([true, false, false]);
    while (element.undo());
    expect([element.canUndo, element.canRedo]).to.eql([false, true]);
    while (element.redo());
    expect(element.game).to.deep.include({ cells, score, moves: 300, undos: 300 });
  });

  it('is an ordinary move, and refunds no undo', async () => {
    const element = await mountPlayed(1, 'max-undos="1"');
    element.undo();
    const events = listen(element, ['gamechange']);
    element.redo();
    expect(events[0]).to.include({ cause: 'move', source: 'api', direction: 'left' });
    expect(element.canUndo).to.equal(false);
  });

  it('does not win a second time', async () => {
    const element = await mountFocused(ABOUT_TO_WIN);
    const events = listen(element, ['win']);
    for (const method of ['move', 'undo', 'redo']) element[method]('left');
    expect([events.length, element.status, element.score]).to.eql([1, 'playing', 2048]);
  });

  const forgetters = {
    'another move': (element) => playMoves(element, 1),
    'a restart': (element) => element.restart(),
    'a loaded record': (element) => element.load(element.save()),
    'a change of size': (element) => (element.size = 5),
  };
  for (const [what, forget] of Object.entries(forgetters)) {
    it(`is forgotten after ${what}`, async () => {
      const element = await mountPlayed(5);
      element.undo();
      element.undo();
      forget(element);
      expect([element.canRedo, element.redo()]).to.eql([false, false]);
    });
  }

  it('outlasts a blocked move and a change of colour', async () => {
    const element = await mountFocused('seed="1" position="2 0 / 4 0"');
    element.move('right');
    element.undo();
    expect([element.move('left'), Object.assign(element, { hue: 9 }).redo()]).to.eql([false, true]);
  });

  it('is on Ctrl+Y and Ctrl+Shift+Z, and says when there is none', async () => {
    const element = await mountPlayed(5);
    for (const key of ['z', 'z', 'y']) await pressWith('Control', key);
    expect(element.game.moves).to.equal(4);
    await sendKeys({ down: 'Shift' });
    await pressWith('Control', 'Z');
    await sendKeys({ up: 'Shift' });
    expect(element.game.moves).to.equal(5);
    await pressWith('Control', 'y');
    await hear(element, /Cannot redo/);
  });
});
