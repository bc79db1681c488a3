import { expect, nextFrame } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { spy } from 'sinon';
import {
  ABOUT_TO_WIN,
  fastForward,
  mount,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  part,
} from '../support/game.js';
import { click, keysTakenDuring, press, pressWith } from '../support/input.js';

const game = (attributes = '') =>
  `<game-2048 keyboard="page" ${OPEN_BOARD} ${attributes}></game-2048>`;

async function mountPair(second = game()) {
  const first = await mount(`<div style="display: flex">${game()}${second}</div>`);
  return [first, first.nextElementSibling];
}

const movesOf = (games) => games.map((each) => each.game.moves);

/** What is in sight is worked out after the frame that follows a change. */
async function afterPaint() {
  for (let frame = 0; frame < 3; frame++) await nextFrame();
}

describe('keyboard="page"', () => {
  afterEach(() => scrollTo(0, 0));

  it('takes keys without the focus, and does not take the focus', async () => {
    const element = await mount(game());
    expect(await keysTakenDuring(() => press('ArrowLeft', 'w'))).to.eql(['ArrowLeft', 'w']);
    expect(element.game.moves).to.equal(2);
    expect(document.activeElement.localName).to.equal('body');
  });

  it('makes one move of one key when it also has the focus', async () => {
    const element = await mount(game());
    element.focus();
    await press('ArrowLeft');
    expect(element.game.moves).to.equal(1);
  });

  it('leaves the page its other keys', async () => {
    await mount(game());
    expect(await keysTakenDuring(() => press('Enter', 'Escape', 'Space', 'b', '1'))).to.eql([]);
  });

  it('takes Enter for a panel, unless a button of the page has the focus', async () => {
    const element = await moveLeft(await mountGame(`keyboard="page" ${ABOUT_TO_WIN}`));
    element.insertAdjacentHTML('beforebegin', '<button>Share</button>');
    element.previousSibling.focus();
    await press('Enter');
    expect(element.status).to.equal('won');
    element.previousSibling.blur();
    await press('Enter');
    expect(element.status).to.equal('playing');
  });

  it('stops when the mode changes or the element is removed', async () => {
    const [first, second] = await mountPair();
    first.keyboard = 'focus';
    second.remove();
    expect(await keysTakenDuring(() => press('ArrowLeft'))).to.eql([]);
    expect(movesOf([first, second])).to.eql([0, 0]);
  });

  describe('beside the controls of the page', () => {
    it('leaves typing to a field', async () => {
      const element = await mount(`<input>${game()}${game()}`);
      await click(element.previousSibling);
      await sendKeys({ type: 'wasd hjkl r' });
      expect(element.previousSibling.value).to.equal('wasd hjkl r');
      expect(movesOf([element, element.nextSibling])).to.eql([0, 0]);
    });

    const widgets = {
      'a text area': '<textarea id="it"></textarea>',
      'a select': '<select id="it"><option>a<option>b</select>',
      'a slider': '<input id="it" type="range">',
      'a radio button': '<input id="it" type="radio">',
      'editable text': '<p id="it" contenteditable>text</p>',
      'a video': '<video id="it" controls tabindex="0" height="40"></video>',
      'a list of tabs': '<div role="tablist"><button id="it" role="tab">One</button></div>',
      'a toolbar': '<div role="toolbar"><button id="it">Bold</button></div>',
      'a map': '<div id="it" tabindex="0">Map</div>',
      'a dialog': '<dialog open><button id="it">Agree</button></dialog>',
    };
    for (const [name, markup] of Object.entries(widgets)) {
      it(`leaves the keys to ${name}`, async () => {
        const element = await mount(markup + game());
        document.getElementById('it').focus();
        await press('ArrowLeft', 'w');
        expect(element.game.moves).to.equal(0);
      });
    }

    for (const mode of ['open', 'closed']) {
      it(`leaves the keys to a field in a shadow root that is ${mode}`, async () => {
        const element = await mount(`<div></div>${game()}`);
        const root = element.previousSibling.attachShadow({ mode });
        root.innerHTML = '<input>';
        root.firstChild.focus();
        await press('w');
        expect([root.firstChild.value, element.game.moves]).to.eql(['w', 0]);
      });
    }

    const bystanders = {
      'a button': '<button id="it">Share</button>',
      'a link': '<a id="it" href="#top">Top</a>',
      'a checkbox': '<input id="it" type="checkbox">',
      'a heading that a router focused': '<h1 id="it" tabindex="-1">Play</h1>',
    };
    for (const [name, markup] of Object.entries(bystanders)) {
      it(`still takes the keys when ${name} has the focus`, async () => {
        const element = await mount(markup + game());
        document.getElementById('it').focus();
        await press('ArrowLeft');
        expect(element.game.moves).to.equal(1);
      });
    }

    it('takes no keys behind a modal dialog, even when nothing has the focus', async () => {
      const element = await mount(`<dialog><button>Agree</button></dialog>${game()}`);
      element.previousSibling.showModal();
      document.activeElement.blur();
      await press('ArrowLeft');
      expect(element.game.moves).to.equal(0);
    });

    it('takes no keys behind a modal in a shadow root, once its focused button is gone', async () => {
      const element = await mount(`<div></div>${game()}`);
      const inner = document.createElement('div');
      element.previousSibling.attachShadow({ mode: 'open' }).append(inner);
      inner.attachShadow({ mode: 'open' }).innerHTML = '<dialog><button>Agree</button></dialog>';
      const dialog = inner.shadowRoot.firstChild;
      dialog.showModal();
      dialog.firstChild.remove();
      await afterPaint();
      await press('ArrowLeft');
      expect(element.game.moves).to.equal(0);
      dialog.close();
      await press('ArrowLeft');
      expect(element.game.moves).to.equal(1);
    });

    it('takes the keys of a dialog that it sits in', async () => {
      const element = await mount(`<dialog><button>Close</button>${game()}</dialog>`);
      element.parentNode.showModal();
      await afterPaint();
      await press('ArrowLeft');
      expect(element.game.moves).to.equal(1);
    });

    it('takes the keys of a dialog component that it is slotted into', async () => {
      const element = await mount(`<div>${game()}</div>`);
      const root = element.parentNode.attachShadow({ mode: 'open' });
      root.innerHTML = '<dialog><button>Close</button><slot></slot></dialog>';
      root.firstChild.showModal();
      await afterPaint();
      await press('ArrowLeft');
      expect(element.game.moves).to.equal(1);
    });
  });

  describe('with several games', () => {
    it('looks at each game once for a key, and not once for every other game', async () => {
      const first = await mount(`<input />${game('hidden').repeat(20)}`);
      const looks = spy(Element.prototype, 'getBoundingClientRect');
      first.previousSibling.focus();
      await sendKeys({ down: 'a' });
      const { callCount } = looks;
      looks.restore();
      await sendKeys({ up: 'a' });
      expect([first.previousSibling.value, callCount <= 20]).to.eql(['a', true]);
    });

    it('moves one game for one key: the first, and then the one used last', async () => {
      const games = await mountPair();
      await press('ArrowLeft');
      expect(movesOf(games)).to.eql([1, 0]);
      await click(part(games[1], 'board'));
      games[1].blur();
      await press('ArrowLeft', 'ArrowUp');
      expect(movesOf(games)).to.eql([1, 2]);
      games[0].focus();
      games[0].blur();
      await press('ArrowUp');
      expect(movesOf(games)).to.eql([2, 2]);
    });

    it('yields to a focused game in the default mode', async () => {
      const games = await mountPair(`<game-2048 ${OPEN_BOARD}></game-2048>`);
      games[1].focus();
      await press('ArrowLeft');
      expect(movesOf(games)).to.eql([0, 1]);
    });

    it('does not count a move by script as use', async () => {
      const games = await mountPair();
      games[1].move('left');
      await press('ArrowUp');
      expect(movesOf(games)).to.eql([1, 1]);
    });

    const absences = {
      removed: (element) => element.remove(),
      hidden: (element) => (element.hidden = true),
      invisible: (element) => (element.style.visibility = 'hidden'),
      inert: (element) => (element.inert = true),
      disabled: (element) => (element.disabled = true),
    };
    for (const [name, putAway] of Object.entries(absences)) {
      it(`passes the keys on when the game used last is ${name}`, async () => {
        const games = await mountPair();
        await press('ArrowLeft');
        putAway(games[0]);
        await fastForward(games[0]);
        await press('ArrowUp');
        expect(movesOf(games)).to.eql([1, 1]);
      });
    }
  });

  describe('out of sight', () => {
    const FAR = '<div style="height: 3000px"></div>';

    it('takes no keys while scrolled away, with or without the focus', async () => {
      const element = await mount(game() + FAR);
      element.focus();
      scrollTo(0, 2000);
      await afterPaint();
      expect(await keysTakenDuring(() => press('ArrowLeft'))).to.eql([]);
      element.blur();
      expect(await keysTakenDuring(() => press('ArrowLeft'))).to.eql([]);
      scrollTo(0, 0);
      await afterPaint();
      await press('ArrowLeft');
      expect(element.game.moves).to.equal(1);
    });

    it('takes no keys when only its header is still on the screen', async () => {
      const element = await mount(`<div style="height: calc(100vh - 40px)"></div>${game()}`);
      await afterPaint();
      expect(part(element, 'board').getBoundingClientRect().top).to.be.above(innerHeight);
      expect(await keysTakenDuring(() => press('ArrowDown'))).to.eql([]);
    });

    it('gives the keys to the game that is in sight', async () => {
      const first = await mount(game() + FAR + game());
      const second = first.parentNode.lastChild;
      second.scrollIntoView();
      await afterPaint();
      await press('ArrowLeft');
      expect(movesOf([first, second])).to.eql([0, 1]);
    });

    it('takes no keys in closed details, or scrolled away inside a box', async () => {
      await mount(`
        <details><summary>Play</summary>${game()}</details>
        <div style="height: 50px; overflow: auto"><div style="height: 100px"></div>${game()}</div>`);
      await afterPaint();
      expect(await keysTakenDuring(() => press('ArrowLeft'))).to.eql([]);
    });
  });
});

describe('keyboard="page-arrows"', () => {
  it('takes arrows and shortcuts from the page, and letters only with the focus', async () => {
    const element = await mountGame(`keyboard="Page-Arrows" ${OPEN_BOARD}`);
    expect(element.keyboard).to.equal('page-arrows');
    const taken = await keysTakenDuring(() => press('w', 'j', 'ArrowLeft', 'ArrowRight'));
    expect(taken).to.eql(['ArrowLeft', 'ArrowRight']);
    await pressWith('Control', 'z');
    expect(element.game.moves).to.equal(1);
    element.focus();
    await press('w');
    expect(element.game.moves).to.equal(2);
  });
});
