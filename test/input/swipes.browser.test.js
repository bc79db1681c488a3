import { aTimeout, expect, nextFrame } from '@open-wc/testing';
import { resetMouse, sendMouse } from '@web/test-runner-commands';
import {
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  boxOf,
  button,
  centreOf,
  fastForward,
  focusIn,
  listen,
  mount,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  part,
  parts,
} from '../support/game.js';
import {
  click,
  devtools,
  drag,
  hasTouch,
  itInChromium,
  itOutsideWebKit,
  touch,
} from '../support/input.js';
import { until } from '../support/until.js';

const LONG_PAGE = '<div style="height: 3000px"></div>';

/** An open board at rest, and a function that gives the directions moved so far. */
async function mountBoard(markup = `<game-2048 ${OPEN_BOARD}></game-2048>`) {
  const element = await mount(markup);
  await fastForward(element);
  const events = listen(element, ['gamechange']);
  const moved = () => events.map(({ direction }) => direction);
  return { element, board: part(element, 'board'), moved };
}

/** A stand-in for a node, for a gesture that starts at a point. */
const pointAt = (left, top) => ({
  getBoundingClientRect: () => ({ left, top, width: 0, height: 0 }),
});

/** Touch input can arrive a frame after the driver has sent it. */
async function swipeFinger(node, ...offsets) {
  await touch(node, ...offsets);
  await nextFrame();
}

for (const [device, swipe] of Object.entries({ mouse: drag, finger: swipeFinger })) {
  (device === 'mouse' || hasTouch ? describe : describe.skip)(`a swipe by ${device}`, () => {
    it('moves along the larger axis', async () => {
      const { board, moved } = await mountBoard();
      await swipe(board, [-40, 25]);
      await swipe(board, [25, -40]);
      await swipe(board, [40, -25]);
      await swipe(board, [-25, 40]);
      expect(moved()).to.eql(['left', 'up', 'right', 'down']);
    });

    it('can start on a tile, on its text or in a gap, and scrolls nothing', async () => {
      const { element, board, moved } = await mountBoard(
        `<game-2048 ${OPEN_BOARD}></game-2048>${LONG_PAGE}`,
      );
      const { left, top } = boxOf(part(element, 'tile'));
      const starts = [pointAt(left + 12, top + 12), pointAt(...centreOf(part(element, 'label')))];
      for (const start of [...starts, board]) {
        await swipe(start, [0, -30], [0, -90]);
        element.restart();
        await fastForward(element);
      }
      expect(moved().filter(Boolean)).to.eql(['up', 'up', 'up']);
      expect(scrollY).to.equal(0);
    });

    it('is no move up to 10 px, and a move from 11', async () => {
      const { board, moved } = await mountBoard();
      await swipe(board, [4, 0], [-4, 3], [0, -4]);
      await swipe(board, [10, 0]);
      expect(moved()).to.eql([]);
      await swipe(board, [11, 0]);
      expect(moved()).to.eql(['right']);
    });

    it('is one move however long it is, and wherever it turns', async () => {
      const { board, moved } = await mountBoard();
      await swipe(board, [30, 0], [120, 0], [120, 120], [-100, 120], [400, 0]);
      expect(moved()).to.eql(['right']);
    });

    it('can leave the board at once', async () => {
      const { board, moved } = await mountBoard();
      const { right, top } = boxOf(board);
      await swipe(pointAt(right - 3, top + 100), [60, 0]);
      expect(moved()).to.eql(['right']);
    });

    it('focuses the board, as a tap does', async () => {
      const { element, board } = await mountBoard();
      await swipe(board);
      expect(focusIn(element)).to.equal('board');
      element.blur();
      await swipe(board, [40, 0]);
      expect(focusIn(element)).to.equal('board');
    });

    it('is no move when it starts on the header', async () => {
      const { element, moved } = await mountBoard();
      await swipe(part(element, 'score'), [0, 30], [0, 150]);
      expect(moved()).to.eql([]);
    });

    it('does not press the button that a winning swipe ends on', async () => {
      const { element, board } = await mountBoard(
        `<game-2048 ${ABOUT_TO_WIN} style="--game-2048-duration: 0s"></game-2048>`,
      );
      await swipe(board, [-30, 0], [-50, 40]);
      expect(element.status).to.equal('won');
    });
  });
}

describe('the mouse', () => {
  afterEach(() => resetMouse());

  async function holdOn(board) {
    const [x, y] = centreOf(board);
    await sendMouse({ type: 'move', position: [x, y] });
    await sendMouse({ type: 'down' });
    return (dx, dy) => sendMouse({ type: 'move', position: [x + dx, y + dy] });
  }

  it('moves as soon as the direction is clear, before the button is let go', async () => {
    const { board, moved } = await mountBoard();
    const moveBy = await holdOn(board);
    await moveBy(-15, 2);
    await until(() => moved().length);
    expect(moved()).to.eql(['left']);
  });

  it('does not move by hovering after a click', async () => {
    const { board, moved } = await mountBoard();
    await click(board);
    await sendMouse({ type: 'move', position: [100, 200] });
    await nextFrame();
    expect(moved()).to.eql([]);
  });

  // WebKit's driver never lets go of this button.
  itOutsideWebKit('does not move with the middle button', async () => {
    const { moved } = await mountBoard();
    await sendMouse({ type: 'move', position: [100, 200] });
    await sendMouse({ type: 'down', button: 'middle' });
    await sendMouse({ type: 'move', position: [200, 200] });
    await sendMouse({ type: 'up', button: 'middle' });
    expect(moved()).to.eql([]);
  });

  it('selects no text', async () => {
    const { element } = await mountBoard(`<game-2048 ${OPEN_BOARD}></game-2048><p>Rules</p>`);
    await drag(part(element, 'label'), [60, 60], [60, 330]);
    expect(`${getSelection()}`).to.equal('');
  });

  it('forgets a swipe when the element is removed in the middle of it', async () => {
    const { element, board, moved } = await mountBoard();
    const { parentNode } = element;
    const moveBy = await holdOn(board);
    element.remove();
    await sendMouse({ type: 'up' });
    parentNode.append(element);
    await fastForward(element);
    await moveBy(60, 0);
    await nextFrame();
    expect(moved()).to.eql([]);
    await drag(board, [-40, 0]);
    expect(moved()).to.eql(['left']);
  });

  it('drops a swipe when the element is disabled in the middle of it', async () => {
    const { element, board, moved } = await mountBoard();
    const moveBy = await holdOn(board);
    element.disabled = true;
    await moveBy(60, 0);
    await sendMouse({ type: 'up' });
    expect(moved()).to.eql([]);
  });

  // Once a native drag has begun, WebKit's driver cannot end it.
  itOutsideWebKit('swipes inside a parent that can be dragged', async () => {
    const { board, moved } = await mountBoard(
      `<div draggable="true"><game-2048 ${OPEN_BOARD}></game-2048></div>`,
    );
    await drag(board, [3, 0], [6, 0], [9, 0], [12, 0], [40, 0]);
    expect(moved()).to.eql(['right']);
  });

  for (const style of ['transform: scale(0.5)', 'zoom: 0.6', 'direction: rtl']) {
    it(`swipes the same way under ${style}`, async () => {
      const { board, moved } = await mountBoard(
        `<div style="${style}"><game-2048 ${OPEN_BOARD}></game-2048></div>`,
      );
      await drag(board, [-8, 0]);
      await drag(board, [-30, 0]);
      await drag(board, [0, 30]);
      expect(moved()).to.eql(['left', 'down']);
    });
  }
});

describe('a pen', () => {
  itInChromium('swipes', async () => {
    const { board, moved } = await mountBoard();
    const [x, y] = centreOf(board);
    const pen = { pointerType: 'pen', button: 'left', clickCount: 1, y };
    await devtools('Input.dispatchMouseEvent', { ...pen, type: 'mousePressed', x });
    await devtools('Input.dispatchMouseEvent', { ...pen, type: 'mouseMoved', x: x - 40 });
    await devtools('Input.dispatchMouseEvent', { ...pen, type: 'mouseReleased', x: x - 40 });
    expect(moved()).to.eql(['left']);
  });
});

(hasTouch ? describe : describe.skip)('a finger', () => {
  it('presses the button of a panel exactly once', async () => {
    const element = await moveLeft(await mountGame(ABOUT_TO_LOSE));
    const events = listen(element, ['gamechange']);
    await touch(button(element, 'Try again'));
    await until(() => events.length, 'the tap did nothing');
    await fastForward(element);
    expect(events.map(({ cause }) => cause)).to.eql(['new']);
  });

  itInChromium('makes no move with a second finger down', async () => {
    const { board, moved } = await mountBoard(
      `<game-2048 ${OPEN_BOARD} style="--game-2048-touch-action: none"></game-2048>`,
    );
    const [x, y] = centreOf(board);
    const fingers = (apart) => [-1, 1].map((side, id) => ({ id, x: x + side * apart, y }));
    await devtools('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(20) });
    await devtools('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(70) });
    await devtools('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await nextFrame();
    expect(moved()).to.eql([]);
  });

  itInChromium('moves its own board while another player touches the next one', async () => {
    const game = `<game-2048 ${OPEN_BOARD} style="width: 300px"></game-2048>`;
    const { parentNode } = await mount(`<div style="display: flex">${game}${game}</div>`);
    const games = [...parentNode.children];
    const [left, right] = games.map((each, id) => {
      const [x, y] = centreOf(part(each, 'board'));
      return (across = 0) => ({ id, x: x + across, y });
    });
    const events = listen(parentNode, ['gamechange', 'pointercancel']);
    async function send(type, ...touchPoints) {
      await devtools('Input.dispatchTouchEvent', { type, touchPoints });
      await nextFrame();
    }
    await send('touchStart', left());
    await send('touchStart', left(), right());
    for (const across of [5, 20, 50, 90]) await send('touchMove', left(), right(across));
    for (const across of [-5, -20, -50, -90]) await send('touchMove', left(across), right(90));
    await send('touchEnd');
    expect(events.map(({ type, direction }) => direction ?? type)).to.eql(['right', 'left']);
    expect(games.map((each) => each.game.moves)).to.eql([1, 1]);
  });

  // Each case scrolls a box of its own, so that its momentum cannot carry into the next.
  const resting = { lost: ABOUT_TO_LOSE, won: ABOUT_TO_WIN, disabled: `${OPEN_BOARD} disabled` };
  for (const [name, attributes] of Object.entries(resting)) {
    itInChromium(`scrolls the page from a board that is ${name}`, async () => {
      const element = await mount(
        `<div style="height: 550px; overflow: auto"><game-2048 ${attributes}></game-2048>${LONG_PAGE}</div>`,
      );
      const { game } = await moveLeft(element);
      // For its first second, a win or a loss holds the page still.
      await aTimeout(1100);
      await touch(parts(element, 'cell')[12], [0, -30], [0, -60], [0, -120]);
      await until(() => element.parentNode.scrollTop, 'no scrolling');
      expect(element.game).to.equal(game);
    });
  }
});
