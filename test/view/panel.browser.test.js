import { expect, fixture } from '@open-wc/testing';
import {
  ABOUT_TO_DO_BOTH,
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  boxOf,
  drawnCells,
  fastForward,
  isInside,
  mount,
  mountAsking,
  mountGame,
  moveLeft,
  overlap,
  part,
  parts,
  textOf,
} from '../support/game.js';
import { emulate, itInChromium } from '../support/input.js';
import { pixelsOf, resized } from '../support/layout.js';

/** A board of this shape that one move to the left wins. */
const aboutToWin = (columns, rows) =>
  `target="16" position="8 8${' 0'.repeat(columns - 2)}${` /${' 0'.repeat(columns)}`.repeat(rows - 1)}"`;

async function settled(element) {
  await resized();
  await fastForward(element);
  return element;
}

function expectWholeBoardInSight(element, note) {
  const panel = boxOf(part(element, 'panel'));
  const cells = parts(element, 'cell').map(boxOf);
  expect(
    cells.filter((cell) => overlap(cell, panel)),
    `covered, ${note}`,
  ).to.eql([]);
  expect(
    cells.every((cell) => isInside(cell, boxOf(element))),
    `inside, ${note}`,
  ).to.equal(true);
  expect(drawnCells(element)).to.eql(element.game.cells);
}

describe('a panel', () => {
  for (const [columns, rows] of [
    [3, 3],
    [4, 4],
    [5, 5],
    [3, 6],
    [16, 2],
  ]) {
    it(`covers no cell of a ${columns}x${rows} board, at any width`, async () => {
      const element = await moveLeft(await mountGame(aboutToWin(columns, rows)));
      for (const width of [160, 240, 320, 440]) {
        element.style.width = `${width}px`;
        expectWholeBoardInSight(await settled(element), `at ${width}`);
      }
    });
  }

  it('stays inside the element on a board four times as wide as it is high', async () => {
    const element = await moveLeft(await mountGame(aboutToWin(8, 2)));
    expect(isInside(boxOf(part(element, 'panel')), boxOf(element))).to.equal(true);
  });

  it('leaves a loser more than half of the size at 240 px, with no dimming', async () => {
    const element = await mountGame(`${ABOUT_TO_LOSE} style="width: 240px"`);
    const before = boxOf(part(element, 'cell')).width;
    expectWholeBoardInSight(await moveLeft(element), 'lost');
    expect(boxOf(part(element, 'cell')).width / before).to.be.above(0.55);
    expect(getComputedStyle(part(element, 'cell').ownerSVGElement).opacity).to.equal('1');
  });

  const scenes = {
    'a win': async (more) => moveLeft(await mountGame(`${ABOUT_TO_WIN} ${more}`)),
    'a loss': async (more) => moveLeft(await mountGame(`${ABOUT_TO_LOSE} ${more}`)),
    'a win with no move left': async (more) =>
      moveLeft(await mountGame(`${ABOUT_TO_DO_BOTH} ${more}`)),
    'a question': mountAsking,
  };
  for (const [name, open] of Object.entries(scenes)) {
    it(`stays inside the board, and leaves labels of 9 px, at ${name}`, async () => {
      const element = await open(`style="font-family: Arial, 'Liberation Sans'"`);
      // The second is all that a screen of 240 by 320 leaves.
      for (const size of [['240px'], ['224px', '304px'], ['340px'], ['340px', '280px']]) {
        Object.assign(element.style, { width: size[0], height: size[1] ?? '' });
        expectWholeBoardInSight(await settled(element), `at ${size}`);
        const [panel, board] = ['panel', 'board'].map((each) => boxOf(part(element, each)));
        expect(isInside(panel, board), `inside at ${size}`).to.equal(true);
        for (const label of parts(element, 'label')) {
          expect(pixelsOf(label), `${textOf(label)} at ${size}`).to.be.at.least(8.95);
        }
      }
    });
  }

  it('leaves words of 9 px at 240 px', async () => {
    const tiles = 'tiles="Weizen, Mehl, Brötchen, Baguette, Pumpernickel"';
    const element = await moveLeft(
      await mountGame(`${ABOUT_TO_LOSE} ${tiles} style="width: 240px"`),
    );
    for (const label of parts(await settled(element), 'label')) {
      expect(pixelsOf(label), textOf(label)).to.be.at.least(8.95);
    }
  });

  it('covers no cell with the question, and gives the board back after it', async () => {
    const full = boxOf(part(await mountGame(), 'cell')).width;
    const element = await mountAsking();
    expectWholeBoardInSight(element, 'asking');
    element.press('cancel');
    await fastForward(element);
    expect(boxOf(part(element, 'cell')).width).to.be.closeTo(full, 0.1);
  });

  it("makes room when the page's content on it grows, in the same box", async () => {
    const element = await mount(
      `<game-2048 ${ABOUT_TO_LOSE}><div slot="gameover"></div></game-2048>`,
    );
    const box = boxOf(element).toJSON();
    await moveLeft(element);
    element.firstElementChild.style.height = '150px';
    expectWholeBoardInSight(await settled(element), 'grown');
    expect(isInside(boxOf(part(element, 'panel')), box)).to.equal(true);
    expect(boxOf(element).toJSON()).to.eql(box);
  });

  it('uses the free space of a tall box, and the tiles keep their size', async () => {
    const element = await mountGame(`${ABOUT_TO_LOSE} style="width: 320px; height: 700px"`);
    const before = boxOf(part(element, 'cell')).width;
    expectWholeBoardInSight(await moveLeft(element), 'tall');
    expect(boxOf(part(element, 'cell')).width).to.be.closeTo(before, 0.5);
  });

  it('names its title and its buttons as parts', async () => {
    const element = await moveLeft(await mountGame(`${ABOUT_TO_LOSE} arrows`));
    const named = (name) => parts(element, name).map(textOf);
    expect(named('title')).to.eql(['Game over']);
    expect(named('primary')).to.eql(['New game', 'Try again']);
    expect(named('restart')).to.eql(['New game']);
    expect(named('undo')).to.eql(['Undo']);
    expect(part(element, 'arrows').querySelectorAll('[part~=button]')).to.have.length(4);
  });
});

describe('confetti', () => {
  const coloursOf = (element, name, property) =>
    [...new Set(parts(element, name).map((node) => getComputedStyle(node)[property]))].sort();

  it('comes with a win and not with a loss, in the colours of the tiles', async () => {
    const won = await mountGame(`${ABOUT_TO_WIN} hue="200"`);
    const before = coloursOf(won, 'tile', 'fill');
    const after = coloursOf(await moveLeft(won), 'tile', 'fill');
    const confetti = coloursOf(won, 'confetti', 'backgroundColor');
    expect(confetti).to.include.members(after);
    expect([...before, ...after]).to.include.members(confetti);
    expect(parts(await moveLeft(await mountGame(ABOUT_TO_LOSE)), 'confetti')).to.eql([]);
  });

  it('rings the target in the gold of its label, or else in its fill', async () => {
    for (const [hue, name] of [
      ['', 'label-2048'],
      ['hue="220"', 'tile-2048'],
    ]) {
      const won = await moveLeft(await mountGame(`${ABOUT_TO_WIN} ${hue}`));
      const { boxShadow } = getComputedStyle(won.shadowRoot.querySelector('.halo'));
      expect(boxShadow).to.include(coloursOf(won, name, 'fill')[0]);
    }
  });

  it('takes the colours that a theme has given the tiles', async () => {
    await fixture('<style>game-2048::part(tile) { fill: rgb(1, 2, 3) }</style>');
    const won = await moveLeft(await mountGame(ABOUT_TO_WIN));
    expect(coloursOf(won, 'confetti', 'backgroundColor')).to.eql(['rgb(1, 2, 3)']);
  });

  it('adds nothing to scroll to while it flies', async () => {
    const element = await mount(
      `<div style="width: 240px; overflow: auto"><game-2048 ${ABOUT_TO_WIN}></game-2048></div>`,
    );
    element.move('left');
    await element.updateComplete;
    for (const animation of element.shadowRoot.getAnimations()) animation.currentTime = 2000;
    const { scrollWidth, scrollHeight, clientHeight } = element.parentNode;
    expect([scrollWidth, scrollHeight]).to.eql([240, clientHeight]);
  });

  itInChromium('stays away under reduced motion, and the board is still cleared', async () => {
    await emulate({ 'prefers-reduced-motion': 'reduce' });
    try {
      const element = await mountGame(ABOUT_TO_WIN);
      element.move('left');
      await element.updateComplete;
      expect(element.shadowRoot.getAnimations()).to.eql([]);
      expect(boxOf(part(element, 'confetti')).width).to.equal(0);
      expectWholeBoardInSight(element, 'at once');
    } finally {
      await emulate();
    }
  });
});
