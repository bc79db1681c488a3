// The tags are defined only once, so one test measures every case, before and after.
import { expect, fixture, nextFrame } from '@open-wc/testing';
import { addPlaceholder } from '../../src/loader/placeholder.ts';

const WORDS = 'tiles="Weizen, Mehl, Brötchen, Baguette"';
const GAMES = ['', 'bare', 'arrows', WORDS, 'max-moves="9" time-limit="2m"', 'size="6x3"'];
const STYLED = ['height: 200px', 'aspect-ratio: 1', 'width: 200px; padding: 16px'];

const TAGS = [
  ...GAMES.map((attributes) => `<game-2048 ${attributes}></game-2048>`),
  '<game-2048-replay></game-2048-replay>',
  '<game-2048 hidden></game-2048>',
  ...STYLED.map((style) => `<game-2048 style="${style}"></game-2048>`),
];

const SHRINKING = '<figure style="display: table"><game-2048></game-2048></figure>';

describe("the loader's placeholder", () => {
  it('has the size that the element then has, with room for a whole board', async () => {
    const page = await fixture(
      `<div>${[240, 324, 440].map((px) => `<div style="width: ${px}px">${TAGS.join('')}</div>`).join('')}${SHRINKING}</div>`,
    );
    const elements = [...page.querySelectorAll('game-2048, game-2048-replay')];
    elements.forEach(addPlaceholder);
    const sizes = () => elements.map((each) => `${each.offsetWidth}x${each.offsetHeight}`);
    const before = sizes();
    await import('../../src/replay/index.ts');
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    expect(sizes()).to.eql(before);
    expect(before.slice(7, 10)).to.eql(['0x0', '240x200', '240x240']);
    for (const column of page.children) {
      for (const game of [...column.children].slice(0, GAMES.length)) {
        const board = game.shadowRoot.querySelector('[part=board]');
        expect(board.offsetWidth, game.outerHTML).to.be.above(game.offsetWidth * 0.9);
      }
    }
  });
});
