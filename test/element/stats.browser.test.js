import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { mountSaved, useEmptyStorage } from '../storage/saves.js';
import { advance } from '../support/clock.js';
import {
  ABOUT_TO_WIN,
  boxOf,
  inkOf,
  isInside,
  mountFocused,
  mountGame,
  OPEN_BOARD,
  overlap,
  part,
  parts,
  textNodesOf,
  textOf,
} from '../support/game.js';
import { click, press } from '../support/input.js';
import { resized } from '../support/layout.js';

const STATS = ['score', 'best', 'target', 'moves', 'time'];

const shown = (element, name) => textOf(part(element, name));

describe('stats', () => {
  it('shows the boxes that it names, in that order', async () => {
    const element = await mountFocused(`${OPEN_BOARD} stats="moves, target score"`);
    await press('ArrowLeft', 'ArrowRight');
    await click(part(element, 'undo'));
    const names = STATS.filter((name) => part(element, name));
    names.sort((a, b) => boxOf(part(element, a)).x - boxOf(part(element, b)).x);
    expect(names.map((name) => shown(element, name))).to.eql(['Moves 1', 'Target 2048', 'Score 0']);
  });

  it('gives the tile that wins as the target', async () => {
    const cases = {
      'target="100"': '128',
      'target="none"': '∞',
      'target="8" tiles="a, b, Oak"': 'Oak',
    };
    for (const [attributes, value] of Object.entries(cases)) {
      expect(shown(await mountGame(`stats="target" ${attributes}`), 'target')).to.equal(
        `Target ${value}`,
      );
    }
  });

  it('leaves only the buttons with none, and a screen reader still finds the score', async () => {
    const element = await mountGame('stats="none" position="2 2 / 0 0"');
    element.move('left');
    await element.updateComplete;
    expect(textNodesOf(part(element, 'header')).map(textOf)).to.eql(['Undo', 'New game']);
    expect(textOf(part(element, 'header'))).to.include('Score 4.');
  });

  it('floats the points over the score, wherever its box is', async () => {
    const element = await mountGame('position="2 2 0 / 0 0 0" style="width: 240px"');
    for (const stats of ['score best', 'best score', 'best target moves time score']) {
      element.stats = stats;
      await resized();
      element.restart();
      element.move('left');
      await element.updateComplete;
      const points = textNodesOf(part(element, 'header')).find(({ data }) => data === '+4');
      const { left, right } = boxOf(part(element, 'score'));
      const ink = inkOf(points);
      expect((ink.left + ink.right) / 2, stats).to.be.closeTo((left + right) / 2, 2);
      expect(overlap(ink, boxOf(part(element, 'score'))), stats).to.equal(true);
    }
  });

  it('fits all five at any width', async () => {
    const element = await mountGame(`stats="${STATS.join(' ')}"`);
    for (const width of [160, 240, 320, 440]) {
      element.style.width = `${width}px`;
      const boxes = [...STATS, 'undo', 'restart']
        .flatMap((name) => parts(element, name))
        .map(boxOf);
      for (const [at, box] of boxes.entries()) {
        expect(box.width).to.be.at.least(44);
        expect(isInside(box, boxOf(element))).to.equal(true);
        expect(boxes.slice(at + 1).some((other) => overlap(box, other))).to.equal(false);
      }
    }
  });
});

describe('the time', () => {
  useEmptyStorage();
  let clock;
  beforeEach(
    () => (clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })),
  );
  afterEach(() => clock.restore());

  async function after(element, seconds) {
    await element.updateComplete;
    await advance(clock, seconds * 1000);
    await element.updateComplete;
    return shown(element, 'time');
  }

  it('runs from the first move, and starts again with a new game', async () => {
    const element = await mountGame(`${OPEN_BOARD} stats="time"`);
    expect(await after(element, 5)).to.equal('Time 0:00');
    element.move('left');
    expect(await after(element, 2)).to.equal('Time 0:02');
    element.undo();
    expect(await after(element, 63)).to.equal('Time 1:05');
    element.restart();
    expect(await after(element, 5)).to.equal('Time 0:00');
  });

  it('is saved with the moves, and goes on at the first move after a reload', async () => {
    const element = await mountSaved(`${OPEN_BOARD} stats="time"`);
    element.move('left');
    await after(element, 65);
    element.remove();
    const reloaded = await mountSaved(`${OPEN_BOARD} stats="time"`);
    expect([await after(reloaded, 5), reloaded.game.moves]).to.eql(['Time 1:05', 1]);
    reloaded.move('right');
    await after(reloaded, 2);
    reloaded.restart();
    reloaded.recover();
    expect(await after(reloaded, 0)).to.equal('Time 1:07');
  });

  it('does not bring back a save that the page has cleared', async () => {
    const element = await mountSaved(`${OPEN_BOARD} stats="time"`);
    element.move('left');
    await after(element, 2);
    localStorage.clear();
    element.remove();
    expect(localStorage.length).to.equal(0);
  });

  it('rests while a win waits', async () => {
    const element = await mountGame(`${ABOUT_TO_WIN} stats="time"`);
    element.move('down');
    await after(element, 3);
    element.move('left');
    expect([await after(element, 10), element.status]).to.eql(['Time 0:03', 'won']);
    element.keepPlaying();
    expect(await after(element, 1)).to.equal('Time 0:04');
  });

  it('sets a timer only while it runs and can be shown', async () => {
    const element = await mountGame(OPEN_BOARD);
    const { parentNode } = element;
    const timersAfter = async (change) => {
      change();
      await element.updateComplete;
      await advance(clock, 5000);
      return clock.countTimers();
    };
    expect(await timersAfter(() => element.move('left'))).to.equal(0);
    expect(await timersAfter(() => (element.stats = 'time'))).to.equal(1);
    expect(await timersAfter(() => element.remove())).to.equal(0);
    expect(await timersAfter(() => parentNode.append(element))).to.equal(1);
    expect(shown(element, 'time')).to.equal('Time 0:20');
    expect(await timersAfter(() => (element.bare = true))).to.equal(0);
  });
});
