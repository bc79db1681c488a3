import { expect } from '@open-wc/testing';
import {
  ABOUT_TO_LOSE,
  boxOf,
  isInside,
  listen,
  mount,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  overlap,
  part,
  textNodesOf,
  textOf,
} from '../support/game.js';
import { click, drag, itWithTouch, touch } from '../support/input.js';
import { expectFitted, resized, useScreen } from '../support/layout.js';

const TALL = 'style="width: 240px; height: 560px"';
const WIDE = 'style="width: 780px; height: 300px"';

async function mountPlaced(attributes) {
  const element = await mountGame(attributes);
  await resized();
  return element;
}

function isBeside(element) {
  const [header, board] = ['header', 'board'].map((name) => boxOf(part(element, name)));
  return header.top < board.bottom && header.bottom > board.top;
}

/** A point of the element, as shares of its width and height, for the input helpers to aim at. */
function spotOn(element, across, down) {
  const { x, y, width, height } = boxOf(element);
  return { getBoundingClientRect: () => new DOMRect(x + width * across, y + height * down) };
}

describe('with no CSS from the page', () => {
  const setScreen = useScreen();

  for (const [width, height] of [
    [844, 390],
    [568, 280],
    [320, 568],
    [1280, 540],
  ]) {
    it(`the whole game fits a screen of ${width} by ${height}`, async () => {
      await setScreen(width, height);
      for (const attributes of ['', 'arrows', 'size="3x7"', 'size="7x3"', 'bare arrows']) {
        const element = await mountPlaced(attributes);
        const screen = new DOMRect(0, 0, innerWidth, innerHeight);
        expect(isInside(boxOf(element), screen), attributes).to.equal(true);
        expectFitted(element);
        element.parentNode.remove();
      }
    });
  }

  it('a phone on its side has a board of 360 px, and gets its old layout back', async () => {
    await setScreen(390, 844);
    const element = await mountPlaced('');
    const upright = boxOf(part(element, 'board')).toJSON();
    await setScreen(844, 390);
    expect(boxOf(part(element, 'board')).width).to.be.at.least(360);
    expect(isBeside(element)).to.equal(true);
    await setScreen(390, 844);
    expect(boxOf(part(element, 'board')).toJSON()).to.eql(upright);
  });
});

describe('in a wide box', () => {
  it('a panel stays inside a board that is narrower than the element', async () => {
    const element = await mountPlaced('style="width: 480px; height: 420px"');
    element.end();
    await resized();
    const [panel, board] = ['panel', 'board'].map((name) => part(element, name).offsetWidth);
    expect(board).to.be.below(400);
    expect(panel).to.be.within(board - 24, board);
  });

  it('the header and the arrows lie beside a board of the full height', async () => {
    const element = await mountPlaced(`${WIDE} arrows`);
    const boxes = ['header', 'arrows', 'board'].map((name) => boxOf(part(element, name)));
    expect(boxes[2].height).to.be.closeTo(300, 1);
    for (const [at, box] of boxes.entries()) {
      expect(isInside(box, boxOf(element))).to.equal(true);
      expect(boxes.slice(at + 1).some((other) => overlap(box, other))).to.equal(false);
    }
  });

  it('a phone on its side has room there for four stats, a ladder and the arrows', async () => {
    const all = 'arrows stats="score best target moves" tiles="a, b, c, d" target="16"';
    expect(isBeside(await mountPlaced(`${all} style="width: 546px; height: 374px"`))).to.equal(
      true,
    );
  });

  it('the header comes first in the reading direction', async () => {
    for (const [dir, sign] of [
      ['ltr', 1],
      ['rtl', -1],
    ]) {
      const element = await mountPlaced(`${WIDE} dir="${dir}"`);
      const [header, board] = ['header', 'board'].map((name) => boxOf(part(element, name)).x);
      expect(Math.sign(board - header), dir).to.equal(sign);
    }
  });

  it('the header stays above when the board is larger that way', async () => {
    for (const attributes of ['style="width: 420px; height: 400px"', `${WIDE} size="12x3"`]) {
      expect(isBeside(await mountPlaced(attributes)), attributes).to.equal(false);
    }
  });

  async function mountWithActions(count) {
    const element = await mount(`<game-2048 ${WIDE}>
      ${'<button slot="actions" style="width: 100px; height: 40px"></button>'.repeat(count)}
    </game-2048>`);
    await resized();
    expect(isInside(boxOf(part(element, 'header')), boxOf(element))).to.equal(true);
    return element;
  }

  it('a full header takes more width there, and the board keeps the full height', async () => {
    const element = await mountWithActions(6);
    expect(isBeside(element)).to.equal(true);
    expect(boxOf(part(element, 'board')).height).to.be.closeTo(300, 1);
  });

  it('the header stays above when it would be too high for the box', async () => {
    expect(isBeside(await mountWithActions(20))).to.equal(false);
  });

  it('moving the header does not change the box, or the focus', async () => {
    const element = await mountGame('style="width: 780px; max-height: 900px"');
    const before = boxOf(element).toJSON();
    part(element, 'restart').focus();
    await resized();
    expect(isBeside(element)).to.equal(true);
    expect(boxOf(element).toJSON()).to.eql(before);
    expect(element.shadowRoot.activeElement).to.equal(part(element, 'restart'));
  });

  it('a page that watches its own size gets no error when the box turns narrow', async () => {
    const element = await mountPlaced('style="width: 780px"');
    const heights = [];
    const observer = new ResizeObserver(() => heights.push(element.offsetHeight));
    observer.observe(document.body);
    element.style.width = '320px';
    await resized();
    observer.disconnect();
    // The test runner fails a test in which the window reports an error.
    expect([isBeside(element), heights.at(-1)]).to.eql([false, element.offsetHeight]);
  });

  it('the layout follows a change of options, and a move to another parent', async () => {
    const element = await mountPlaced(WIDE);
    element.size = '12x3';
    await resized();
    expect(isBeside(element)).to.equal(false);
    element.parentNode.parentNode.append(element);
    element.size = 4;
    await resized();
    expect(isBeside(element)).to.equal(true);
  });
});

describe('in a tall box', () => {
  it('the header and the board stay together, in the middle', async () => {
    const element = await mountPlaced(TALL);
    const [host, header, board] = [element, part(element, 'header'), part(element, 'board')].map(
      boxOf,
    );
    expect(board.top - header.bottom).to.be.within(4, 20);
    expect(header.top - host.top)
      .to.be.above(50)
      .and.closeTo(host.bottom - board.bottom, 2);
  });

  it('beside a long article, the game stays at the top and the rest of its column scrolls', async () => {
    const element = await mount(
      '<div style="display: flex"><game-2048></game-2048><p style="height: 3000px"></p></div>',
    );
    await resized();
    expect(boxOf(element).height).to.be.above(3000);
    expect(boxOf(part(element, 'header')).top).to.equal(boxOf(element).top);
    await drag(spotOn(element, 0.5, 0.18), [-40, 0], [40, 0]);
    expect(element.game.moves).to.equal(0);
  });

  it('a height from the page is kept, even if the screen is lower', async () => {
    const element = await mountPlaced('style="width: 700px; height: 1200px"');
    expect(boxOf(element).height).to.equal(1200);
    expect(boxOf(part(element, 'board')).width).to.be.closeTo(700, 1);
  });
});

describe('a long ladder', () => {
  const WORDS = `position="2 4 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"
    tiles="Egg, Flour, Roll, Pretzel, Apple pie, Cinnamon bun, Cheesecake, Doughnut, Croissant, Brownie, Wedding cake"`;
  const rungsOf = (element) => textNodesOf(part(element, 'ladder')).map(textOf);

  for (const [width, height, least, more] of [
    [240, 320, 150, ''],
    [546, 374, 360, 'arrows'],
  ]) {
    it(`gives way to the board in ${width} by ${height}, and comes back when there is room`, async () => {
      const element = await mountPlaced(
        `${WORDS} ${more} style="width: ${width}px; height: ${height}px"`,
      );
      expect(boxOf(part(element, 'board')).width).to.be.above(least);
      expect(rungsOf(element)).to.eql(['Flour', 'Roll', 'Wedding cake']);
      expect(isInside(boxOf(part(element, 'ladder').lastElementChild), boxOf(element))).to.equal(
        true,
      );
      element.style.height = '720px';
      await resized();
      expect(rungsOf(element)).to.have.length(11);
    });
  }
});

describe('the free space', () => {
  const spots = {
    'above the header': [TALL, 0.5, 0.05],
    'under the board': [TALL, 0.5, 0.93],
    'beside the board': [WIDE, 0.92, 0.5],
    'under a header that is beside the board': [WIDE, 0.3, 0.85],
  };
  for (const [name, [box, ...spot]] of Object.entries(spots)) {
    for (const [test, swipe] of [
      [it, drag],
      [itWithTouch, touch],
    ]) {
      test(`${name} takes a swipe by ${swipe.name}`, async () => {
        const element = await mountPlaced(`${OPEN_BOARD} ${box}`);
        const events = listen(element, ['gamechange']);
        await swipe(spotOn(element, ...spot), [0, -12], [0, -24]);
        expect(events.map(({ direction }) => direction)).to.eql(['up']);
      });
    }
  }

  it('gives the game the keys on a click, and makes no move', async () => {
    const element = await mountPlaced(`${OPEN_BOARD} ${TALL}`);
    await click(spotOn(element, 0.5, 0.05));
    expect([document.activeElement, element.game.moves]).to.eql([element, 0]);
  });

  it('leaves a touch to the page when the game is disabled or over, as the header does', async () => {
    const touchActionAt = (element, node) => {
      const { x, y, width, height } = boxOf(node);
      const hit = element.shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
      return getComputedStyle(hit).touchAction;
    };
    const element = await mountPlaced(`${ABOUT_TO_LOSE} ${TALL}`);
    const free = spotOn(element, 0.5, 0.05);
    expect(touchActionAt(element, free)).to.equal('pinch-zoom');
    expect(touchActionAt(element, part(element, 'score'))).to.equal('auto');
    element.disabled = true;
    await element.updateComplete;
    expect(touchActionAt(element, free)).to.equal('auto');
    element.disabled = false;
    expect(touchActionAt(await moveLeft(element), free)).to.equal('auto');
  });
});
