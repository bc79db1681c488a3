import { expect } from '@open-wc/testing';
import {
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  boxOf,
  fastForward,
  hear,
  listen,
  mount,
  mountAsking,
  mountFocused,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  part,
  parts,
  playMoves,
} from '../support/game.js';
import { click, drag, itWithTouch, keysTakenDuring, press, touch } from '../support/input.js';

describe('panels="none"', () => {
  for (const [attributes, status, words] of [
    [ABOUT_TO_WIN, 'won', /You win!/],
    [ABOUT_TO_LOSE, 'over', /Game over/],
  ]) {
    it(`draws nothing for a game that is ${status}, speaks it, and leaves Enter to the page`, async () => {
      const element = await mountFocused(`${attributes} panels="none"`);
      const events = listen(element, ['win', 'gameover']);
      // A best score takes the intro away, which also makes the cells shrink.
      await fastForward(Object.assign(element, { best: 1 }));
      const cell = boxOf(part(element, 'cell')).toJSON();
      await press('ArrowLeft');
      expect(await hear(element, words)).not.to.include('Enter');
      await fastForward(element);
      expect([...parts(element, 'panel'), ...parts(element, 'confetti')]).to.eql([]);
      expect(boxOf(part(element, 'cell')).toJSON()).to.eql(cell);
      expect(await keysTakenDuring(() => press('Enter'))).to.eql([]);
      expect([element.press('confirm'), element.status, events.length]).to.eql([false, status, 1]);
    });
  }

  it('restarts without a question, and the game can be had back', async () => {
    const element = await mountGame('seed="1" panels="none"');
    playMoves(element, 20);
    await click(part(element, 'restart'));
    expect([element.game.moves, element.recover(), element.game.moves]).to.eql([0, true, 20]);
  });

  it('closes a question that is open, and shows a win that waits when it is taken off', async () => {
    const asking = await mountAsking();
    asking.panels = 'none';
    await asking.updateComplete;
    expect([part(asking, 'panel'), asking.press('cancel')]).to.eql([null, false]);

    const won = await moveLeft(await mountGame(`${ABOUT_TO_WIN} panels="none"`));
    won.panels = null;
    await won.updateComplete;
    expect(parts(won, 'panel')).to.have.length(1);
  });
});

describe('the board slot', () => {
  const mountCovered = (attributes, content = '<div slot="board">Go!</div>') =>
    mount(`<game-2048 ${attributes}>${content}</game-2048>`);

  function expectOverCells(element) {
    const [content, cells] = [element.firstElementChild, part(element, 'cell').ownerSVGElement].map(
      boxOf,
    );
    for (const side of ['x', 'y', 'width', 'height'])
      expect(content[side], side).to.be.closeTo(cells[side], 1);
  }

  it('lies exactly over the cells, in any box, and while a panel shows', async () => {
    for (const style of ['', 'width: 700px; height: 300px', 'width: 200px; height: 500px']) {
      const element = await mountCovered(`${ABOUT_TO_LOSE} style="${style}"`);
      await fastForward(element);
      expectOverCells(element);
      expectOverCells(await moveLeft(element));
    }
  });

  for (const [test, swipe] of [
    [it, drag],
    [itWithTouch, touch],
  ]) {
    test(`lets a swipe by ${swipe.name} through`, async () => {
      const element = await mountCovered(OPEN_BOARD);
      await swipe(element.firstElementChild, [20, 0], [40, 0]);
      expect(element.game.moves).to.equal(1);
    });
  }

  it("takes a click where the page asks for one, as on a panel of the page's own", async () => {
    const content =
      '<button slot="board" style="pointer-events: auto; margin: auto">Again</button>';
    const element = await moveLeft(await mountCovered(`${ABOUT_TO_LOSE} panels="none"`, content));
    element.firstElementChild.onclick = () => element.restart();
    await click(element.firstElementChild);
    expect(element.status).to.equal('playing');
  });
});

describe('merges and spawns', () => {
  it('account for every tile and every point of a game', async () => {
    const element = await mountGame('seed="7" size="5x4" target="none"');
    const events = listen(element, ['gamechange']);
    let before = element.game;
    playMoves(element, 150);
    const sumOf = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
    const valuesOf = (tiles) => tiles.map(({ value }) => value);
    const countOf = ({ cells }) => cells.filter(Boolean).length;
    expect(events).to.have.length(150);
    for (const { game, merges, spawns } of events) {
      for (const { cell, value } of [...merges, ...spawns])
        expect(game.cells[cell]).to.equal(value);
      expect(sumOf(valuesOf(merges))).to.equal(game.score - before.score);
      expect(sumOf(valuesOf(spawns))).to.equal(sumOf(game.cells) - sumOf(before.cells));
      expect(spawns.length - merges.length).to.equal(countOf(game) - countOf(before));
      before = game;
    }
  });

  it('come with a redo, and not with an undo', async () => {
    const element = await moveLeft(await mountGame('position="2 2 0 / 4 4 0" target="none"'));
    const events = listen(element, ['gamechange']);
    element.undo();
    element.redo();
    expect(events.map(({ merges }) => merges)).to.eql([
      undefined,
      [
        { cell: 0, value: 4 },
        { cell: 3, value: 8 },
      ],
    ]);
  });
});
