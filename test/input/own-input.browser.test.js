// What the page around a game hears. test/guest tries the same inside real libraries.
import { aTimeout, expect, nextFrame } from '@open-wc/testing';
import { restore, stub } from 'sinon';
import {
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  button,
  fastForward,
  mount,
  mountFocused,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  part,
  parts,
} from '../support/game.js';
import { click, drag, hasTouch, itInChromium, press, touch } from '../support/input.js';
import { until } from '../support/until.js';

const KEYS = ['keydown', 'keypress', 'keyup'];
const GESTURES = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'touchstart', 'touchend'];
const LONG_PAGE = '<div style="height: 3000px"></div>';

let listening;
beforeEach(() => {
  listening = new AbortController();
});
afterEach(() => {
  listening.abort();
  restore();
  scrollTo(0, 0);
});

/** A live list of what reaches the target, such as `keydown x` or `click`. */
function heardAt(target, types) {
  const heard = [];
  const note = ({ type, key }) => {
    // Only WebKit gives Escape a `keypress`.
    if (type !== 'keypress' || key !== 'Escape') heard.push(key ? `${type} ${key}` : type);
  };
  for (const type of types) target.addEventListener(type, note, { signal: listening.signal });
  return heard;
}

async function afterPaint() {
  for (let frame = 0; frame < 3; frame++) await nextFrame();
}

describe('a key', () => {
  const places = { body: document.body, document, window };
  for (const [name, target] of Object.entries(places)) {
    it(`that the game uses does not reach the ${name}, down or up, and others do`, async () => {
      const heard = heardAt(target, KEYS);
      const element = await mountFocused(OPEN_BOARD);
      await press('ArrowLeft', 's', 'b', 'Escape');
      expect([element.game.moves, heard]).to.eql([2, ['keydown Escape', 'keyup Escape']]);
    });

    it(`from the page comes to the game before a hotkey on the ${name}`, async () => {
      const heard = heardAt(target, KEYS);
      const element = await mount(
        `<button>Menu</button><game-2048 keyboard="page" ${OPEN_BOARD}></game-2048>`,
      );
      await press('ArrowLeft');
      element.previousSibling.focus();
      await press('s', 'Escape');
      expect([element.game.moves, heard]).to.eql([2, ['keydown Escape', 'keyup Escape']]);
    });
  }

  it('from the page is left to a focused control that cancels it', async () => {
    const element = await mount(
      `<p><button>Next</button></p><game-2048 keyboard="page" ${OPEN_BOARD}></game-2048>`,
    );
    element.previousSibling.addEventListener('keydown', (event) => event.preventDefault());
    element.previousSibling.firstChild.focus();
    await press('ArrowLeft');
    expect(element.game.moves).to.equal(0);
  });

  it('that a script sends to the document or the body still plays', async () => {
    const element = await mountGame(`keyboard="page" ${OPEN_BOARD}`);
    document.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft' }));
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp', bubbles: true }));
    expect(element.game.moves).to.equal(2);
  });

  it('is still heard on the element itself', async () => {
    const element = await mountFocused(OPEN_BOARD);
    const heard = heardAt(element, ['keydown', 'keyup']);
    await press('ArrowLeft');
    expect(heard).to.eql(['keydown ArrowLeft', 'keyup ArrowLeft']);
  });

  it("that presses one of the game's buttons goes no further", async () => {
    const element = await mountGame(`arrows ${OPEN_BOARD}`);
    const heard = heardAt(document, KEYS);
    button(element, 'Left').focus();
    await press('Space');
    button(element, 'Right').focus();
    await press('Enter');
    expect([element.game.moves, heard]).to.eql([2, []]);
  });

  it('Space on the board scrolls nothing, and the page still hears it', async () => {
    const element = await mount(`<game-2048></game-2048>${LONG_PAGE}`);
    const heard = heardAt(document, ['keydown']);
    element.focus();
    await press('Space');
    await aTimeout(200);
    expect([scrollY, heard]).to.eql([0, ['keydown  ']]);
  });

  it('plays while the browser may still be scrolling to the focus, and no longer', async () => {
    const element = await mount(`${LONG_PAGE}<game-2048 ${OPEN_BOARD}></game-2048>`);
    const now = stub(performance, 'now').returns(10_000);
    element.focus({ preventScroll: true });
    await afterPaint();
    await press('a');
    now.returns(10_600);
    await press('s');
    expect(element.game.moves).to.equal(1);
  });

  const departures = { 'slid away': 'margin-left: -2000px', 'faded out': 'opacity: 0' };
  for (const [name, style] of Object.entries(departures)) {
    it(`is the page's while a game that has the focus has ${name}`, async () => {
      const element = await mountFocused(OPEN_BOARD);
      const heard = heardAt(document, ['keydown']);
      await afterPaint();
      await click(part(element, 'board'));
      element.parentNode.style = style;
      await afterPaint();
      await press('w');
      element.parentNode.style = '';
      await afterPaint();
      await press('a');
      expect([element.game.moves, heard]).to.eql([1, ['keydown w']]);
    });
  }

  for (const style of ['display: contents', 'opacity: 0']) {
    it(`plays a game that has ${style} itself`, async () => {
      const element = await mountFocused(`${OPEN_BOARD} style="${style}"`);
      await afterPaint();
      await press('ArrowLeft');
      expect(element.game.moves).to.equal(1);
    });
  }
});

for (const [device, swipe] of Object.entries({ mouse: drag, finger: touch })) {
  (device === 'mouse' || hasTouch ? describe : describe.skip)(`a ${device}`, () => {
    // This comes first, because Chromium takes a tap straight after a flick as the end of the flick.
    it('that taps the board is heard as a click', async () => {
      const element = await mountGame(OPEN_BOARD);
      const heard = heardAt(document, ['click']);
      await swipe(part(element, 'board'));
      await until(() => heard.length, 'no click');
      expect(heard).to.eql(['click']);
    });

    it('that swipes is heard on the element, and not around it, even as a click', async () => {
      const element = await mountGame(OPEN_BOARD);
      const around = heardAt(element.parentNode, [...GESTURES, 'touchmove', 'click']);
      const own = heardAt(element, ['pointerdown', 'pointerup']);
      await swipe(part(element, 'board'), [-20, 0], [-60, 0]);
      await afterPaint();
      expect([element.game.moves, around, own]).to.eql([1, [], ['pointerdown', 'pointerup']]);
    });

    it('on the header, or on a disabled board, is heard after a swipe too', async () => {
      const element = await mountGame(OPEN_BOARD);
      await swipe(part(element, 'board'), [-60, 0]);
      await afterPaint();
      const heard = heardAt(document, ['pointerdown', 'pointerup']);
      await swipe(part(element, 'score'));
      element.disabled = true;
      await swipe(part(element, 'board'));
      await afterPaint();
      expect(heard).to.eql(['pointerdown', 'pointerup', 'pointerdown', 'pointerup']);
    });
  });
}

describe('one swipe too many', () => {
  for (const [name, attributes] of Object.entries({ win: ABOUT_TO_WIN, loss: ABOUT_TO_LOSE })) {
    itInChromium(`after a ${name} scrolls nothing, and reaches nothing`, async () => {
      const element = await mount(
        `<div style="height: 550px; overflow: auto"><game-2048 ${attributes}></game-2048>${LONG_PAGE}</div>`,
      );
      // The moment lasts as long as the driver needs.
      const now = performance.now();
      stub(performance, 'now').returns(now);
      await moveLeft(element);
      await afterPaint();
      const heard = heardAt(document, GESTURES);
      await touch(parts(element, 'cell')[12], [0, -30], [0, -60], [0, -120]);
      await afterPaint();
      expect([element.parentNode.scrollTop, heard]).to.eql([0, []]);
    });
  }
});

describe('the focus ring', () => {
  it('stays away after a click where focus() takes no options, and is back after Tab', async () => {
    const { focus } = HTMLElement.prototype;
    const element = await mount(`<input /><game-2048 bare ${OPEN_BOARD}></game-2048>`);
    const board = part(element, 'board');
    board.focus = () => focus.call(board);
    const hasRing = () => getComputedStyle(board).outlineStyle !== 'none';
    element.previousSibling.focus();
    await drag(board, [-40, 0]);
    await fastForward(element);
    expect(hasRing()).to.equal(false);
    await click(element.previousSibling);
    await press('Tab');
    expect(hasRing()).to.equal(true);
  });
});
