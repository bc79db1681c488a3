import { expect, nextFrame } from '@open-wc/testing';
import { fastForward, focusIn, mount, OPEN_BOARD, part } from '../support/game.js';
import { devtools, drag, itInChromium, itWithTouch, touch } from '../support/input.js';
import { until } from '../support/until.js';

async function mountArticle() {
  const element = await mount(
    `<div><game-2048 touch="focus" ${OPEN_BOARD}></game-2048><p style="height: 40px">Text</p>
    <div style="height: 3000px"></div></div>`,
  );
  await fastForward(element);
  return { element, board: part(element, 'board'), text: element.nextElementSibling };
}

async function tap(element) {
  await touch(part(element, 'board'));
  await until(() => focusIn(element));
  await nextFrame();
}

/** Waits until a scroll has come to rest, and goes back to the top. */
async function scrollBack() {
  for (let last; last !== scrollY;) {
    last = scrollY;
    for (let frame = 0; frame < 6; frame++) await nextFrame();
  }
  scrollTo(0, 0);
  await nextFrame();
}

describe('touch="focus"', () => {
  afterEach(scrollBack);

  it('plays at once with a mouse', async () => {
    const { element, board } = await mountArticle();
    await drag(board, [-40, 0]);
    expect(element.game.moves).to.equal(1);
  });

  itWithTouch('leaves a finger to the page until a tap', async () => {
    const { element, board } = await mountArticle();
    await touch(board, [-30, 0], [-60, 0]);
    await nextFrame();
    expect([element.game.moves, focusIn(element)]).to.eql([0, undefined]);
    await tap(element);
    await touch(board, [0, -30], [0, -90]);
    await until(() => element.game.moves === 1);
    expect(scrollY).to.equal(0);
  });

  itInChromium('scrolls from the board, and again after any other scroll', async () => {
    const { element, board, text } = await mountArticle();
    for (const start of [board, text, board, part(element, 'score'), board]) {
      if (start !== board) await tap(element);
      await touch(start, [0, -20], [0, -28]);
      await until(() => scrollY > 0);
      expect([element.game.moves, focusIn(element)]).to.eql([0, undefined]);
      await scrollBack();
    }
  });

  itInChromium('shows whether a swipe will scroll or play', async () => {
    await devtools('Emulation.setTouchEmulationEnabled', { enabled: true });
    try {
      const { element } = await mountArticle();
      const shown = () => {
        const lines = [...element.shadowRoot.querySelectorAll('.cover span[lang]')];
        const ring = getComputedStyle(element.shadowRoot.querySelector('.tap')).outlineStyle;
        const seen = lines.filter((line) => line.checkVisibility({ visibilityProperty: true }));
        return [ring, ...seen.map((line) => line.textContent)];
      };
      expect(shown()).to.eql(['none', 'Tap to play.']);
      await tap(element);
      expect(shown()).to.eql(['solid', 'Swipe to move the tiles.']);
      element.move('left');
      await element.updateComplete;
      expect(shown()).to.eql(['solid']);
      element.blur();
      expect(shown()).to.eql(['none', 'Tap to play.']);
    } finally {
      await devtools('Emulation.setTouchEmulationEnabled', { enabled: false });
    }
  });
});
