import { expect } from '@open-wc/testing';
import { mount, mountGame, part } from '../support/game.js';
import { distance, powers, VISIONS } from './vision.js';

const fillOf = (node) => getComputedStyle(node).fill;

describe('a tile’s fill', () => {
  it('follows the hue and lightness formula up to the target', async () => {
    const game = await mountGame(
      'position="2 16 / 512 0" target="512" hue="10" hue-step="-20" saturation="80"',
    );
    const fills = [2, 16, 512].map((value) => part(game, `tile-${value}`).getAttribute('fill'));
    expect(fills).to.eql(['hsl(10, 80%, 85%)', 'hsl(310, 80%, 68%)', 'hsl(210, 80%, 40%)']);
  });

  it('changes in one way for each of hue, hue-step and saturation', async () => {
    const fills = {
      '': 'hsl(34, 72%, 81%)',
      'hue="200"': 'hsl(184, 72%, 81%)',
      'hue-step="0"': 'hsl(50, 72%, 81%)',
      'saturation="0"': 'hsl(34, 0%, 81%)',
    };
    for (const [attribute, fill] of Object.entries(fills)) {
      const game = await mountGame(`position="4 0 0 0 / 0 0 0 0 / 0 0 0 0" ${attribute}`);
      expect(part(game, 'tile-4').getAttribute('fill'), attribute).to.equal(fill);
    }
  });
});

for (const scheme of ['light', 'dark']) {
  describe(`the default palette on a ${scheme} page`, () => {
    const values = powers(17);
    const position = [0, 6, 12].map((at) => [...values, 0].slice(at, at + 6).join(' ')).join('/');

    for (const [vision, see] of Object.entries(VISIONS)) {
      // Only the lightness tells some neighbours apart without one of the three kinds of cone.
      const least = { 'full colour vision': 7, tritanopia: 3 }[vision] ?? 4;

      it(`tells tiles from their neighbours and from an empty cell with ${vision}`, async () => {
        const game = await mount(
          `<game-2048 style="color-scheme: ${scheme}" position="${position}"></game-2048>`,
        );
        const fills = values.map((value) => fillOf(part(game, `tile-${value}`)));
        fills.forEach((fill, at) => {
          const name = `${values[at]}`;
          expect(distance(see, fill, fillOf(part(game, 'cell'))), name).to.be.above(10);
          if (at) expect(distance(see, fill, fills[at - 1]), name).to.be.above(least);
        });
      });
    }
  });
}
