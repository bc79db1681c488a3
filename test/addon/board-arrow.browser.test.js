import { expect, fixture } from '@open-wc/testing';
import { html, render } from 'lit';
import { BoardArrow } from '../../src/addon/board-arrow.ts';
import { DIRECTIONS } from '../../src/engine/slide.ts';
import { boxOf, fastForward, mount, mountGame, OPEN_BOARD, part, parts } from '../support/game.js';
import { drag, emulate, itInChromium } from '../support/input.js';
import { arrowOn, inArrow, pointsTo } from './support.js';

function point(game, direction) {
  const arrow = new BoardArrow();
  arrow.point(game, direction);
  for (const animation of arrowOn(game).shadowRoot.getAnimations()) animation.finish();
  return arrow;
}

/** A full board, with labels of every length. */
const filled = (columns, rows) =>
  [...Array(rows).keys()]
    .map((row) =>
      [...Array(columns).keys()].map((at) => 2 ** (1 + ((row * 5 + at) % 17))).join(' '),
    )
    .join('/');

/** Whether the arrow paints over the digits of a label, which are 0.75 em high. */
function covers(shape, label) {
  const { x, y, width, height } = label.getBBox();
  const reach = 0.375 * parseFloat(getComputedStyle(label).fontSize);
  const toShape = shape.getScreenCTM().inverse().multiply(label.getScreenCTM());
  return [x, x + width / 2, x + width].some((across) =>
    [-reach, 0, reach].some((down) => {
      const spot = shape.ownerSVGElement.createSVGPoint();
      Object.assign(spot, { x: across, y: y + height / 2 + down });
      const inShape = spot.matrixTransform(toShape);
      return shape.isPointInFill(inShape) || shape.isPointInStroke(inShape);
    }),
  );
}

describe('an arrow on the board', () => {
  for (const [columns, rows] of [
    [2, 2],
    [3, 3],
    [4, 4],
    [5, 5],
    [16, 2],
    [3, 11],
  ]) {
    for (const dir of ['ltr', 'rtl']) {
      it(`points each way and covers no label on ${columns}x${rows}, ${dir}`, async () => {
        const game = await mountGame(
          `dir="${dir}" target="none" panels="none" position="${filled(columns, rows)}"`,
        );
        await fastForward(game);
        const labels = parts(game, 'label');
        expect(labels).to.have.length(columns * rows);
        for (const direction of DIRECTIONS) {
          const arrow = point(game, direction);
          expect(pointsTo(game)).to.equal(direction);
          const [ours, board] = [inArrow(game, 'svg'), part(game, 'board')].map(boxOf);
          for (const side of ['left', 'top', 'right', 'bottom']) {
            expect(ours[side], side).to.be.closeTo(board[side], 1);
          }
          const covered = labels.filter((label) => covers(inArrow(game, '.halo'), label));
          expect(
            covered.map(({ textContent }) => textContent),
            direction,
          ).to.eql([]);
          arrow.point(game, undefined);
        }
      });
    }
  }

  it('turns, follows a new shape, moves to another game, and leaves nothing behind', async () => {
    const [game, other] = [await mountGame(), await mountGame()];
    const markup = game.outerHTML;
    const arrow = point(game, 'up');
    arrow.point(game, 'left');
    expect([pointsTo(game), game.children.length]).to.eql(['left', 1]);
    arrow.point(other, 'left');
    expect([game.outerHTML, pointsTo(other)]).to.eql([markup, 'left']);
    other.size = '6x2';
    arrow.point(other, 'left');
    expect(inArrow(other, 'svg').getAttribute('viewBox')).to.equal('0 0 670 230');
    arrow.point(undefined, 'left');
    expect(other.children).to.have.length(0);
  });

  it('lets a swipe through, and is hidden from screen readers', async () => {
    const game = await mountGame(OPEN_BOARD);
    point(game, 'left');
    expect(arrowOn(game).getAttribute('aria-hidden')).to.equal('true');
    await expect(game).to.be.accessible();
    await drag(inArrow(game, '.ink'), [-60, 0]);
    expect(game.game.moves).to.equal(1);
  });

  it("takes the intro's place while it shows", async () => {
    const game = await mountGame(OPEN_BOARD);
    const opacity = () => getComputedStyle(part(game, 'intro')).opacity;
    const arrow = point(game, 'left');
    expect(opacity()).to.equal('0');
    arrow.point(game, undefined);
    expect(opacity()).to.equal('1');
  });

  it("moves nothing of the page's in the slot, and takes none of its styles", async () => {
    await fixture(
      `<style>[slot='board'] { margin: auto; padding: 2em; background: red; pointer-events: auto }</style>`,
    );
    const game = await mount('<game-2048><div slot="board">Go!</div></game-2048>');
    const own = game.firstElementChild;
    const before = boxOf(own).toJSON();
    point(game, 'up');
    expect(boxOf(own).toJSON()).to.eql(before);
    const { backgroundColor, pointerEvents, padding } = getComputedStyle(arrowOn(game));
    expect([backgroundColor, pointerEvents, padding]).to.eql(['rgba(0, 0, 0, 0)', 'none', '0px']);
    expect(boxOf(arrowOn(game)).width).to.be.closeTo(boxOf(part(game, 'board')).width, 1);
  });

  it("stays while a template changes the game's children, and returns if they are cleared", async () => {
    const root = await fixture('<div></div>');
    const draw = (content) => render(html`<game-2048>${content}</game-2048>`, root);
    draw(html`<p slot="win">Well done</p>`);
    const game = root.firstElementChild;
    const arrow = point(game, 'down');
    draw(html`<b slot="win">Again?</b>`);
    expect([game.textContent, pointsTo(game)]).to.eql(['Again?', 'down']);
    game.replaceChildren();
    arrow.point(game, 'down');
    expect(pointsTo(game)).to.equal('down');
  });

  it("has the game's accent colours", async () => {
    const game = await mountGame(
      'style="--game-2048-accent-color: #c00; --game-2048-accent-text-color: #ff0"',
    );
    point(game, 'up');
    const fills = ['.ink', '.halo'].map((it) => getComputedStyle(inArrow(game, it)).fill);
    expect(fills).to.eql(['rgb(204, 0, 0)', 'rgb(255, 255, 0)']);
  });

  describe("under the player's preferences", () => {
    afterEach(() => 'chrome' in window && emulate());
    const animationsOf = (game) => arrowOn(game).shadowRoot.getAnimations().length;

    it('slides in once, however often it is asked for', async () => {
      const game = await mountGame();
      const arrow = new BoardArrow();
      arrow.point(game, 'up');
      expect(animationsOf(game)).to.equal(1);
      arrowOn(game).shadowRoot.getAnimations()[0].finish();
      arrow.point(game, 'up');
      expect(animationsOf(game)).to.equal(0);
    });

    itInChromium('does not slide under reduced motion', async () => {
      await emulate({ 'prefers-reduced-motion': 'reduce' });
      const game = await mountGame();
      new BoardArrow().point(game, 'up');
      expect(animationsOf(game)).to.equal(0);
    });

    itInChromium('has system colours under forced colours', async () => {
      await emulate({ 'forced-colors': 'active' });
      const game = await mountGame('style="--game-2048-accent-color: #c00"');
      point(game, 'up');
      const sample = await fixture('<svg style="fill: LinkText; stroke: Canvas"></svg>');
      const { fill, stroke } = getComputedStyle(sample);
      const fills = ['.ink', '.halo'].map((it) => getComputedStyle(inArrow(game, it)).fill);
      expect(fills).to.eql([fill, stroke]);
    });
  });
});
