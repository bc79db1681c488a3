import { expect } from '@open-wc/testing';
import {
  ABOUT_TO_WIN,
  atRest,
  boxOf,
  centreOf,
  drawnCells,
  fastForward,
  inkOf,
  isInside,
  mountFocused,
  mountGame,
  moveLeft,
  part,
  parts,
  playMoves,
  textNodesOf,
} from '../support/game.js';
import { emulate, isChromium, press } from '../support/input.js';
import { until } from '../support/until.js';

/** To the left, the 64 slides three cells, the eights merge, and the 32 stays. */
const BOARD = 'seed="1" position="0 0 0 64 / 0 8 0 8 / 32 0 0 0 / 0 0 0 0"';

const animationsOf = (element) => element.shadowRoot.getAnimations();
const endOf = (animation) => animation.effect.getComputedTiming().endTime;
const newTile = (element) => part(element, 'tile-2') ?? part(element, 'tile-4');

/** Moves left, and gives a function that shows the animation as it is at a time in ms. */
async function freezeMove(attributes = '') {
  const element = await mountGame(`${BOARD} ${attributes}`);
  await fastForward(element);
  element.move('left');
  await element.updateComplete;
  const animations = animationsOf(element);
  for (const animation of animations) animation.pause();
  const seek = (time) => animations.forEach((animation) => (animation.currentTime = time));
  return { element, seek };
}

/** What `measure` gives every 10 ms of the first 300. */
function film(seek, measure) {
  return Array.from({ length: 30 }, (_, frame) => {
    seek(frame * 10);
    return measure();
  });
}

/** A tile's width as a share of a cell's, or 0 while it cannot be seen. */
function scaleOf(element, tile) {
  const seen = tile.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  return seen ? boxOf(tile).width / boxOf(part(element, 'cell')).width : 0;
}

describe('a move', () => {
  it('slides a tile from its old cell to its new one in 100 ms', async () => {
    const { element, seek } = await freezeMove();
    const [to, , , from] = parts(element, 'cell').map(centreOf);
    const path = film(seek, () => centreOf(part(element, 'tile-64')));
    expect(path[0][0]).to.be.closeTo(from[0], 1);
    expect(path[4][0]).to.be.within(to[0] + 10, from[0] - 10);
    for (const [x] of path.slice(10)) expect(x).to.be.closeTo(to[0], 1);
    for (const [, y] of path) expect(y).to.be.closeTo(to[1], 1);
  });

  it('starts at the key, and so do its points, on a page that has been idle', async () => {
    const element = await mountFocused(BOARD);
    await fastForward(element);
    let pressedAt;
    element.addEventListener('keydown', () => (pressedAt = performance.now()), { capture: true });
    const starts = new Promise((resolve) => {
      element.addEventListener('gamechange', async () => {
        await element.updateComplete;
        resolve(animationsOf(element).map(({ startTime }) => startTime));
      });
    });
    // Real time, with no frame asked for: only then does Firefox's timeline fall behind.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await press('ArrowLeft');
    // Three slides, the sum, the new tile and the points.
    expect(await starts).to.have.length(6);
    for (const start of await starts) expect(start).to.be.within(pressedAt - 40, performance.now());
  });

  it('shows a tile in its old cell in a frame whose time is before the key', async () => {
    const { element, seek } = await freezeMove();
    seek(-10);
    const [x] = centreOf(part(element, 'tile-64'));
    expect(x).to.be.closeTo(centreOf(parts(element, 'cell')[3])[0], 1);
    expect(scaleOf(element, newTile(element))).to.be.below(0.05);
  });

  it('leaves a tile that did not move quite still', async () => {
    const { element, seek } = await freezeMove();
    const boxes = film(seek, () => JSON.stringify(boxOf(part(element, 'tile-32'))));
    expect(new Set(boxes).size).to.equal(1);
  });

  it('slides both halves of a merge together before the sum shows', async () => {
    const { element, seek } = await freezeMove();
    const cells = parts(element, 'cell').map((cell) => centreOf(cell)[0]);
    const halves = () => parts(element, 'tile-8').map((tile) => centreOf(tile)[0]);
    seek(0);
    expect(Math.min(...halves())).to.be.closeTo(cells[5], 1);
    expect(Math.max(...halves())).to.be.closeTo(cells[7], 1);
    expect(scaleOf(element, part(element, 'tile-16'))).to.be.below(0.05);
    seek(99);
    for (const x of halves()) expect(x).to.be.closeTo(cells[4], 3);
  });

  it('pops the sum and grows the new tile, each from its centre, with its label', async () => {
    const { element, seek } = await freezeMove();
    const [sum, fresh] = [part(element, 'tile-16'), newTile(element)];
    expect(Math.max(...film(seek, () => scaleOf(element, sum)))).to.be.within(1.05, 1.3);
    const growth = film(seek, () => scaleOf(element, fresh));
    expect(growth[0]).to.be.below(0.05);
    expect(growth).to.eql(growth.toSorted((a, b) => a - b));
    expect(growth.at(-1)).to.be.closeTo(1, 0.05);

    seek(170);
    const cells = parts(element, 'cell');
    const freshCell = cells[element.game.cells.findIndex((value) => value === 2 || value === 4)];
    for (const [node, cell] of [
      [sum, cells[4]],
      [part(element, 'label-16'), cells[4]],
      [fresh, freshCell],
    ]) {
      const [[x, y], [cellX, cellY]] = [node, cell].map(centreOf);
      expect(Math.hypot(x - cellX, y - cellY)).to.be.at.most(3);
    }
  });

  it('floats the points up from the score, and then they are gone', async () => {
    const { element, seek } = await freezeMove();
    const points = () =>
      textNodesOf(part(element, 'header')).find(({ data }) => data.includes('+'))?.parentElement;
    seek(20);
    expect(points().textContent).to.equal('+16');
    const { top } = boxOf(points());
    const inScore = () => isInside(boxOf(points()), boxOf(part(element, 'score')));
    expect(inScore()).to.equal(true);
    seek(550);
    expect(boxOf(points()).top).to.be.below(top);
    expect(inScore(), 'off the page above the game').to.equal(true);
    await fastForward(element);
    expect(points()?.textContent).to.equal(undefined);
  });

  it('keeps the plus before the points on a right-to-left page', async () => {
    const { element, seek } = await freezeMove('dir="rtl"');
    seek(20);
    const points = textNodesOf(part(element, 'header')).find(({ data }) => data === '+16');
    expect(inkOf(points, 0, 1).x).to.be.below(inkOf(points, 1, 2).x);
    expect(isInside(inkOf(points), boxOf(part(element, 'score')))).to.equal(true);
  });

  it('ends by itself, with one drawn tile for each of the game', async () => {
    const element = await mountGame(BOARD);
    element.move('left');
    await atRest(element);
    expect(drawnCells(element)).to.eql(element.game.cells);
  });

  it('starts nothing when it is blocked, or when only the colours change', async () => {
    const element = await moveLeft(await mountGame('seed="1" position="2 0 / 4 0"'));
    element.move('left');
    await Object.assign(element, { hue: 100 }).updateComplete;
    expect(animationsOf(element).length).to.equal(0);
  });

  const interruptions = {
    'the next move': (element) => element.move('down'),
    'an undo': (element) => element.undo(),
    'a restart': (element) => element.restart(),
    'a new size': (element) => (element.size = element.position = null),
    'a move in the DOM': (element) => element.parentNode.append(element),
    'the page cancelling animations': (element) => animationsOf(element).forEach((a) => a.cancel()),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`leaves no ghost tile when cut short by ${name}`, async () => {
      const { element, seek } = await freezeMove();
      seek(50);
      interrupt(element);
      await fastForward(element);
      expect(drawnCells(element)).to.eql(element.game.cells);
    });
  }

  it('keeps in proportion to --game-2048-duration, in any unit', async () => {
    const length = async (attributes) =>
      Math.max(...animationsOf((await freezeMove(attributes)).element).map(endOf));
    const usual = await length();
    expect(await length('style="--game-2048-duration: 0.5s"')).to.be.closeTo(usual * 5, 1);
    expect(await length('style="--game-2048-duration: calc(25ms * 2)"')).to.be.closeTo(
      usual / 2,
      1,
    );
  });

  it('is drawn at once, win and all, when the duration is 0s', async () => {
    const element = await mountGame(`${ABOUT_TO_WIN} style="--game-2048-duration: 0s"`);
    element.move('left');
    await element.updateComplete;
    expect(animationsOf(element).filter(endOf).length).to.equal(0);
    expect(drawnCells(element)).to.eql(element.game.cells);
  });

  it('never gives the page a scrollbar', async () => {
    const element = await mountGame(`${ABOUT_TO_WIN} bare style="width: 100%"`);
    const box = element.parentNode;
    box.style.cssText = 'width: 300px; height: 300px; overflow: auto';
    element.move('left');
    await element.updateComplete;
    const animations = animationsOf(element);
    for (let time = 0; time < 2000; time += 50) {
      for (const animation of animations) animation.currentTime = time;
      expect([box.scrollWidth, box.scrollHeight], `at ${time} ms`).to.eql([300, 300]);
    }
  });
});

(isChromium ? describe : describe.skip)('with reduced motion', () => {
  before(async () => {
    await emulate({ 'prefers-reduced-motion': 'reduce' });
    await until(() => matchMedia('(prefers-reduced-motion)').matches);
  });
  after(() => emulate());

  it('nothing moves in a deal, a move or a win, whatever duration the page asks for', async () => {
    const element = await mountGame(`${ABOUT_TO_WIN} style="--game-2048-duration: 1s"`);
    for (const act of [() => element.restart(), () => element.move('left')]) {
      act();
      await element.updateComplete;
      expect(animationsOf(element).length).to.equal(0);
      expect(drawnCells(element)).to.eql(element.game.cells);
    }
  });

  it('the new tile is marked, and no other', async () => {
    const element = await moveLeft(await mountGame(BOARD));
    const marked = () =>
      parts(element, 'tile').filter((tile) => getComputedStyle(tile).stroke !== 'none');
    expect(marked().map(centreOf)).to.eql([centreOf(newTile(element))]);
    playMoves(element, 1);
    await element.updateComplete;
    expect(marked().length).to.equal(1);
  });
});

describe('a loaded game', () => {
  /** Where the 64 is drawn at the start of whatever animation `change` begins, as a column. */
  async function startOfSlide(element, change) {
    await fastForward(element);
    change();
    await element.updateComplete;
    for (const animation of animationsOf(element)) animation.pause();
    for (const animation of animationsOf(element)) animation.currentTime = 0;
    const [x] = centreOf(part(element, 'tile-64'));
    const column = parts(element, 'cell').findIndex((cell) => Math.abs(centreOf(cell)[0] - x) < 2);
    await fastForward(element);
    expect(drawnCells(element)).to.eql(element.game.cells);
    return column;
  }

  it('slides into place when it is one move from the board, either way', async () => {
    const element = await mountGame(BOARD);
    const before = element.game;
    element.move('left');
    const after = element.game;
    expect(await startOfSlide(element, () => element.load(before))).to.equal(0);
    expect(await startOfSlide(element, () => element.load(after))).to.equal(3);
    expect(await startOfSlide(element, () => element.undo()), 'an undo jumps').to.equal(3);
  });
});
