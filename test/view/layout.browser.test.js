import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import {
  ABOUT_TO_WIN,
  boxOf,
  drawnCells,
  fastForward,
  inkOf,
  isInside,
  mount,
  mountAsking,
  mountGame,
  moveLeft,
  overlap,
  part,
  textNodesOf,
  textOf,
} from '../support/game.js';
import { expectFitted, resized } from '../support/layout.js';
import { click, devtools, itInChromium } from '../support/input.js';

const EIGHT_DIGITS = 'position="33554432 33554432 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"';

const mountIn = (parentStyle, style = '', attributes = '') =>
  mount(`<div style="${parentStyle}"><game-2048 style="${style}" ${attributes}></game-2048></div>`);

/** Every box of the header or the panel holds its text, and covers no other. */
function expectLegible(element, name, { mayShorten = false } = {}) {
  const container = part(element, name);
  const boxes = [...container.querySelectorAll('[part]')];
  expect(isInside(boxOf(container), boxOf(element)), `${name} inside`).to.equal(true);
  for (const box of [container, ...boxes]) {
    for (const text of textNodesOf(box)) {
      if (mayShorten && getComputedStyle(text.parentElement).textOverflow === 'ellipsis') continue;
      expect(
        isInside(inkOf(text), boxOf(box)),
        `"${textOf(text)}" inside at ${element.offsetWidth}`,
      ).to.equal(true);
    }
  }
  for (const [at, box] of boxes.entries()) {
    expect(boxes.slice(at + 1).some((other) => overlap(boxOf(box), boxOf(other)))).to.equal(false);
  }
}

describe('the size', () => {
  it('is a sensible width by default, and never more than the container', async () => {
    const wide = await mountIn('width: 900px');
    expect(boxOf(wide).width).to.be.within(320, 520);
    expectFitted(wide);
    const narrow = await mountIn('width: 160px');
    expect(boxOf(narrow).width).to.equal(160);
    expectFitted(narrow);
  });

  const sizes = [
    ['width: 300px', { width: 300 }],
    ['width: 100%', { width: 900 }],
    ['height: 300px', { height: 300 }],
    ['height: 50%', { height: 300 }],
    ['max-height: 300px', { height: 300 }],
    ['max-height: 50%', { height: 300 }],
    ['max-width: 250px', { width: 250 }],
    ['width: 600px; height: 300px', { width: 600, height: 300 }],
    ['width: 250px; height: 550px', { width: 250, height: 550 }],
    ['width: 600px; max-height: 300px', { width: 600, height: 300 }],
    ['width: 400px; aspect-ratio: 1', { width: 400, height: 400 }],
    ['display: block; height: 300px', { height: 300 }],
    ['display: block; max-height: 300px', { height: 300 }],
    ['display: flex; width: 300px', { width: 300 }],
    ['display: inline-block; width: 300px', { width: 300 }],
    ['position: absolute; inset: 0; width: auto', { width: 900, height: 600 }],
  ];
  for (const [style, expected] of sizes) {
    it(`obeys ${style}, on a square, a tall and a wide board`, async () => {
      for (const size of ['4', '3x7', '7x5']) {
        const parent = 'position: relative; width: 900px; height: 600px';
        const element = await mountIn(parent, style, `size="${size}"`);
        await resized();
        for (const [side, length] of Object.entries(expected)) {
          expect(boxOf(element)[side], `${side} of ${size}`).to.be.closeTo(length, 1);
        }
        expectFitted(element);
      }
    });
  }

  it('keeps padding and a border from the page inside a max-height', async () => {
    const element = await mountGame('style="max-height: 300px; padding: 20px; border: 5px solid"');
    expect(boxOf(element).height).to.be.closeTo(300, 1);
    expect(boxOf(part(element, 'board')).bottom).to.be.closeTo(boxOf(element).bottom - 25, 1);
  });

  it('follows its container as that changes, with the tiles in their cells', async () => {
    const element = await mountIn('width: 600px', 'width: 100%');
    await fastForward(element);
    element.parentNode.style.width = '200px';
    expectFitted(element);
    expect(drawnCells(element)).to.eql(element.game.cells);
  });

  itInChromium('fills the screen in full screen', async () => {
    const element = await mountGame();
    await click(part(element, 'board'));
    await element.requestFullscreen();
    try {
      await resized();
      expect(boxOf(element)).to.include({ width: innerWidth, height: innerHeight });
      expectFitted(element);
    } finally {
      await document.exitFullscreen();
    }
  });

  it('does not change in play', async () => {
    const element = await mountGame(`${EIGHT_DIGITS} style="width: 330px"`);
    const before = JSON.stringify([element, part(element, 'board')].map(boxOf));
    await moveLeft(element);
    expect(JSON.stringify([element, part(element, 'board')].map(boxOf))).to.equal(before);
  });
});

describe('in a parent that is', () => {
  const GAME = '<game-2048></game-2048>';
  const parents = {
    'a centred flex row': `<div style="display: flex; justify-content: center; align-items: center">${GAME}</div>`,
    'a centred flex column': `<div style="display: flex; flex-direction: column; align-items: center">${GAME}</div>`,
    'a centred grid': `<div style="display: grid; place-items: center">${GAME}</div>`,
    'a grid with centred content': `<div style="display: grid; place-content: center">${GAME}</div>`,
    'a plain item of a flex row': `<div style="display: flex"><div>${GAME}</div></div>`,
    'a table cell': `<table style="border-spacing: 0"><tr><td style="padding: 0">${GAME}</table>`,
    'a float': `<div style="float: left">${GAME}</div>`,
    'an inline block': `<div style="display: inline-block">${GAME}</div>`,
    'positioned absolutely': `<div style="position: absolute">${GAME}</div>`,
    'a fieldset': `<fieldset style="margin: 0; padding: 0; border: 0; min-width: 0">${GAME}</fieldset>`,
  };
  for (const [name, markup] of Object.entries(parents)) {
    it(`${name}, it has its default width, or all there is`, async () => {
      const usual = boxOf(await mountGame()).width;
      for (const width of [700, 160]) {
        const element = await mount(
          `<div style="position: relative; width: ${width}px">${markup}</div>`,
        );
        expect(boxOf(element).width, `in ${width}`).to.be.closeTo(Math.min(width, usual), 1);
        expectFitted(element);
      }
    });
  }

  it('a row of three games, they share it', async () => {
    for (const style of ['display: flex', 'display: grid; grid-template-columns: 1fr 1fr 1fr']) {
      const { parentNode } = await mount(
        `<div style="${style}; width: 600px">${GAME.repeat(3)}</div>`,
      );
      for (const element of parentNode.children) {
        expect(boxOf(element).width, style).to.be.closeTo(200, 1);
        expectFitted(element);
      }
    }
  });

  it('a flex or grid row with a long paragraph, it stays large enough to play', async () => {
    const text = `<p>${'Some words. '.repeat(200)}</p>`;
    for (const [style, game] of [
      ['display: flex', GAME],
      ['display: flex', `<div>${GAME}</div>`],
      ['display: flex', '<game-2048 style="display: block"></game-2048>'],
      ['display: grid; grid-template-columns: 1fr 9fr', GAME],
    ]) {
      const element = await mount(`<div style="${style}; width: 340px">${game}${text}</div>`);
      expect(boxOf(part(element, 'board')).width, style + game).to.be.at.least(159);
      expect(element.closest('div[style]').scrollWidth).to.equal(340);
    }
  });

  it('a flex row, a small width from the page is kept', async () => {
    expect(boxOf(await mountIn('display: flex', 'width: 120px')).width).to.equal(120);
  });

  it('a flex column of fixed height, it takes what is left', async () => {
    const element = await mount(
      `<div style="display: flex; flex-direction: column; height: 400px">
        <div style="flex: 0 0 100px"></div><game-2048 style="flex: 1; min-height: 0"></game-2048>
      </div>`,
    );
    expect(boxOf(element).height).to.be.closeTo(300, 1);
    expectFitted(element);
  });

  it('a modal dialog, it has its default width', async () => {
    const usual = boxOf(await mountGame()).width;
    const element = await mount(`<dialog>${GAME}</dialog>`);
    element.parentNode.showModal();
    expect(boxOf(element).width).to.be.closeTo(usual, 1);
    expectFitted(element);
  });

  it('a scrolling box, it adds nothing to scroll to', async () => {
    const element = await mountIn('width: 160px; overflow: auto', '', 'size="32" seed="1"');
    await resized();
    const { scrollWidth, scrollHeight, clientHeight } = element.parentNode;
    expect([scrollWidth, scrollHeight]).to.eql([160, clientHeight]);
  });
});

describe('the header and the panels', () => {
  for (const lang of ['en', 'pl', 'zh']) {
    it(`hold an eight-digit score from 160 to 900 px, in ${lang}`, async () => {
      const element = await moveLeft(await mountGame(`${EIGHT_DIGITS} lang="${lang}"`));
      element.style.maxWidth = 'none';
      for (const width of [160, 200, 240, 280, 300, 320, 360, 440, 900]) {
        element.style.width = `${width}px`;
        expectLegible(element, 'header');
      }
    });

    it(`fit 160 px, in ${lang}`, async () => {
      const attributes = `lang="${lang}" style="width: 160px"`;
      expectLegible(await moveLeft(await mountGame(`${ABOUT_TO_WIN} ${attributes}`)), 'panel');
      expectLegible(await mountAsking(attributes), 'panel');
    });
  }

  it('hold long texts from the page', async () => {
    const element = await moveLeft(await mountGame(`${ABOUT_TO_WIN} style="width: 200px"`));
    element.messages = {
      score: 'Punktestand',
      best: 'Höchstpunktzahl',
      undo: 'Rückgängig machen',
      newGame: 'Neues Spiel beginnen',
      win: 'Herzlichen Glückwunsch!',
    };
    await element.updateComplete;
    expectLegible(element, 'header', { mayShorten: true });
    expectLegible(element, 'panel');
  });

  it('keep the top of a panel within reach on a very wide board', async () => {
    const element = await mountGame(
      `bare target="8" position="4 4${' 0'.repeat(14)} /${' 0'.repeat(16)}"`,
    );
    await moveLeft(element);
    expect(boxOf(part(element, 'panel')).top).to.be.at.least(boxOf(element).top - 1);
  });

  it('keep English in its order on a right-to-left page', async () => {
    const element = await moveLeft(await mountGame(`${ABOUT_TO_WIN} dir="rtl" lang="he"`));
    for (const text of textNodesOf(part(element, 'panel'))) {
      const [first, last] = [text.data.search(/\S/), text.data.trimEnd().length - 1];
      const [start, end] = [first, last].map((at) => inkOf(text, at, at + 1).x);
      expect(start, text.data).to.be.below(end);
    }
  });
});

describe('for a reader who needs it larger', () => {
  const setTextSize = (standard) => devtools('Page.setFontSizes', { fontSizes: { standard } });
  const heightsOf = (element, name) =>
    textNodesOf(part(element, name)).map((text) => inkOf(text).height);

  itInChromium("text grows with the browser's text size, and holds at 200%", async () => {
    const element = await moveLeft(await mountGame(`${ABOUT_TO_WIN} arrows lang="pl"`));
    const heights = () => [...heightsOf(element, 'header'), ...heightsOf(element, 'panel')];
    const before = heights();
    try {
      await setTextSize(32);
      await fastForward(element);
      heights().forEach((height, at) => expect(height / before[at]).to.be.at.least(1.3));
      for (const width of [440, 320]) {
        element.style.width = `${width}px`;
        expectLegible(element, 'header');
        expectLegible(element, 'panel');
      }
      element.style.width = '160px';
      expect(boxOf(part(element, 'panel')).width).to.be.at.most(160);
    } finally {
      await setTextSize(16);
    }
  });

  it('holds at 400% zoom, which leaves 320 by 256 px, with no sideways scrolling', async () => {
    const element = await moveLeft(await mountGame(`${ABOUT_TO_WIN} arrows`));
    const usual = { width: innerWidth, height: innerHeight };
    try {
      await setViewport({ width: 320, height: 256 });
      await resized();
      const { scrollWidth, clientWidth } = document.documentElement;
      expect(scrollWidth).to.equal(clientWidth);
      expectFitted(element);
      expectLegible(element, 'header');
      expectLegible(element, 'panel');
    } finally {
      await setViewport(usual);
    }
  });
});
