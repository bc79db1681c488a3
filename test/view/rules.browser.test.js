// How walls, limits and other numbers of new tiles are drawn. walls.page.test.js has the colours of walls.
import { expect, fixture } from '@open-wc/testing';
import { wcagContrast } from 'culori';
import {
  boxOf,
  centreOf,
  drawnCells,
  fastForward,
  inkOf,
  isInside,
  mountFocused,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  overlap,
  part,
  parts,
  textNodesOf,
  textOf,
} from '../support/game.js';
import { emulate, isChromium, itInChromium, press } from '../support/input.js';

const WALLED = 'seed="1" position="0 # 0 64 / 0 # # 0 / 8 # 0 8 / 0 0 0 0"';

const styleOf = (node) => getComputedStyle(node);
const freshTiles = (element) => [...parts(element, 'tile-2'), ...parts(element, 'tile-4')];

/** Moves left, and gives a function that shows the animation as it is at a time in ms. */
async function freezeMove(element) {
  await fastForward(element);
  element.move('left');
  await element.updateComplete;
  const animations = element.shadowRoot.getAnimations();
  for (const animation of animations) animation.pause();
  return (time) => animations.forEach((animation) => (animation.currentTime = time));
}

afterEach(() => isChromium && emulate());

describe('a wall', () => {
  it('takes the place of a cell, and has its size and its corners', async () => {
    for (const style of ['', '--game-2048-radius: 50px']) {
      const element = await mountGame(`${WALLED} style="${style}"`);
      await fastForward(element);
      expect(drawnCells(element)).to.eql(element.game.cells);
      const shapeOf = (node) => [
        ...['width', 'height'].map((side) => Math.round(boxOf(node)[side])),
        styleOf(node).getPropertyValue('rx'),
      ];
      for (const wall of parts(element, 'wall')) {
        expect(shapeOf(wall)).to.eql(shapeOf(part(element, 'cell')));
      }
    }
  });

  it('comes and goes with the position, and leaves nothing in an ordinary game', async () => {
    const element = await mountGame();
    const hasBricks = () => !!element.shadowRoot.querySelector('pattern');
    expect(hasBricks()).to.equal(false);
    for (const position of ['2 # / 0 0', '2 0 / # 0', '2 0 / 0 0']) {
      element.position = position;
      await fastForward(element);
      expect(drawnCells(element), position).to.eql(element.game.cells);
      expect(hasBricks(), position).to.equal(position.includes('#'));
    }
  });

  it('is never touched by a sliding tile', async () => {
    const element = await mountGame(`${WALLED} spawn-tiles="0"`);
    const seek = await freezeMove(element);
    const walls = parts(element, 'wall').map(boxOf);
    const places = new Set();
    for (let time = 0; time < 300; time += 10) {
      seek(time);
      places.add(centreOf(part(element, 'tile-64'))[0]);
      for (const tile of parts(element, 'tile').map(boxOf)) {
        expect(walls.filter((wall) => overlap(wall, tile))).to.eql([]);
      }
    }
    expect(places.size).to.be.above(3);
    await fastForward(element);
    expect(drawnCells(element).slice(0, 12)).to.eql([0, -1, 64, 0, 0, -1, -1, 0, 8, -1, 8, 0]);
  });

  it('shrinks with the tiles, to stay clear of a panel', async () => {
    const element = await mountGame('position="0 2 0 / 0 0 0 / # 4 #" max-moves="1"');
    await fastForward(await moveLeft(element));
    expect(drawnCells(element)).to.eql(element.game.cells);
    for (const wall of parts(element, 'wall')) {
      expect(overlap(boxOf(wall), boxOf(part(element, 'panel')))).to.equal(false);
    }
  });
});

// The board has room for nine.
for (const [asked, count] of [
  [0, 0],
  [3, 3],
  [16, 9],
]) {
  describe(`a move with spawn-tiles="${asked}"`, () => {
    const attributes = `${WALLED} spawn-tiles="${asked}"`;

    it(`grows ${count} new tiles once the others have slid`, async () => {
      const element = await mountGame(attributes);
      const seek = await freezeMove(element);
      const cell = boxOf(part(element, 'cell'));
      expect(freshTiles(element).length).to.equal(count);
      for (const [time, least, most] of [
        [90, 0, 0.05],
        [170, 0.2, 0.9],
        [299, 0.95, 1.05],
      ]) {
        seek(time);
        for (const tile of freshTiles(element)) {
          expect(boxOf(tile).width / cell.width, `at ${time} ms`).to.be.within(least, most);
        }
      }
    });

    it('leaves the board drawn as it is, through keys, an undo and a redo', async () => {
      const element = await mountFocused(attributes);
      const keys = ['ArrowLeft', 'ArrowDown'].map((key) => () => press(key));
      for (const act of [...keys, () => element.undo(), () => element.redo()]) {
        await act();
        await fastForward(element);
        expect(drawnCells(element)).to.eql(element.game.cells);
      }
      expect(element.game.moves).to.be.above(0);
    });

    itInChromium('marks every new tile and no other, with reduced motion', async () => {
      await emulate({ 'prefers-reduced-motion': 'reduce' });
      const element = await moveLeft(await mountGame(attributes));
      const marked = parts(element, 'tile').filter((tile) => styleOf(tile).stroke !== 'none');
      expect(marked.length).to.equal(count);
      expect(marked.map(centreOf)).to.have.deep.members(freshTiles(element).map(centreOf));
    });
  });
}

describe('the boxes that count down', () => {
  const { now } = Date;
  afterEach(() => (Date.now = now));

  /** Sets the device's clock forward, and makes a move so that the game looks at it. */
  async function playLater(element, seconds) {
    const later = Date.now() + seconds * 1000;
    Date.now = () => later;
    ['left', 'right'].some((direction) => element.move(direction));
    await fastForward(element);
  }

  for (const size of ['240px', '320px', '440px', '640px; height: 400px']) {
    it(`hold their numbers and keep their places as those shorten, at ${size}`, async () => {
      const element = await mountGame(
        `${OPEN_BOARD} max-moves="100000" time-limit="24h" lang="pl" style="width: ${size}"`,
      );
      await fastForward(element);
      const nodes = ['score', 'moves', 'time', 'restart', 'board'].map((name) =>
        part(element, name),
      );
      const places = () => nodes.map((node) => boxOf(node).toJSON());
      const atFirst = places();
      for (const seconds of [0, 23 * 3600 + 1, 3590]) {
        for (const box of nodes.slice(1, 3)) {
          for (const text of textNodesOf(box)) {
            expect(isInside(inkOf(text), boxOf(box)), text.data).to.equal(true);
          }
        }
        await playLater(element, seconds);
        expect(places()).to.eql(atFirst);
      }
      expect(textOf(part(element, 'time'))).to.match(/ 0:09$/);
    });
  }

  for (const limits of ['time-limit="2m"', 'time-limit="2m" max-moves="100"']) {
    it(`keep to one row and one line, and leave the buttons room, with ${limits}`, async () => {
      const element = await mountGame(`${limits} style="font-family: Arial, 'Liberation Sans'"`);
      for (const width of [224, 240, 324, 340, 390, 440]) {
        element.style.width = `${width}px`;
        expect(boxOf(part(element, 'time')).top, `${width}`).to.equal(
          boxOf(part(element, 'score')).top,
        );
        const [score, ...others] = ['score', 'moves', 'time']
          .flatMap((name) => parts(element, name))
          .map((box) => inkOf(textNodesOf(box)[0]).height);
        for (const height of others) expect(height, `caption at ${width}`).to.be.below(score * 1.5);
        for (const button of ['undo', 'restart'].map((name) => part(element, name))) {
          const padding = (boxOf(button).width - inkOf(textNodesOf(button)[0]).width) / 2;
          expect(padding, `button at ${width}`).to.be.at.least(12);
        }
      }
    });
  }

  it("keep a page's long caption inside the game", async () => {
    const messages = JSON.stringify({
      movesLeft: 'Moves'.repeat(20),
      timeLeft: 'Time '.repeat(20),
    });
    for (const width of [240, 440]) {
      const element = await mountGame(
        `max-moves="4" time-limit="2m" messages='${messages}' style="width: ${width}px"`,
      );
      for (const name of ['moves', 'time']) {
        expect(isInside(boxOf(part(element, name)), boxOf(element)), name).to.equal(true);
      }
    }
  });

  describe('in the last ten seconds', () => {
    const groundOf = (element) => styleOf(part(element, 'time')).backgroundColor;
    const inkContrast = (element) =>
      wcagContrast(styleOf(part(element, 'time')).color, groundOf(element));

    for (const theme of ['', 'classic', 'poster', 'neon', 'pond']) {
      it(`the clock changes by 3:1, and stays legible and still, in ${theme || 'no theme'}`, async () => {
        const css = theme && (await (await fetch(`/src/themes/${theme}.css`)).text());
        await fixture(`<style>${css}</style>`);
        for (const scheme of ['light', 'dark']) {
          const element = await mountGame(
            `${OPEN_BOARD} time-limit="60" class="${theme}" style="color-scheme: ${scheme}"`,
          );
          const usual = groundOf(element);
          await playLater(element, 0);
          await playLater(element, 49);
          expect(groundOf(element)).to.equal(usual);
          await playLater(element, 1);
          expect(wcagContrast(groundOf(element), usual), scheme).to.be.at.least(3);
          expect(inkContrast(element), scheme).to.be.at.least(4.5);
          expect(element.shadowRoot.getAnimations()).to.eql([]);
          element.end();
          await element.updateComplete;
          expect(groundOf(element)).to.equal(usual);
        }
      });
    }

    it("the clock stays legible under a page's own background", async () => {
      await fixture('<style>::part(time) { background: #fff }</style>');
      const element = await mountGame(`${OPEN_BOARD} time-limit="10"`);
      await playLater(element, 0);
      expect(groundOf(element)).not.to.equal('rgb(255, 255, 255)');
      expect(inkContrast(element)).to.be.at.least(4.5);
    });

    itInChromium('the clock has an outline in forced colours', async () => {
      await emulate({ 'forced-colors': 'active' });
      const element = await mountGame(`${OPEN_BOARD} time-limit="10"`);
      const outline = () => styleOf(part(element, 'time')).outlineStyle;
      expect(outline()).to.equal('none');
      await playLater(element, 0);
      expect(outline()).to.equal('solid');
      expect(inkContrast(element)).to.be.at.least(4.5);
    });
  });
});
