// Input that was meant for the board, or meant only once, and must not reach a panel.
import { aTimeout, expect } from '@open-wc/testing';
import { stub } from 'sinon';
import {
  ABOUT_TO_LOSE,
  atRest,
  button,
  centreOf,
  fastForward,
  mount,
  mountFocused,
  moveLeft,
  panelText,
  playMoves,
} from '../support/game.js';
import {
  click,
  devtools,
  drag,
  itInChromium,
  itWithTouch,
  press,
  touch,
} from '../support/input.js';
import { until } from '../support/until.js';

const STILL = 'style="--game-2048-duration: 0s"';

const mountLost = async () => moveLeft(await mountFocused(ABOUT_TO_LOSE));

async function mountLongWin() {
  const element = await mountFocused('seed="1" target="32"');
  while (element.status === 'playing') playMoves(element, 1);
  await fastForward(element);
  return element;
}

/** Taps with the count that iOS gives each tap, at times that do not depend on the machine. */
async function tapAt([x, y], ...seconds) {
  const start = Date.now() / 1000;
  for (const offset of seconds) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const event = { type, x, y, button: 'left', clickCount: 1, timestamp: start + offset };
      await devtools('Input.dispatchMouseEvent', event);
    }
  }
}

describe('a swipe', () => {
  it('that starts and ends on Try again does not press it, and a click then does', async () => {
    const element = await mountLost();
    await drag(button(element, 'Try again'), [0, -60], [0, 0]);
    expect(element.status).to.equal('over');
    await click(button(element, 'Try again'));
    expect(element.status).to.equal('playing');
  });

  itWithTouch('of 13 px with a finger does not press it, and an unsteady tap does', async () => {
    const element = await mountLost();
    await touch(button(element, 'Try again'), [13, 0]);
    await aTimeout(100);
    expect(element.status).to.equal('over');
    await touch(button(element, 'Try again'), [4, 3]);
    await until(() => element.status === 'playing', 'the tap did nothing');
  });

  it('twice across New game keeps a win', async () => {
    const element = await mountLongWin();
    for (const across of [25, -25]) await drag(button(element, 'New game'), [across, 0]);
    expect(panelText(element)).to.include('You win!');
  });

  it("presses neither the header's buttons nor a page's own on a panel", async () => {
    const element = await mount(
      `<game-2048 ${ABOUT_TO_LOSE}><button slot="gameover">Share my result</button></game-2048>`,
    );
    await moveLeft(element);
    let clicks = 0;
    element.firstChild.onclick = () => clicks++;
    for (const target of [button(element, 'Undo'), element.firstChild]) await drag(target, [15, 0]);
    expect([element.status, clicks]).to.eql(['over', 0]);
    await click(element.firstChild);
    expect(clicks).to.equal(1);
  });

  for (const [what, markup] of Object.entries({
    'a button in the header': '<button slot="actions">Finish the round</button>',
    'a link with markup inside': '<p slot="actions"><a href="#"><b>Finish the round</b></a></p>',
    'a button over the board': '<button slot="board" style="pointer-events: auto">Finish</button>',
  })) {
    it(`does not press ${what} that the page has put there`, async () => {
      const element = await mount(`<game-2048>${markup}</game-2048>`);
      const target = element.querySelector('button, b');
      let clicks = 0;
      target.onclick = (event) => (event.preventDefault(), clicks++);
      await drag(target, [14, 0]);
      expect(clicks).to.equal(0);
      await click(target);
      expect(clicks).to.equal(1);
    });
  }

  it('holds up neither a key nor a click from a script', async () => {
    for (const activate of [() => press('Space'), (target) => target.click()]) {
      const element = await mountLost();
      await drag(button(element, 'Try again'), [20, 0]);
      button(element, 'Try again').focus();
      await activate(button(element, 'Try again'));
      expect(element.status).to.equal('playing');
      element.remove();
    }
  });
});

describe('the question before a restart', () => {
  itInChromium('stays for a second and a third tap that each count as a first', async () => {
    const element = await mountLongWin();
    await tapAt(centreOf(button(element, 'New game')), 0, 0.2, 0.6);
    expect(panelText(element)).to.include('Start over?');
  });

  itInChromium('takes a tap in the same place after a pause', async () => {
    const element = await mountLongWin();
    await tapAt(centreOf(button(element, 'New game')), 0, 0.7);
    expect(element.game.moves).to.equal(0);
  });

  itInChromium('stays for a second Enter', async () => {
    const element = await mountLongWin();
    button(element, 'New game').focus();
    const timestamp = Date.now() / 1000;
    for (const type of ['keyDown', 'keyUp', 'keyDown', 'keyUp']) {
      await devtools('Input.dispatchKeyEvent', { type, key: 'Enter', text: '\r', timestamp });
    }
    expect(panelText(element)).to.include('Start over?');
  });
});

describe('a panel that has not been seen', () => {
  let now;
  afterEach(() => now?.restore());

  it('takes no Enter while it fades in', async () => {
    const element = await mountFocused(`${ABOUT_TO_LOSE} style="--game-2048-duration: 60s"`);
    await press('ArrowLeft', 'Enter');
    expect(element.status).to.equal('over');
  });

  it('takes no Enter or click for a moment with animation off, and both after it', async () => {
    for (const answer of [() => press('Enter'), (element) => click(button(element, 'Try again'))]) {
      const element = await mountFocused(`${ABOUT_TO_LOSE} ${STILL}`);
      const time = performance.now();
      now = stub(performance, 'now').returns(time);
      await press('ArrowLeft');
      await answer(element);
      expect(element.status).to.equal('over');
      now.restore();
      await aTimeout(310);
      await atRest(element);
      await answer(element);
      expect(element.status).to.equal('playing');
      element.remove();
    }
  });
});
