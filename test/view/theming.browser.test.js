import { expect, fixture } from '@open-wc/testing';
import {
  ABOUT_TO_DO_BOTH,
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  boxOf,
  button,
  fastForward,
  inkOf,
  isInside,
  mount,
  mountFocused,
  mountGame,
  moveLeft,
  part,
  parts,
  textNodesOf,
} from '../support/game.js';
import { click, drag, emulate, isChromium, itInChromium, press } from '../support/input.js';

const MARK = 'rgb(1, 2, 3)';
const styleOf = (node) => getComputedStyle(node);
const addStyle = (css) => fixture(`<style>${css}</style>`);
const mountWon = async (attributes = '') =>
  moveLeft(await mountGame(`${ABOUT_TO_WIN} ${attributes}`));

describe('parts', () => {
  const boxes = ['board', 'header', 'score', 'best', 'button', 'panel'];
  for (const name of [...boxes, 'cell', 'tile', 'label']) {
    it(`::part(${name}) takes the page's colour`, async () => {
      const property = boxes.includes(name) ? 'background-color' : 'fill';
      await addStyle(`game-2048::part(${name}) { ${property}: ${MARK} }`);
      const colours = parts(await mountWon('arrows'), name).map((node) => styleOf(node)[property]);
      expect([...new Set(colours)]).to.eql([MARK]);
    });
  }

  for (const name of ['tile', 'label']) {
    it(`::part(${name}-N) picks one value, also one that a merge has just made`, async () => {
      await addStyle(`game-2048::part(${name}-2048) { fill: ${MARK} }`);
      const element = await mountWon();
      const marked = parts(element, name).filter((node) => styleOf(node).fill === MARK);
      expect(marked.map((node) => node.getAttribute('part'))).to.eql([`${name} ${name}-2048`]);
    });
  }

  it('a border and padding on the board keep it inside a fixed height', async () => {
    await addStyle('game-2048::part(board) { border: 4px solid; padding: 10px }');
    const element = await mountGame('style="height: 300px"');
    expect(isInside(boxOf(part(element, 'board')), boxOf(element))).to.equal(true);
    expect(isInside(boxOf(parts(element, 'cell')[15]), boxOf(element))).to.equal(true);
  });

  it('a transition on the board does not change how long a move takes', async () => {
    await addStyle('game-2048::part(board) { transition: background-color 5s }');
    const element = await mountGame(ABOUT_TO_WIN);
    await fastForward(element);
    element.move('down');
    await element.updateComplete;
    const ends = element.shadowRoot
      .getAnimations()
      .map((a) => a.effect.getComputedTiming().endTime);
    expect(Math.max(...ends)).to.be.within(100, 1000);
  });
});

describe('slots', () => {
  const mountSlotted = (attributes) =>
    mount(`<game-2048 ${attributes}>
      <button slot="actions">Hint</button>
      <p slot="win">Your code is QWERTY</p>
      <button slot="gameover">Share</button>
      <p>Fallback for a browser with no scripts</p>
    </game-2048>`);
  const shownIn = (element) =>
    [...element.children].filter((child) => child.checkVisibility()).map(({ slot }) => slot);

  it('actions shows in the header, and nothing else shows in play', async () => {
    const element = await mountSlotted('');
    expect(shownIn(element)).to.eql(['actions']);
    expect(isInside(boxOf(element.children[0]), boxOf(part(element, 'header')))).to.equal(true);
  });

  for (const [slot, attributes] of Object.entries({ win: ABOUT_TO_WIN, gameover: ABOUT_TO_LOSE })) {
    it(`${slot} shows on its panel, and takes clicks`, async () => {
      const element = await moveLeft(await mountSlotted(attributes));
      const content = element.querySelector(`[slot=${slot}]`);
      expect(shownIn(element)).to.eql(['actions', slot]);
      expect(isInside(boxOf(content), boxOf(part(element, 'panel')))).to.equal(true);
      let clicks = 0;
      content.addEventListener('click', () => clicks++);
      await click(content);
      expect([clicks, element.game.moves]).to.eql([1, 1]);
    });
  }

  it('slotted text can be selected, to be copied', async () => {
    const element = await moveLeft(await mountSlotted(ABOUT_TO_WIN));
    await drag(element.querySelector('[slot=win]'), [30, 0], [70, 0]);
    expect(`${getSelection()}`).not.to.equal('');
    getSelection().removeAllRanges();
  });

  it('Enter in a slotted form sends the form, and leaves the panel', async () => {
    const element = await mount(
      `<game-2048 ${ABOUT_TO_LOSE}><form slot="gameover"><input></form></game-2048>`,
    );
    await moveLeft(element);
    const sent = [];
    element.addEventListener('submit', (event) => {
      event.preventDefault();
      sent.push(event.target[0].value);
    });
    await click(element.querySelector('input'));
    await press('a', 'd', 'a', 'Enter');
    expect([sent, element.status]).to.eql([['ada'], 'over']);
  });
});

describe('states', () => {
  const statesOf = (element) =>
    ['won', 'over'].filter((name) => element.matches(`:state(${name})`));

  it(':state(won) lasts from the win to the next game', async () => {
    const element = await mountGame(ABOUT_TO_WIN);
    expect(statesOf(element)).to.eql([]);
    element.move('left');
    element.keepPlaying();
    expect(statesOf(element)).to.eql(['won']);
    element.restart();
    expect(statesOf(element)).to.eql([]);
  });

  it(':state(over) follows a loss, its undo and a stuck position', async () => {
    const element = await moveLeft(await mountGame(ABOUT_TO_LOSE));
    expect(statesOf(element)).to.eql(['over']);
    element.undo();
    expect(statesOf(element)).to.eql([]);
    expect(statesOf(await mountGame('position="2 4 / 4 2"'))).to.eql(['over']);
  });

  it('both can hold at once, and style a part', async () => {
    await addStyle(`game-2048:state(won):state(over)::part(board) { background: ${MARK} }`);
    const element = await moveLeft(await mountGame(ABOUT_TO_DO_BOTH));
    expect(styleOf(part(element, 'board')).backgroundColor).to.equal(MARK);
  });
});

describe('custom properties, set on an ancestor', () => {
  const effects = [
    ['board-color', MARK, (element) => styleOf(part(element, 'board')).backgroundColor],
    ['cell-color', MARK, (element) => styleOf(part(element, 'cell')).fill],
    ['text-color', MARK, (element) => styleOf(part(element, 'score')).color],
    ['accent-color', MARK, (element) => styleOf(button(element, 'Keep going')).backgroundColor],
    ['accent-text-color', MARK, (element) => styleOf(button(element, 'Keep going')).color],
    ['panel-color', MARK, (element) => styleOf(part(element, 'panel')).backgroundColor],
    ['radius', '3px', (element) => styleOf(button(element, 'Undo')).borderTopLeftRadius],
    ['radius', '3px', (element) => styleOf(part(element, 'tile')).rx],
    ['radius', '0px', (element) => styleOf(part(element, 'board')).borderTopLeftRadius],
  ];
  for (const [name, value, read] of effects) {
    it(`--game-2048-${name}: ${value}`, async () => {
      const element = await mountWon();
      expect(read(element)).not.to.equal(value);
      element.parentNode.style.setProperty(`--game-2048-${name}`, value);
      expect(read(element)).to.equal(value);
    });
  }

  it('--game-2048-focus-color', async () => {
    const element = await mount(`<p style="--game-2048-focus-color: ${MARK}"><input><game-2048>`);
    element.previousSibling.focus();
    await press('Tab');
    expect(styleOf(element.shadowRoot.activeElement).outlineColor).to.equal(MARK);
  });

  it('--game-2048-touch-action', async () => {
    const element = await mount('<p style="--game-2048-touch-action: pan-y"><game-2048>');
    expect(styleOf(part(element, 'board')).touchAction).to.equal('pan-y');
  });
});

describe("the page's look", () => {
  const isDark = (element) =>
    +styleOf(part(element, 'board')).backgroundColor.match(/\d+/)[0] < 128;

  it('gives the font of every text', async () => {
    const element = await mountWon();
    element.parentNode.style.fontFamily = 'fantasy';
    for (const name of ['score', 'button', 'label', 'panel']) {
      expect(styleOf(part(element, name)).fontFamily, name).to.equal('fantasy');
    }
  });

  it('makes it light or dark through color-scheme, live', async () => {
    const element = await mountGame();
    expect(isDark(element)).to.equal(false);
    element.parentNode.style.colorScheme = 'dark';
    expect(isDark(element)).to.equal(true);
  });

  itInChromium('follows a dark system only where the page does', async () => {
    const element = await mountGame();
    await emulate({ 'prefers-color-scheme': 'dark' });
    const alone = isDark(element);
    const meta = await fixture('<meta name="color-scheme" content="light dark">');
    document.head.append(meta);
    const byMeta = isDark(element);
    meta.remove();
    element.parentNode.style.colorScheme = 'light dark';
    const byStyle = isDark(element);
    await emulate();
    expect({ alone, byMeta, byStyle }).to.eql({ alone: false, byMeta: true, byStyle: true });
  });

  /** Where every part and text lies within the element, and how it is painted. */
  function appearanceOf(element) {
    const origin = boxOf(element);
    const place = ({ x, y, width, height }) =>
      [x - origin.x, y - origin.y, width, height].map(Math.round).join();
    const nodes = [...element.shadowRoot.querySelectorAll('[part]')];
    const paint = ['color', 'fill', 'stroke', 'fillOpacity', 'textShadow', 'fontStyle', 'cursor'];
    return [
      ...nodes.map((node) => `${place(boxOf(node))} ${paint.map((key) => styleOf(node)[key])}`),
      ...textNodesOf(part(element, 'panel')).map((text) => place(inkOf(text))),
    ];
  }

  const hostile = {
    'inherited text styles': `body { color: red; font-size: 50px; font-style: italic; font-weight: 100;
      line-height: 4; letter-spacing: 9px; word-spacing: 30px; text-transform: uppercase;
      text-indent: 40px; text-align: right; white-space: pre; word-break: break-all;
      text-shadow: 2px 2px red; cursor: wait }`,
    'inherited SVG paint': 'body { fill: red; fill-opacity: 0.1; stroke: red; text-anchor: end }',
    'a reset of every element': '* { margin: 0; padding: 0; box-sizing: content-box; border: 0 }',
    'rules for common tags and classes':
      'svg, rect, text, button, b, table, .board, .tile, .panel { display: none !important }',
    'common custom properties':
      'body { --text: red; --board: red; --cell: red; --radius: 50%; --ratio: 9; --length: 99 }',
  };
  for (const [name, css] of Object.entries(hostile)) {
    it(`does not break it with ${name}`, async () => {
      const element = await mountWon('arrows');
      const before = appearanceOf(element);
      await addStyle(css);
      expect(appearanceOf(element).find((line, at) => line !== before[at])).to.equal(undefined);
    });
  }

  for (const size of ['62.5%', '100px']) {
    it(`does not break it with a root font size of ${size}, as layouts in rem use`, async () => {
      const element = await mountGame();
      const textSize = () => parseFloat(styleOf(button(element, 'Undo')).fontSize);
      const usual = textSize();
      await addStyle(`html { font-size: ${size} }`);
      expect(textSize() / usual).to.be.within(0.85, 2);
    });
  }

  it('does not break it with vertical writing', async () => {
    const element = await mountWon();
    const before = appearanceOf(element);
    element.parentNode.style.cssText = `writing-mode: vertical-rl; height: ${element.offsetHeight}px`;
    expect(appearanceOf(element).find((line, at) => line !== before[at])).to.equal(undefined);
  });

  it('gets no styles from the game', async () => {
    const sheets = () => document.styleSheets.length + document.adoptedStyleSheets.length;
    const before = sheets();
    const element = await mountWon();
    expect(sheets()).to.equal(before);
    expect(element.getAttributeNames()).to.eql(['seed', 'position']);
  });
});

(isChromium ? describe : describe.skip)('forced colours', () => {
  after(() => emulate());

  for (const scheme of ['light', 'dark']) {
    it(`draw tiles, numbers and cells in the system's ${scheme} colours, over a theme`, async () => {
      await emulate({ 'forced-colors': 'active', 'prefers-color-scheme': scheme });
      await addStyle(`::part(tile), ::part(label), ::part(cell) { fill: ${MARK} }`);
      const { color: ink, backgroundColor: paper } = styleOf(
        await fixture('<p style="color: CanvasText; background: Canvas"></p>'),
      );
      const element = await moveLeft(await mountFocused(ABOUT_TO_WIN));
      const [tile, label, cell] = ['tile', 'label', 'cell'].map((name) =>
        styleOf(part(element, name)),
      );
      expect([tile.fill, label.fill]).to.have.members([ink, paper]);
      expect([cell.fill, cell.stroke]).not.to.eql([tile.fill, tile.stroke]);
      expect(cell.stroke).not.to.be.oneOf(['none', paper]);
      for (const name of ['button', 'panel', 'score']) {
        const { borderTopWidth, borderTopColor } = styleOf(part(element, name));
        expect(parseFloat(borderTopWidth), name).to.be.at.least(1);
        expect(borderTopColor, name).not.to.be.oneOf([paper, 'rgba(0, 0, 0, 0)']);
      }
    });
  }
});
