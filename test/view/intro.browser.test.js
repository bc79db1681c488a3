import { expect } from '@open-wc/testing';
import {
  boxOf,
  fastForward,
  inkOf,
  isInside,
  mountGame,
  OPEN_BOARD,
  overlap,
  part,
  parts,
  textNodesOf,
  textOf,
} from '../support/game.js';
import { click, devtools, drag, itInChromium, press } from '../support/input.js';
import { resized } from '../support/layout.js';
import { allOr } from '../support/level.js';

const GOAL = 'Join equal tiles to reach 2048.';

const introOf = (element) => parts(element, 'intro').flatMap(textNodesOf).map(textOf);

describe('the intro', () => {
  afterEach(() => localStorage.clear());

  it('gives the goal, says to click first, and then says that the keys work', async () => {
    const element = await mountGame(OPEN_BOARD);
    expect(introOf(element)).to.eql([GOAL, 'Click here, then use the arrow keys.']);
    const box = boxOf(part(element, 'intro')).toJSON();
    await click(part(element, 'intro'));
    expect(introOf(element)).to.eql([GOAL, 'Use the arrow keys.']);
    expect(boxOf(part(element, 'intro')).toJSON()).to.eql(box);
    await press('ArrowLeft');
    expect([element.game.moves, introOf(element)]).to.eql([1, []]);
  });

  const cases = {
    'keyboard="page"': [GOAL, 'Use the arrow keys.'],
    'keyboard="none"': [GOAL, 'Swipe to move the tiles.'],
    'keyboard="page" target="100"': ['Join equal tiles to reach 128.', 'Use the arrow keys.'],
    'keyboard="page" target="none"': [
      'Join equal tiles to make bigger ones.',
      'Use the arrow keys.',
    ],
    'keyboard="page" target="8" tiles="Seed, Sprout, <b>Oak</b>"': [
      'Join equal tiles to reach <b>Oak</b>.',
      'Use the arrow keys.',
    ],
    bare: [],
    disabled: [],
    'position="2 4 / 4 2"': [],
  };
  for (const [attributes, expected] of Object.entries(cases)) {
    it(`${expected.length > 0 ? 'suits' : 'is absent with'} ${attributes}`, async () => {
      expect(introOf(await mountGame(attributes))).to.eql(expected);
    });
  }

  itInChromium('says to swipe on a touch screen', async () => {
    await devtools('Emulation.setTouchEmulationEnabled', { enabled: true });
    try {
      expect(introOf(await mountGame())).to.eql([GOAL, 'Swipe to move the tiles.']);
    } finally {
      await devtools('Emulation.setTouchEmulationEnabled', { enabled: false });
    }
  });

  it('lets a swipe through, and does not come back with an undo or a new game', async () => {
    const element = await mountGame(OPEN_BOARD);
    await drag(part(element, 'intro'), [40, 0]);
    expect(element.game.moves).to.equal(1);
    for (const name of ['undo', 'restart']) {
      await click(part(element, name));
      expect([element.game.moves, introOf(element)]).to.eql([0, []]);
    }
  });

  it('is absent for a player who has scored on an earlier visit', async () => {
    const attributes = 'storage-key="intro" position="2 2 0 / 0 0 0 / 0 0 0"';
    const earlier = await mountGame(attributes);
    earlier.move('left');
    earlier.restart();
    earlier.remove();
    expect(introOf(await mountGame(attributes))).to.eql([]);
  });

  it('changes no box when it goes', async () => {
    const element = await mountGame(OPEN_BOARD);
    const boxes = () =>
      [element, ...['header', 'board'].map((name) => part(element, name))].map((node) =>
        boxOf(node).toJSON(),
      );
    const before = boxes();
    element.move('left');
    await fastForward(element);
    expect(boxes()).to.eql(before);
  });

  it('is two lines of 13 px at 340 px with no empty row, and then gives its room back', async () => {
    const element = await mountGame(
      `position="2 0 0 / 0 4 0 / 0 0 2" time-limit="2m" style="width: 340px; font-family: Arial, 'Liberation Sans'"`,
    );
    await resized();
    await fastForward(element);
    const size = parseFloat(getComputedStyle(part(element, 'intro')).fontSize);
    expect(size).to.be.at.least(13);
    expect(boxOf(part(element, 'intro')).height).to.be.below(size * 4);
    await drag(part(element, 'intro'), [40, 0]);
    await fastForward(element);
    expect([element.game.moves, introOf(element)]).to.eql([1, []]);
    expect(boxOf(part(element, 'cell')).width).to.be.closeTo(100, 0.5);
  });

  for (const board of [
    `messages='{"goal": "${'Lege gleiche Kacheln zusammen. '.repeat(3)}"}'`,
    'size="2"',
    'size="3"',
    'size="4"',
    'size="5"',
    'size="8"',
    'size="8x2"',
    'size="2x6"',
    'start-tiles="12"',
  ]) {
    it(`hides no tile and no button, and holds its words, with ${board}`, async () => {
      const element = await mountGame(board);
      for (let seed = 0; seed < allOr(12, 3); seed++) {
        element.seed = seed;
        element.style.width = `${[240, 320, 440][seed % 3]}px`;
        await resized();
        await fastForward(element);
        const box = boxOf(part(element, 'intro'));
        const others = [
          ...parts(element, 'tile'),
          ...part(element, 'header').querySelectorAll('button'),
        ];
        expect(
          others.filter((node) => overlap(boxOf(node), box)),
          `seed ${seed}`,
        ).to.eql([]);
        expect(isInside(box, boxOf(element)), `inside, seed ${seed}`).to.equal(true);
        for (const text of textNodesOf(part(element, 'intro'))) {
          expect(isInside(inkOf(text), box), `"${textOf(text)}", seed ${seed}`).to.equal(true);
        }
      }
    });
  }
});
