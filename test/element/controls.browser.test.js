import { expect } from '@open-wc/testing';
import {
  ABOUT_TO_WIN,
  boxOf,
  button,
  drawnCells,
  fastForward,
  focusIn,
  isInside,
  listen,
  mount,
  mountFocused,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  overlap,
  panelText,
  part,
  textNodesOf,
  textOf,
} from '../support/game.js';
import { click, drag, itWithTouch, keysTakenDuring, press, touch } from '../support/input.js';

const ARROWS = ['Left', 'Up', 'Right', 'Down'];
const scoresOf = (element) => ['score', 'best'].map((name) => textOf(part(element, name)));

describe('the header', () => {
  it('shows the score, the best score, Undo and New game, above the board', async () => {
    const element = await mountGame();
    const header = part(element, 'header');
    const texts = textNodesOf(header).map(textOf);
    expect(texts).to.eql(['Score', '0', 'Best', '0', 'Undo', 'New game']);
    expect(boxOf(header).bottom).to.be.at.most(boxOf(part(element, 'board')).top);
  });

  it('follows the score, and keeps the best through a new game', async () => {
    const element = await moveLeft(await mountGame('position="512 512 / 0 0" target="none"'));
    expect(scoresOf(element)).to.eql(['Score 1,024', 'Best 1,024']);
    await click(button(element, 'New game'));
    expect(scoresOf(element)).to.eql(['Score 0', 'Best 1,024']);
  });
});

describe('arrows', () => {
  it('makes one move for a click on each button', async () => {
    const element = await mountGame(`${OPEN_BOARD} arrows style="width: 300px"`);
    const events = listen(element, ['gamechange']);
    for (const name of ARROWS) await click(button(element, name));
    expect(events.map(({ direction, source }) => `${direction} ${source}`)).to.eql(
      ARROWS.map((name) => `${name.toLowerCase()} user`),
    );
  });

  itWithTouch('makes one move for each of several quick taps', async () => {
    const element = await mountGame(`${OPEN_BOARD} arrows style="width: 300px"`);
    for (const name of ARROWS) await touch(button(element, name));
    await fastForward(element);
    expect(element.game.moves).to.equal(4);
  });

  it('has four buttons of one size, 44 px or more, at every width', async () => {
    const element = await mountGame('arrows');
    for (let width = 160; width <= 440; width += 5) {
      element.style.width = `${width}px`;
      const boxes = ARROWS.map((name) => boxOf(button(element, name)));
      for (const box of boxes) {
        expect(Math.min(box.width, box.height), `at ${width}`).to.be.at.least(44);
        expect(box.width, `at ${width}`).to.be.closeTo(boxes[0].width, 1);
        expect(isInside(box, boxOf(element)), `inside at ${width}`).to.equal(true);
        expect(overlap(box, boxOf(part(element, 'board')))).to.equal(false);
      }
    }
  });

  it('keeps Left on the left on a right-to-left page', async () => {
    const element = await mountGame('arrows dir="rtl"');
    expect(boxOf(button(element, 'Left')).x).to.be.below(boxOf(button(element, 'Right')).x);
  });

  it('takes no room when it is off, and a screen reader can still press them', async () => {
    const element = await mountGame(OPEN_BOARD);
    expect(boxOf(element).bottom).to.be.closeTo(boxOf(part(element, 'board')).bottom, 1);
    expect(button(element, 'Left').checkVisibility({ visibilityProperty: true })).to.equal(true);
    button(element, 'Left').click();
    expect(element.game.moves).to.equal(1);
  });
});

describe('bare', () => {
  it('is the board alone', async () => {
    const element = await mountGame('bare');
    expect(isInside(boxOf(element), boxOf(part(element, 'board')))).to.equal(true);
    for (const name of ['header', 'score', 'best']) expect(!!part(element, name)).to.equal(false);
    expect(!!button(element, 'New game')).to.equal(false);
  });

  it('still plays, and still shows a panel', async () => {
    const element = await mountFocused(`bare ${ABOUT_TO_WIN}`);
    await press('ArrowLeft');
    expect(panelText(element)).to.include('You win!');
  });

  it('still shows slotted actions, clear of the board', async () => {
    const element = await mount('<game-2048 bare><button slot="actions">Hint</button></game-2048>');
    const box = boxOf(element.firstChild);
    expect(box.height).to.be.above(0);
    expect(isInside(box, boxOf(element))).to.equal(true);
    expect(overlap(box, boxOf(part(element, 'board')))).to.equal(false);
  });

  it('can be switched in play, with the same game and the same focus', async () => {
    const element = await moveLeft(await mountFocused(OPEN_BOARD));
    const { game } = element;
    for (const bare of [true, false]) {
      element.bare = bare;
      await element.updateComplete;
      expect(!part(element, 'header')).to.equal(bare);
      expect(drawnCells(element)).to.eql(game.cells);
      expect(focusIn(element)).to.equal('board');
    }
  });
});

describe('disabled', () => {
  it('takes no key, swipe or click', async () => {
    const element = await moveLeft(await mountFocused(`${OPEN_BOARD} arrows style="width: 300px"`));
    const events = listen(element);
    element.disabled = true;
    expect(await keysTakenDuring(() => press('ArrowUp', 'd'))).to.eql([]);
    await drag(part(element, 'board'), [0, 40]);
    for (const name of ['Undo', 'New game', 'Up']) await click(button(element, name));
    expect(events).to.eql([]);
  });

  it('takes no answer to a panel', async () => {
    const element = await moveLeft(await mountFocused(ABOUT_TO_WIN));
    element.disabled = true;
    await press('Enter');
    await click(button(element, 'Keep going'));
    expect(element.status).to.equal('won');
  });

  it('still draws what the methods do', async () => {
    const element = await moveLeft(await mountGame(`${OPEN_BOARD} disabled`));
    expect(element.game.moves).to.equal(1);
    expect(drawnCells(element)).to.eql(element.game.cells);
  });

  it('is passed over by Tab', async () => {
    const element = await mount('<input><game-2048 disabled arrows></game-2048><input id="next">');
    element.previousSibling.focus();
    await press('Tab');
    expect(document.activeElement.id).to.equal('next');
  });

  it('takes input again as soon as it is enabled', async () => {
    const element = await mountGame(`${OPEN_BOARD} disabled`);
    element.disabled = false;
    element.focus();
    await press('ArrowLeft');
    await drag(part(element, 'board'), [0, -40]);
    expect(element.game.moves).to.equal(2);
  });
});
