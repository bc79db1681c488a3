import { expect } from '@open-wc/testing';
import { atRest, button, drawnCells, mountGame, part, playMoves } from '../support/game.js';
import { click, pressWith } from '../support/input.js';

function undoAll(element) {
  let undone = 0;
  while (element.undo()) undone++;
  return undone;
}

describe('undo', () => {
  const ways = {
    'the method': (element) => element.undo(),
    'the button': (element) => click(part(element, 'undo')),
    'Ctrl+Z': () => pressWith('Control', 'z'),
    'Cmd+Z': () => pressWith('Meta', 'z'),
  };
  for (const [name, undo] of Object.entries(ways)) {
    it(`by ${name} leads out of a lost game`, async () => {
      const element = await mountGame('position="0 8 16 32 / 4 2 4 64 / 2 4 2 4 / 4 2 4 2"');
      const { cells } = element.game;
      element.focus();
      element.move('left');
      await element.updateComplete;
      expect(element.matches(':state(over)')).to.equal(true);
      await undo(element);
      await atRest(element);
      expect(drawnCells(element)).to.deep.equal(cells);
      expect([part(element, 'panel'), element.matches(':state(over)')]).to.deep.equal([
        null,
        false,
      ]);
    });

    it(`by ${name} stops at max-undos`, async () => {
      const element = await mountGame('max-undos="1"');
      element.focus();
      playMoves(element, 5);
      await undo(element);
      await undo(element);
      expect(element.game.moves).to.equal(4);
    });
  }

  it('goes back to the first move, from where the same moves deal the same tiles', async () => {
    const element = await mountGame('size="6" target="none"');
    const start = element.game.cells;
    playMoves(element, 300);
    const { cells, score } = element.game;
    expect(undoAll(element)).to.equal(300);
    expect(element.game).to.deep.include({ cells: start, score: 0 });
    playMoves(element, 300);
    expect(element.game).to.deep.include({ cells, score });
  });

  it('takes back a winning move and its panel, but not the win', async () => {
    const element = await mountGame('position="4 4 / 0 0"');
    element.move('left');
    element.undo();
    await element.updateComplete;
    expect(element.game).to.include({ status: 'playing', won: true, score: 0 });
    expect([part(element, 'panel'), element.matches(':state(won)')]).to.deep.equal([null, true]);
  });
});

describe('max-undos', () => {
  it('counts over the whole game, and a new game refills it', async () => {
    const element = await mountGame('max-undos="2"');
    expect(element.undo()).to.equal(false);
    playMoves(element, 5);
    element.undo();
    playMoves(element, 5);
    expect(undoAll(element)).to.equal(1);
    element.restart();
    playMoves(element, 5);
    expect(undoAll(element)).to.equal(2);
  });

  it('applies to the running game', async () => {
    const element = await mountGame('max-undos="2"');
    playMoves(element, 10);
    undoAll(element);
    element.maxUndos = 3;
    expect(undoAll(element)).to.equal(1);
    element.maxUndos = null;
    expect(undoAll(element)).to.equal(7);
  });

  it('is not refilled by saving and loading', async () => {
    const element = await mountGame('max-undos="2"');
    playMoves(element, 10);
    element.undo();
    element.load(element.save());
    expect(undoAll(element)).to.equal(1);
  });

  it('removes the button at 0', async () => {
    const element = await mountGame('max-undos="0"');
    playMoves(element, 1);
    expect([button(element, 'Undo'), element.undo()]).to.deep.equal([undefined, false]);
  });
});
