import { expect } from '@open-wc/testing';
import { mountSaved, useEmptyStorage } from '../storage/saves.js';
import {
  boxOf,
  button,
  fastForward,
  focusIn,
  hear,
  inkOf,
  isInside,
  mountFocused,
  overlap,
  part,
  parts,
  playMoves,
  textNodesOf,
} from '../support/game.js';
import { click, devtools, drag, itInChromium, press } from '../support/input.js';
import { resized } from '../support/layout.js';

const offerIn = (element) => button(element, 'Back to last game');

async function mountRestarted(attributes = '') {
  const element = await mountFocused(`seed="1" ${attributes}`);
  playMoves(element, 30);
  await fastForward(element);
  element.restart();
  await fastForward(element);
  return element;
}

async function playByKeys(element, moves) {
  const keys = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
  for (let turn = 0; element.game.moves < moves; turn++) await press(keys[turn % 4]);
}

describe('the way back to a replaced game', () => {
  useEmptyStorage();

  for (const attributes of ['', 'bare', 'max-undos="0"']) {
    it(`is spoken, and works by a click, with ${attributes || 'no attributes'}`, async () => {
      const element = await mountRestarted(attributes);
      await hear(element, /^New game\..* a button: Back to last game\.$/);
      expect(isInside(boxOf(offerIn(element)), boxOf(element))).to.equal(true);
      await click(offerIn(element));
      await hear(element, /^The last game is back\. Score \d+\.$/);
      expect([element.game.moves, offerIn(element), focusIn(element)]).to.eql([
        30,
        undefined,
        'board',
      ]);
    });
  }

  it('is one Tab from the board, and gives the keys back', async () => {
    const element = await mountRestarted();
    await press('Tab', 'Enter');
    expect([element.game.moves, focusIn(element)]).to.eql([30, 'board']);
  });

  itInChromium('is pressed once by an Enter that is held down', async () => {
    const element = await mountRestarted();
    playMoves(element, 12);
    await press('Tab');
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.6]) {
      offerIn(element).focus();
      const autoRepeat = timestamp > start;
      await devtools('Input.dispatchKeyEvent', {
        type: 'keyDown',
        key: 'Enter',
        text: '\r',
        autoRepeat,
        timestamp,
      });
    }
    expect(element.game.moves).to.equal(30);
  });

  it('takes no focus and no Enter, and goes after five moves', async () => {
    const element = await mountRestarted();
    await press('Enter', 'Space');
    await playByKeys(element, 4);
    expect([element.game.moves, !!offerIn(element)]).to.eql([4, true]);
    await playByKeys(element, 5);
    expect([!!offerIn(element), element.canRecover]).to.eql([false, true]);
  });

  it('outlasts quick moves by a script', async () => {
    const element = await mountRestarted();
    playMoves(element, 20);
    await element.updateComplete;
    expect(!!offerIn(element)).to.equal(true);
  });

  it('lets a swipe that starts on it play', async () => {
    const element = await mountRestarted('position="2 2 2 2 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"');
    await drag(offerIn(element), [30, 0]);
    expect(element.game.moves).to.equal(1);
  });

  for (const layout of [
    '',
    'bare',
    'size="8" style="width: 240px"',
    'size="8" bare style="width: 240px"',
    'size="3x7" arrows',
    'size="8x2"',
    'arrows style="width: 640px; height: 300px"',
    'style="width: 240px; height: 560px"',
  ]) {
    it(`moves nothing, and covers no cell or button, with ${layout || 'no attributes'}`, async () => {
      const element = await mountFocused(`seed="1" ${layout}`);
      playMoves(element, 12);
      await resized();
      const boxes = () => [element, part(element, 'board')].map((node) => boxOf(node).toJSON());
      const [before, cell] = [boxes(), boxOf(part(element, 'cell'))];
      element.restart();
      await fastForward(element);
      expect(boxes()).to.eql(before);
      const offer = boxOf(offerIn(element));
      expect(isInside(offer, boxOf(element))).to.equal(true);
      const others = ['cell', 'button'].flatMap((name) => parts(element, name));
      const covered = others.filter((node) => overlap(offer, boxOf(node)));
      expect(covered.map((node) => node.getAttribute('part'))).to.eql(['button recover']);
      // Taps on Undo that go astray must not reach it.
      for (const undo of parts(element, 'undo')) {
        expect(offer.top - boxOf(undo).bottom).to.be.above(48);
      }

      await playByKeys(element, 5);
      await fastForward(element);
      expect(boxOf(part(element, 'cell')).width).to.be.closeTo(cell.width, 0.1);
    });
  }

  it('lets a swipe beside it play', async () => {
    const element = await mountRestarted('position="2 2 2 2 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"');
    await drag(parts(element, 'cell')[5], [30, 0]);
    expect(element.game.moves).to.equal(1);
  });

  it('lies under a panel, and can be pressed there', async () => {
    const element = await mountRestarted();
    element.end();
    await fastForward(element);
    expect(overlap(boxOf(offerIn(element)), boxOf(part(element, 'panel')))).to.equal(false);
    await click(offerIn(element));
    expect(element.game.moves).to.equal(30);
  });

  for (const lang of ['en', 'pl', 'zh']) {
    it(`fits on one line at 240 px, in ${lang}`, async () => {
      const element = await mountRestarted(`lang="${lang}" style="width: 240px"`);
      const offer = element.shadowRoot.querySelector('.offer');
      expect(isInside(inkOf(textNodesOf(offer)[0]), boxOf(offer))).to.equal(true);
      expect(boxOf(offer).height).to.be.within(32, 36);
    });
  }

  it('is not made by a disabled game', async () => {
    expect(offerIn(await mountRestarted('disabled'))).to.equal(undefined);
  });

  it('is made again after a reload, while the new game is still new', async () => {
    (await mountRestarted('storage-key="test"')).remove();
    const second = await mountSaved('seed="1"');
    expect(!!offerIn(second)).to.equal(true);
    playMoves(second, 5);
    second.remove();
    expect(offerIn(await mountSaved('seed="1"'))).to.equal(undefined);
  });
});
