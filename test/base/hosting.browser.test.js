// What a page can do to a <video>, it can do to the game.
import { expect, fixture, oneEvent } from '@open-wc/testing';
import { Game2048 } from '../../src/index.ts';
import {
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  boxOf,
  button,
  collectWarnings,
  drawnCells,
  fastForward,
  focusIn,
  listen,
  mount,
  mountAsking,
  mountFocused,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  panelText,
  part,
  playMoves,
} from '../support/game.js';
import { click, drag, press } from '../support/input.js';

/** One key and one swipe make one move each, and the board shows the result. */
async function expectPlayable(element) {
  const { moves } = element.game;
  await fastForward(element);
  await click(part(element, 'board'));
  await press('ArrowUp');
  await drag(part(element, 'board'), [40, 0]);
  await fastForward(element);
  expect(element.game.moves).to.equal(moves + 2);
  expect(drawnCells(element)).to.eql(element.game.cells);
}

describe('on a page', () => {
  const warnings = collectWarnings();
  afterEach(() => expect(warnings).to.eql([]));

  describe('hidden', () => {
    it('has no box with the hidden attribute, even when the page gives it a display', async () => {
      for (const style of ['', 'display: block']) {
        const element = await mountGame(`hidden style="${style}"`);
        expect(element.getClientRects().length).to.equal(0);
      }
    });

    const veils = {
      'display: none': '<div style="display: none"><game-2048 seed="1"></game-2048></div>',
      'closed details': '<details><game-2048 seed="1"></game-2048></details>',
      'content-visibility':
        '<p style="content-visibility: hidden"><game-2048 seed="1"></game-2048>',
    };
    for (const [name, markup] of Object.entries(veils)) {
      it(`shows the right tiles after play under ${name}`, async () => {
        const element = await mount(markup);
        for (let move = 0; move < 8; move++) {
          playMoves(element, 1);
          await element.updateComplete;
        }
        Object.assign(element.parentNode, { style: '', open: true });
        await fastForward(element);
        expect(drawnCells(element)).to.eql(element.game.cells);
      });
    }

    it('cannot be seen or clicked under visibility: hidden or pointer-events: none', async () => {
      const element = await moveLeft(await mountGame(ABOUT_TO_WIN));
      for (const style of ['pointer-events: none', 'visibility: hidden']) {
        element.parentNode.style.cssText = style;
        await click(button(element, 'Keep going'));
        expect(element.status, style).to.equal('won');
      }
      expect(part(element, 'tile').checkVisibility({ visibilityProperty: true })).to.equal(false);
    });

    it('takes no input while inert, and plays afterwards', async () => {
      const element = await mountGame(OPEN_BOARD);
      element.parentNode.inert = true;
      element.focus();
      await press('ArrowLeft');
      await drag(part(element, 'board'), [-40, 0]);
      expect([element.game.moves, focusIn(element)]).to.eql([0, undefined]);
      element.parentNode.inert = false;
      await expectPlayable(element);
    });
  });

  describe('moved', () => {
    for (const keyboard of ['focus', 'page']) {
      it(`keeps its game, and one key is one move, with keyboard="${keyboard}"`, async () => {
        const element = await moveLeft(await mountGame(`${OPEN_BOARD} keyboard="${keyboard}"`));
        const { game } = element;
        const events = listen(element);
        for (let times = 0; times < 3; times++) {
          (await fixture('<section></section>')).append(element);
          await element.updateComplete;
        }
        expect(element.game).to.equal(game);
        expect(events).to.eql([]);
        await expectPlayable(element);
      });
    }

    it('shows what was played while it was off the page', async () => {
      const element = await mountGame(ABOUT_TO_WIN);
      const { parentNode } = element;
      element.remove();
      element.move('left');
      await element.updateComplete;
      parentNode.append(element);
      await fastForward(element);
      expect(drawnCells(element)).to.eql(element.game.cells);
      expect(panelText(element)).to.include('You win!');
    });

    for (const mode of ['open', 'closed']) {
      it(`plays in a shadow root that is ${mode}, and its events come out`, async () => {
        const element = await mountGame(`${OPEN_BOARD} keyboard="page"`);
        const host = element.parentNode;
        host.attachShadow({ mode }).append(element);
        const events = listen(host, ['gamechange']);
        await expectPlayable(element);
        expect(events).to.have.length(2);
      });
    }

    /** A frame at the top left of the page, so that its coordinates are the page's. */
    async function mountFrame() {
      const frame = document.createElement('iframe');
      frame.style.cssText = 'position: fixed; inset: 0; width: 600px; height: 580px; border: 0';
      frame.srcdoc = '<html lang="pl"><body>';
      (await fixture('<div></div>')).append(frame);
      await oneEvent(frame, 'load');
      return frame;
    }

    it("keeps its game and its looks in an iframe's document, and back again", async () => {
      const element = await moveLeft(await mountGame(OPEN_BOARD));
      const { parentNode } = element;
      const { height } = boxOf(element);
      const frame = await mountFrame();
      frame.contentDocument.body.append(element);
      await expectPlayable(element);
      expect(boxOf(element).height).to.equal(height);
      expect(part(element, 'score').textContent).to.include('Wynik');

      parentNode.append(element);
      frame.remove();
      await moveLeft(element);
      await expectPlayable(element);
      expect(boxOf(element).height).to.equal(height);
    });

    it("takes the keys of an iframe's page when it is first drawn there", async () => {
      const frame = await mountFrame();
      const element = Object.assign(new Game2048(), { keyboard: 'page', position: '0 2 / 0 0' });
      frame.contentDocument.body.append(element);
      await fastForward(element);
      await click({ getBoundingClientRect: () => new DOMRect(550, 300) });
      await press('ArrowLeft');
      expect(element.game.moves).to.equal(1);
      expect(boxOf(element).width).to.equal(boxOf(await mountGame()).width);
    });
  });

  describe('made', () => {
    it('by cloneNode, it is a game of its own with the same attributes', async () => {
      const original = await moveLeft(await mountGame(OPEN_BOARD));
      const clone = original.cloneNode(true);
      original.replaceWith(clone);
      expect(clone.game.moves).to.equal(0);
      await expectPlayable(clone);
      expect(original.game.moves).to.equal(1);
    });

    it('from a template, with a property set before the upgrade, it applies', async () => {
      const template = await fixture('<template><game-2048 seed="1"></game-2048></template>');
      const element = template.content.cloneNode(true).firstChild;
      expect(element).not.to.be.instanceOf(Game2048);
      element.size = 5;
      template.after(element);
      await fastForward(element);
      expect(drawnCells(element)).to.have.length(25);
    });

    it('under a tag that is defined later, a size set before applies', async () => {
      const element = await fixture('<late-2048></late-2048>');
      element.size = '3x2';
      customElements.define('late-2048', class extends Game2048 {});
      await fastForward(element);
      expect(drawnCells(element)).to.have.length(6);
    });

    it('and emptied or normalised by the page, it plays on', async () => {
      const element = await mount(`<game-2048 ${OPEN_BOARD}><p slot="actions">Hi</p></game-2048>`);
      element.innerHTML = '';
      document.body.normalize();
      await expectPlayable(element);
    });
  });

  describe('inside', () => {
    it('a form, none of its buttons or keys sends the form', async () => {
      const element = await mount(
        `<form><game-2048 ${ABOUT_TO_WIN}></game-2048><button>Send</button></form>`,
      );
      const events = listen(element.parentNode, ['submit', 'reset']);
      element.parentNode.addEventListener('submit', (event) => event.preventDefault());
      await click(button(element, 'New game'));
      element.focus();
      await press('ArrowLeft', 'Enter', 'Enter');
      expect(events).to.eql([]);
      expect([...new FormData(element.parentNode)]).to.eql([]);
    });

    it('a modal dialog, it plays, and Escape closes its question before the dialog', async () => {
      const element = await mountAsking();
      const dialog = await fixture('<dialog style="padding: 0"></dialog>');
      dialog.append(element);
      dialog.showModal();
      element.focus();
      await press('Escape');
      expect([panelText(element), dialog.open]).to.eql(['', true]);
      await expectPlayable(element);
      await press('Escape');
      expect(dialog.open).to.equal(false);
    });

    const parents = {
      'a popover': '<div popover="manual">',
      'a scaled and turned parent': '<div style="scale: 0.6; rotate: 5deg">',
      'a zoomed parent': '<div style="zoom: 0.7">',
      'text in columns': '<div style="columns: 2; width: 700px">',
      'an editor': '<div contenteditable>',
    };
    for (const [name, tag] of Object.entries(parents)) {
      it(`${name}, it plays`, async () => {
        const element = await mount(`${tag}<game-2048 ${OPEN_BOARD}></game-2048></div>`);
        if (element.parentNode.popover) element.parentNode.showPopover();
        expect(element.getClientRects().length, 'pieces').to.equal(1);
        await expectPlayable(element);
      });
    }

    it("a page's sticky bar stays above its panel", async () => {
      const element = await mount(`
        <div id="bar" style="position: fixed; inset: 0; z-index: 1"></div>
        <game-2048 ${ABOUT_TO_WIN}></game-2048>`);
      await click(button(await moveLeft(element), 'Keep going'));
      expect(element.status).to.equal('won');
    });
  });

  describe('removed by a listener', () => {
    for (const type of ['keydown', 'gamechange', 'score', 'gameover']) {
      it(`of ${type}, it finishes the move and can come back`, async () => {
        const element = await mountFocused(ABOUT_TO_LOSE);
        const { parentNode } = element;
        const events = listen(element);
        element.addEventListener(type, () => element.remove(), { once: true });
        await press('ArrowLeft');
        expect(events.map((event) => event.type)).to.eql(['gamechange', 'score', 'gameover']);
        parentNode.append(element);
        await fastForward(element);
        expect(drawnCells(element)).to.eql(element.game.cells);
        expect(panelText(element)).to.include('Game over');
      });
    }

    for (const type of ['pointerdown', 'focusin', 'gamechange']) {
      it(`of ${type} in a swipe, it throws nothing and can come back`, async () => {
        const element = await mountGame(OPEN_BOARD);
        const { parentNode } = element;
        parentNode.addEventListener(type, () => element.remove(), { once: true, capture: true });
        await drag(part(element, 'board'), [-40, 0]);
        parentNode.append(element);
        await expectPlayable(element);
      });
    }
  });
});
