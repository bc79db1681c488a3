import { expect } from 'chai';
import { hsl, wcagContrast, wcagLuminance } from 'culori';
import fc from 'fast-check';
import { coloursOf, coloursOn, defaultPalette } from '../../src/view/palette.ts';
import { allOr } from '../support/level.js';
import { check } from '../support/property.js';
import { distance, powers, VISIONS } from './vision.js';

describe('a tile’s fill', () => {
  it('takes 2048 for the target when there is none', () => {
    const [endless, usual] = ['none', 2048].map((it) => coloursOf(64, it, defaultPalette(it)));
    expect(endless).to.eql(usual);
  });

  it('keeps neighbours apart past the target, even with one hue', () => {
    const red = { hue: 0, hueStep: 0, saturation: 100 };
    for (const value of powers(39).slice(10)) {
      const fills = [value, value * 2].map((each) => coloursOf(each, 2048, red).fill);
      expect(distance(VISIONS['full colour vision'], ...fills), `${value}`).to.be.above(10);
    }
  });
});

describe('the default palette', () => {
  const fillsUpTo = (last, target) =>
    powers(Math.log2(last)).map((value) => coloursOf(value, target, defaultPalette(target)).fill);

  /** The least distance, in any vision, between two fills that are `apart` or more places apart. */
  function closest(fills, apart) {
    const gaps = Object.values(VISIONS).flatMap((see) =>
      fills.flatMap((fill, at) => fills.slice(at + apart).map((it) => distance(see, fill, it))),
    );
    return Math.min(...gaps);
  }

  for (const target of powers(17).slice(2)) {
    const fills = fillsUpTo(target, target);

    it(`gets darker with every tile, from cream to a deep blue ${target}`, () => {
      const lightness = fills.map((fill) => wcagLuminance(fill));
      expect(lightness).to.eql(lightness.toSorted((a, b) => b - a));
      expect(hsl(fills[0]).h).to.equal(50);
      expect(hsl(fills.at(-1)).h).to.be.within(235, 260);
    });

    it(`has a gold label first on ${target}`, () => {
      const inkOf = (value) => coloursOf(value, target, defaultPalette(target)).ink;
      expect(powers(17).find((value) => inkOf(value) === 'rgb(255, 216, 77)')).to.equal(target);
    });

    it(`tells any two tiles apart with any vision, up to ${target}`, () => {
      // A longer ladder has smaller steps.
      expect(closest(fills, 1)).to.be.above(target > 2048 ? 2 : target > 256 ? 3 : 4);
      expect(closest(fills, 2)).to.be.above(target > 2048 ? 3.5 : 6);
    });
  }

  it('gives the tiles past 2048 deep colours that no other tile has', () => {
    const fills = fillsUpTo(131072, 'none');
    for (const [at, fill] of [...fills.entries()].slice(11)) {
      expect(wcagLuminance(fill), fill).to.be.below(wcagLuminance(fills[6]));
      for (const smaller of fills.slice(0, at)) {
        expect(distance(VISIONS['full colour vision'], fill, smaller), fill).to.be.above(10);
        expect(closest([smaller, fill], 1), fill).to.be.above(4);
      }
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
    expect(fills.filter((fill) => !(wcagContrast(fill, coloursOn(fill).ink) >= 4.5))).to.eql([]);
  });
});
