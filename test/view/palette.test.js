import { expect } from '@open-wc/testing';
import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  rgb,
  wcagContrast,
} from 'culori';
import fc from 'fast-check';
import { coloursOf, DEFAULT_PALETTE } from '../../src/view/palette.ts';
import { mount, mountGame, part } from '../support/game.js';

const powers = (last) => Array.from({ length: last }, (_, level) => 2 ** (level + 1));
const fillOf = (node) => getComputedStyle(node).fill;

const VISIONS = {
  'full colour vision': (colour) => colour,
  deuteranopia: filterDeficiencyDeuter(1),
  protanopia: filterDeficiencyProt(1),
};

/** CIEDE2000, on which about 2 is the least that the eye notices. */
const distance = (see, ...colours) =>
  differenceCiede2000()(...colours.map((colour) => clampRgb(see(rgb(colour)))));

describe('a tile’s fill', () => {
  it('follows the hue and lightness formula up to the target', async () => {
    const game = await mountGame('position="2 16 / 512 0" target="512" hue="10" hue-step="-20"');
    const fills = [2, 16, 512].map((value) => part(game, `tile-${value}`).getAttribute('fill'));
    expect(fills).to.eql(['hsl(10, 80%, 85%)', 'hsl(310, 80%, 68%)', 'hsl(210, 80%, 40%)']);
  });

  it('takes 2048 for the target when there is none', () => {
    expect(coloursOf(64, 'none', DEFAULT_PALETTE)).to.eql(coloursOf(64, 2048, DEFAULT_PALETTE));
  });

  it('keeps neighbours apart past the target, even with one hue', () => {
    const red = { hue: 0, hueStep: 0, saturation: 100 };
    for (const value of powers(39).slice(10)) {
      const fills = [value, value * 2].map((each) => coloursOf(each, 2048, red).fill);
      expect(distance(VISIONS['full colour vision'], ...fills), `${value}`).to.be.above(10);
    }
  });
});

describe('a tile’s text', () => {
  const contrast = (value, target, palette) => {
    const { fill, ink } = coloursOf(value, target, palette);
    return wcagContrast(fill, ink);
  };

  it('has 4.5:1 on every hue, saturation and lightness', () => {
    let lowest = Infinity;
    for (let hue = 0; hue < 360; hue += 5) {
      for (let saturation = 0; saturation <= 100; saturation += 10) {
        // With this target the ramp takes every whole lightness, and then the ones past it.
        for (const value of powers(54)) {
          lowest = Math.min(lowest, contrast(value, 2 ** 50, { hue, hueStep: 0, saturation }));
        }
      }
    }
    expect(lowest).to.be.at.least(4.5);
  });

  it('has 4.5:1 with any attributes', () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const angle = fc.integer({ min: -1e5, max: 1e5 }).map((hundredths) => hundredths / 100);
    const palettes = fc.record({ hue: angle, hueStep: angle, saturation: between(0, 100) });
    const holds = (value, target, palette) => contrast(value, target, palette) >= 4.5;
    fc.assert(
      fc.property(fc.constantFrom(...powers(41)), fc.integer({ min: 8 }), palettes, holds),
      {
        seed: 2048,
        numRuns: 5000,
      },
    );
  });
});

for (const scheme of ['light', 'dark']) {
  describe(`the default palette on a ${scheme} page`, () => {
    const values = powers(17);
    const position = [0, 6, 12].map((at) => [...values, 0].slice(at, at + 6).join(' ')).join('/');

    for (const [vision, see] of Object.entries(VISIONS)) {
      it(`tells tiles from their neighbours and from an empty cell with ${vision}`, async () => {
        const game = await mount(
          `<game-2048 style="color-scheme: ${scheme}" position="${position}"></game-2048>`,
        );
        const fills = values.map((value) => fillOf(part(game, `tile-${value}`)));
        fills.forEach((fill, at) => {
          const name = `${values[at]}`;
          expect(distance(see, fill, fillOf(part(game, 'cell'))), name).to.be.above(10);
          if (at) expect(distance(see, fill, fills[at - 1]), name).to.be.above(7);
        });
      });
    }
  });
}
