import { expect, fixture } from '@open-wc/testing';
import { wcagContrast } from 'culori';
import '../../src/coach/index.ts';
import {
  boxOf,
  isInside,
  mount,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  part,
  parts,
  textNodesOf,
} from '../support/game.js';
import { emulate, isChromium, itInChromium } from '../support/input.js';
import { until } from '../support/until.js';
import { distance, powers, VISIONS } from './vision.js';

const styleOf = (node) => getComputedStyle(node);

/** Every tile from 2 to 2^40, on a board that is stuck, so that a panel shows too. */
const EVERY_TILE = [0, 8, 16, 24, 32]
  .map((at) =>
    powers(40)
      .slice(at, at + 8)
      .join(' '),
  )
  .join('/');

/** The colour of the nearest box that has one, through slots and shadow roots. */
function groundOf(node) {
  const { backgroundColor } = styleOf(node);
  if (backgroundColor !== 'rgba(0, 0, 0, 0)') return backgroundColor;
  return groundOf(node.assignedSlot ?? node.parentElement ?? node.parentNode.host);
}

/** Each text that an element shows, with its contrast. A label lies on its tile. */
function contrastsIn({ shadowRoot }) {
  return textNodesOf(shadowRoot).map(({ data, parentElement: box }) => {
    const tile = box.closest('g')?.querySelector('[part~=tile]');
    const colours = tile
      ? [styleOf(box).fill, styleOf(tile).fill]
      : [styleOf(box).color, groundOf(box)];
    return { text: data.trim(), contrast: wcagContrast(...colours) };
  });
}

function expectLegible(element, leastTexts) {
  const texts = contrastsIn(element);
  expect(texts.length).to.be.at.least(leastTexts);
  expect(texts.filter(({ contrast }) => !(contrast >= 4.5))).to.eql([]);
}

for (const theme of ['classic', 'poster', 'neon', 'pond']) {
  describe(`the ${theme} theme`, () => {
    let css;
    let sheet;
    before(async () => {
      css = await (await fetch(`/src/themes/${theme}.css`)).text();
    });
    beforeEach(async () => {
      ({ sheet } = await fixture(`<style>${css}</style>`));
    });
    const mountThemed = (attributes) => mountGame(`class="${theme}" ${attributes}`);

    for (const scheme of ['light', 'dark']) {
      it(`keeps every text at 4.5:1 on a ${scheme} page, the coach's too`, async () => {
        const game = await mount(`<div style="color-scheme: ${scheme}">
          <game-2048 id="game" class="${theme}" position="${EVERY_TILE}" style="--game-2048-duration: 0s"
            stats="score best target moves time"><game-2048-coach slot="actions"></game-2048-coach></game-2048>
          <game-2048-coach for="game" class="${theme}"></game-2048-coach>
        </div>`);
        expect(textNodesOf(part(game, 'panel'))).not.to.eql([]);
        expectLegible(game, 48);
        for (const coach of document.querySelectorAll('game-2048-coach')) {
          await coach.updateComplete;
          expectLegible(coach, 3);
        }
      });
    }

    it(`keeps a page's words, the ladder and the intro at 4.5:1`, async () => {
      for (const scheme of ['light', 'dark']) {
        const game =
          await mountThemed(`style="color-scheme: ${scheme}; --game-2048-duration: 0s" target="16" position="2 4 8 / 0 0 0 / 0 0 0"
          tiles='["Seed", "Little sprout", {"text": "Bush", "color": "#c96"}, "Tree"]'`);
        for (const name of ['ladder', 'intro'])
          expect(textNodesOf(part(game, name)), name).not.to.eql([]);
        expectLegible(game, 12);
      }
    });

    it('leaves a tile the colour that the page gave it', async () => {
      const game = await mountThemed(`position="2 4 / 0 0" tiles='[{"color": "#c96"}]'`);
      const plain = await mountThemed('position="2 4 / 0 0"');
      expect(styleOf(part(game, 'tile-2')).fill).to.equal('rgb(204, 153, 102)');
      expect(styleOf(part(game, 'tile-4')).fill).to.equal(styleOf(part(plain, 'tile-4')).fill);
    });

    it('moves its header beside the board in a wide box', async () => {
      const game = await mountThemed('style="width: 700px; height: 360px"');
      const [header, board] = ['header', 'board'].map((name) => part(game, name));
      await until(() => boxOf(header).right <= boxOf(board).left, 'not beside');
      expect(boxOf(board).height).to.be.closeTo(328, 1);
      expect(isInside(boxOf(board), boxOf(game))).to.equal(true);
    });

    it('gives the coach the same buttons, inside the game or beside it', async () => {
      const game = await mount(`
        <game-2048 id="game" class="${theme}"><game-2048-coach slot="actions"></game-2048-coach></game-2048>
        <game-2048-coach for="game" class="${theme}"></game-2048-coach>`);
      const lookOf = (element) =>
        ['backgroundColor', 'color', 'fontFamily', 'borderTopWidth', 'borderTopLeftRadius'].map(
          (name) => styleOf(part(element, 'button'))[name],
        );
      for (const coach of document.querySelectorAll('game-2048-coach')) {
        await coach.updateComplete;
        expect(lookOf(coach)).to.eql(lookOf(game));
      }
    });

    it('has a colour for each tile up to 131072, whatever the attributes say', async () => {
      const fillsWith = async (attributes) => {
        const game = await mountThemed(`position="${EVERY_TILE}" ${attributes}`);
        return parts(game, 'tile').map((tile) => styleOf(tile).fill);
      };
      const fills = await fillsWith('');
      expect(new Set(fills.slice(0, 17)).size).to.equal(17);
      for (let at = 1; at < 17; at++) {
        const step = distance(VISIONS['full colour vision'], fills[at - 1], fills[at]);
        expect(step, `${2 ** (at + 1)}`).to.be.above(2);
      }
      expect(await fillsWith('hue="200" target="64"')).to.eql(fills);
    });

    it('needs no colour function that an older browser lacks', async () => {
      const plain = [...sheet.cssRules].filter((rule) => !(rule instanceof CSSSupportsRule));
      expect(plain.map(({ cssText }) => cssText).join('')).not.to.match(/light-dark|color-mix|okl/);
    });

    describe('under a player’s preferences', () => {
      afterEach(() => isChromium && emulate());
      const mountMoved = async () => moveLeft(await mountThemed(OPEN_BOARD));

      for (const [feature, value] of [
        ['prefers-reduced-motion', 'reduce'],
        ['forced-colors', 'active'],
      ]) {
        itInChromium(`leaves the new tile alone its mark, with ${feature}`, async () => {
          await emulate({ [feature]: value });
          const tiles = parts(await mountMoved(), 'tile');
          const marked = tiles.filter((tile) => styleOf(tile).stroke !== 'none');
          expect([tiles.length, marked.length]).to.eql([3, 1]);
        });
      }

      itInChromium('gives way to forced colours', async () => {
        await emulate({ 'forced-colors': 'active' });
        const game = await mountMoved();
        expectLegible(game, 8);
        expect(styleOf(part(game, 'tile')).filter).to.equal('none');
        expect(styleOf(part(game, 'cell')).scale).to.equal('none');
      });
    });
  });
}
