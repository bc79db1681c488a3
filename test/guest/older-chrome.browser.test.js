// Two habits of Chrome 105, which the real Firefox 110 of the full run does not have.
import { expect } from '@open-wc/testing';
import { restore, stub } from 'sinon';
import { ABOUT_TO_WIN, mountGame, moveLeft, panelText, part } from '../support/game.js';
import { drag, isChromium, press } from '../support/input.js';

(isChromium ? describe : describe.skip)('in an older Chrome', () => {
  afterEach(() => restore());

  it('a game is won, though its custom states are refused', async () => {
    const add = stub(CustomStateSet.prototype, 'add').throws(new DOMException('', 'SyntaxError'));
    const element = await moveLeft(await mountGame(ABOUT_TO_WIN));
    expect(add.calledWith('won')).to.equal(true);
    expect(panelText(element)).to.include('You win!');
  });

  it('a swipe draws no focus ring, though `focusVisible` is ignored', async () => {
    stub(HTMLElement.prototype, 'focus').callsFake(function ({ preventScroll } = {}) {
      HTMLElement.prototype.focus.wrappedMethod.call(this, { preventScroll });
    });
    const board = part(await mountGame(ABOUT_TO_WIN), 'board');
    // After a key, the browser shows a ring for a focus that a script gives.
    await press('x');
    await drag(board, [0, 40]);
    expect(board.matches(':focus-visible')).to.equal(true);
    expect(getComputedStyle(board).outlineStyle).to.equal('none');
  });
});
