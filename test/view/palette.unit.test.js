import { expect } from 'chai';
import { hsl, wcagContrast, wcagLuminance } from 'culori';
import fc from 'fast-check';
import { coloursOf, DEFAULT_PALETTE, inkOn, paletteOf } from '../../src/view/palette.ts';
import { allOr } from '../support/level.js';
import { check } from '../support/property.js';
import { distance, powers, VISIONS } from './vision.js';

describe('a tile’s fill', () => {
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

describe('the palette', () => {
  it('is the default one when a page sets nothing', () => {
    expect(paletteOf({ maxUndos: 3 }, 2048)).to.eql(DEFAULT_PALETTE);
  });

  it('keeps the released colours of a page that sets only some of it', () => {
    expect(paletteOf({ hue: 0 }, 64)).to.eql({ hue: 0, hueStep: -26, saturation: 80 });
    expect(paletteOf({ hueStep: 0 })).to.eql({ hue: 38, hueStep: 0, saturation: 80 });
    expect(paletteOf({ saturation: 0 })).to.eql({ hue: 38, hueStep: -26, saturation: 0 });
  });
});

describe('the default ladder', () => {
  const ladderTo = (target) =>
    powers(Math.log2(target)).map((value) => coloursOf(value, target, paletteOf({}, target)));

  for (const target of powers(17).slice(2)) {
    it(`turns from dark ink to white once on the way to ${target}`, () => {
      const inks = ladderTo(target).map(({ ink }) => (ink === '#fff' ? 'white' : 'dark'));
      expect(inks.join(' ')).to.match(/^(dark )+(white ?)+$/);
    });
  }

  it('tells each tile from the next with any vision, up to any of those targets', () => {
    for (const target of powers(17).slice(2)) {
      const fills = ladderTo(target).map(({ fill }) => fill);
      for (const see of Object.values(VISIONS)) {
        const gaps = fills.slice(1).map((fill, at) => distance(see, fill, fills[at]));
        // A longer ladder has smaller steps of lightness.
        expect(Math.min(...gaps), `${target}`).to.be.above(target > 8192 ? 2 : 6);
      }
    }
  });

  it('has dark ink only on fills light enough for a tint, up to 2048', () => {
    for (const { fill, ink } of ladderTo(2048).filter(({ ink }) => ink !== '#fff')) {
      expect(wcagLuminance(fill), fill).to.be.above(0.26);
      expect(hsl(ink).l, fill).to.be.above(0.06);
      expect(Math.abs(hsl(ink).h - hsl(fill).h), fill).to.be.below(20);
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
    for (let hue = 0; hue < 360; hue += allOr(5, 15)) {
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
    check(
      fc.property(fc.constantFrom(...powers(41)), fc.integer({ min: 8 }), palettes, holds),
      5000,
    );
  });

  it('has 4.5:1 on a page’s own colour, of three digits or six', () => {
    const hexOf = (number, digits) => `#${number.toString(16).padStart(digits, '0')}`;
    const fills = [
      ...Array.from({ length: 4096 }, (_, at) => hexOf(at, 3)),
      ...Array.from({ length: 4096 }, (_, at) => hexOf(at * 4093, 6).toUpperCase()),
    ];
    expect(fills.filter((fill) => !(wcagContrast(fill, inkOn(fill)) >= 4.5))).to.eql([]);
  });
});
