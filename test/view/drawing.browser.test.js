import { expect } from '@open-wc/testing';
import {
  boxOf,
  centreOf,
  drawnCells,
  fastForward,
  isInside,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  part,
  parts,
  playMoves,
  textOf,
} from '../support/game.js';

/** 2, 4, 8 and so on, up to 2^40. */
const VALUES = Array.from({ length: 40 }, (_, at) => 2 ** (at + 1));
const UP_TO_2048 = VALUES.slice(0, 11);

async function mountEveryValue(attributes = '') {
  const rows = [0, 1, 2, 3, 4].map((row) => VALUES.slice(row * 8, row * 8 + 8).join(' '));
  const element = await mountGame(`position="${rows.join('/')}" ${attributes}`);
  element.style.width = '780px';
  await fastForward(element);
  return element;
}

const hslOf = (tile) =>
  /^hsl\((.+), ?(.+)%, ?(.+)%\)$/.exec(tile.getAttribute('fill')).slice(1).map(Number);

const fontSizeOf = (element, value) => +part(element, `label-${value}`).getAttribute('font-size');

describe('the board', () => {
  for (const [size, columns, rows] of [
    ['2', 2, 2],
    ['4x6', 4, 6],
    ['8x3', 8, 3],
    ['32', 32, 32],
  ]) {
    it(`of size ${size} is an SVG of square cells in rows, with the game's tiles`, async () => {
      const element = await mountGame(`size="${size}" seed="1"`);
      playMoves(element, 3);
      await fastForward(element);
      const cells = parts(element, 'cell');
      expect(cells.every((cell) => cell instanceof SVGRectElement)).to.equal(true);
      expect(cells).to.have.length(columns * rows);
      expect(new Set(cells.map((cell) => centreOf(cell)[0])).size).to.equal(columns);
      expect(new Set(cells.map((cell) => centreOf(cell)[1])).size).to.equal(rows);
      for (const box of [cells[0], cells.at(-1), part(element, 'tile')].map(boxOf)) {
        expect(box.width).to.be.closeTo(box.height, 0.5);
        expect(box.width).to.be.closeTo(boxOf(cells[0]).width, 0.5);
        expect(isInside(box, boxOf(part(element, 'board')))).to.equal(true);
      }
      expect(drawnCells(element)).to.eql(element.game.cells);
    });
  }

  it('draws the state after every kind of change', async () => {
    const element = await mountGame('seed="1"');
    let record;
    const changes = {
      'several moves at once': () => playMoves(element, 12),
      'a save and a move': () => [(record = element.save()), playMoves(element, 1)],
      'an undo': () => element.undo(),
      'a move and its undo': () => [playMoves(element, 1), element.undo()],
      'an undo and a move': () => [element.undo(), playMoves(element, 1)],
      'a restart': () => element.restart(),
      'a new size and a move': () => [(element.size = '5x3'), playMoves(element, 1)],
      'a load': () => element.load(record),
      'the same cells in another shape': () => (element.position = '2 0 0 / 0 4 0'),
      'the shape turned': () => (element.position = '2 0 / 0 0 / 4 0'),
    };
    for (const [name, change] of Object.entries(changes)) {
      change();
      await fastForward(element);
      expect(drawnCells(element), name).to.eql(element.game.cells);
    }
  });

  it("keeps left on the screen's left on a right-to-left page", async () => {
    const element = await moveLeft(await mountGame(`dir="rtl" ${OPEN_BOARD}`));
    const { left, width } = boxOf(part(element, 'board'));
    expect(boxOf(part(element, 'tile-32')).right).to.be.below(left + width / 3);
    expect(drawnCells(element)).to.eql(element.game.cells);
  });
});

describe("a tile's fill", () => {
  it('turns by hue-step with each doubling, and darkens to 40% at the target', async () => {
    const element = await mountEveryValue('hue="200" hue-step="10" saturation="60" target="2048"');
    for (const value of UP_TO_2048) {
      const level = Math.log2(value);
      const expected = [200 + 10 * (level - 1), 60, 90 - Math.floor((50 * level) / 11)];
      expect(hslOf(part(element, `tile-${value}`)), `${value}`).to.eql(expected);
    }
  });

  it('follows the target, and takes 2048 for none', async () => {
    const lightness = (element, value) => hslOf(part(element, `tile-${value}`))[2];
    expect(lightness(await mountEveryValue('target="64"'), 64)).to.equal(40);
    expect(lightness(await mountEveryValue('target="none"'), 2048)).to.equal(40);
  });

  it('becomes the one-hue red ramp in a running game', async () => {
    const element = await mountEveryValue();
    const { game } = element;
    await Object.assign(element, { hue: 0, hueStep: 0, saturation: 100 }).updateComplete;
    for (const tile of parts(element, 'tile')) expect(hslOf(tile).slice(0, 2)).to.eql([0, 100]);
    expect(getComputedStyle(part(element, 'tile-2048')).fill).to.equal('rgb(204, 0, 0)');
    expect(element.game).to.equal(game);
  });
});

describe("a tile's label", () => {
  it('is the number, shortened from a million on, and never the same for two values', async () => {
    const element = await mountEveryValue();
    const labels = VALUES.map((value) => textOf(part(element, `label-${value}`)));
    expect(labels.slice(0, 17)).to.eql(VALUES.slice(0, 17).map(String));
    expect(labels[19]).to.equal('1M');
    expect(new Set(labels).size).to.equal(40);
  });

  it('has a font size of 65 - 5 ln(value) up to 2048, and of 18 or more beyond', async () => {
    const element = await mountEveryValue();
    expect(part(element, 'tile').getAttribute('width')).to.equal('100');
    for (const value of UP_TO_2048) {
      expect(fontSizeOf(element, value)).to.be.closeTo(65 - 5 * Math.log(value), 0.06);
    }
    for (const value of VALUES) expect(fontSizeOf(element, value), `${value}`).to.be.at.least(18);
  });

  // Verdana and DejaVu have the widest digits in common use. A missing font falls back.
  const fonts = ['serif', 'sans-serif', 'monospace', 'system-ui', 'Georgia, DejaVu Serif'];
  for (const font of [...fonts, 'Verdana, DejaVu Sans']) {
    it(`is centred inside its tile up to 2^40, in ${font}`, async () => {
      const element = await mountEveryValue(`style="font-family: ${font}"`);
      for (const value of VALUES) {
        const [label, tile] = ['label', 'tile'].map((name) => part(element, `${name}-${value}`));
        expect(label).to.be.instanceOf(SVGTextElement);
        expect(boxOf(label).width, `${value}`).to.be.within(1, boxOf(tile).width);
        expect(isInside(boxOf(label), boxOf(tile)), `${value}`).to.equal(true);
        const [[x, y], [tileX, tileY]] = [label, tile].map(centreOf);
        expect(Math.hypot(x - tileX, y - tileY), `${value}`).to.be.at.most(3);
      }
    });
  }
});
