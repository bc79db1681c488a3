import { expect, nextFrame } from '@open-wc/testing';
import {
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  button,
  fastForward,
  focusIn,
  listen,
  mount,
  mountAsking,
  mountFocused,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  part,
} from '../support/game.js';
import { click, press, pressWith } from '../support/input.js';
import { until } from '../support/until.js';

const mountBetweenFields = (attributes = '', content = '') =>
  mount(`<input id="before"><game-2048 ${attributes}>${content}</game-2048><input id="after">`);

/** Tabs from the field before the game to the one after it, and names each stop. */
async function tabThrough(element, atEachStop) {
  const stops = [];
  document.getElementById('before').focus();
  for (await press('Tab'); document.activeElement.id !== 'after'; await press('Tab')) {
    if (stops.length > 12) throw new Error(`The focus is trapped: ${stops}`);
    stops.push(focusIn(element) ?? document.activeElement.textContent);
    atEachStop?.(element.shadowRoot.activeElement);
  }
  return stops;
}

describe('the focus', () => {
  afterEach(() => scrollTo(0, 0));

  it('is not taken on load, even by a game that is already over', async () => {
    await fastForward(await mountGame('position="2 4 / 4 2" keyboard="page"'));
    expect(document.activeElement.localName).to.equal('body');
  });

  it('is not taken from the page when a panel comes or goes', async () => {
    const element = await mountBetweenFields(ABOUT_TO_WIN);
    document.getElementById('before').focus();
    await moveLeft(element);
    element.restart();
    await fastForward(element);
    expect(document.activeElement.id).to.equal('before');
  });

  it('goes through the header, its actions and the board, and out again', async () => {
    const element = await mountBetweenFields('', '<button slot="actions">Hint</button>');
    await moveLeft(element);
    expect(await tabThrough(element)).to.eql(['Undo', 'New game', 'Hint', 'board']);
    await pressWith('Shift', 'Tab');
    expect(focusIn(element)).to.equal('board');
  });

  it('is visible at every stop, and is not trapped by a panel', async () => {
    const element = await moveLeft(await mountBetweenFields(`${ABOUT_TO_WIN} arrows`));
    const stops = await tabThrough(element, (node) => {
      const { outlineStyle, outlineWidth } = getComputedStyle(node);
      expect(outlineStyle).not.to.equal('none');
      expect(parseFloat(outlineWidth)).to.be.at.least(2);
    });
    expect(stops).to.include.members(['board', 'Keep going', 'Left', 'Up', 'Right', 'Down']);
  });

  it('is not trapped by the question before a restart', async () => {
    const element = await mountAsking();
    element.insertAdjacentHTML('beforebegin', '<input id="before">');
    element.insertAdjacentHTML('afterend', '<input id="after">');
    expect(await tabThrough(element)).to.include('Cancel');
  });

  it('passes over a game with tabindex="-1"', async () => {
    expect(await tabThrough(await mountBetweenFields('tabindex="-1"'))).to.eql([]);
  });

  for (const [attributes, name] of [
    [ABOUT_TO_WIN, 'Keep going'],
    [ABOUT_TO_LOSE, 'Try again'],
  ]) {
    it(`stays in the game when a panel comes, and goes to the board after ${name}`, async () => {
      const element = await mountFocused(attributes);
      await press('ArrowLeft');
      await fastForward(element);
      expect(focusIn(element)).to.be.oneOf(['board', name]);
      button(element, name).focus();
      await press('Space');
      expect(focusIn(element)).to.equal('board');
    });
  }

  it('goes to the safe answer of the question, and stays in the game afterwards', async () => {
    const element = await mountAsking();
    expect(focusIn(element)).to.equal('Cancel');
    await press('Escape');
    expect(focusIn(element)).to.be.oneOf(['board', 'New game']);
  });

  it('goes to the board when slotted content leaves with its panel', async () => {
    const element = await mountBetweenFields(ABOUT_TO_WIN, '<button slot="win">Next</button>');
    await moveLeft(element);
    element.firstChild.addEventListener('click', () => element.restart());
    element.firstChild.focus();
    await press('Enter');
    expect(focusIn(element)).to.equal('board');
  });

  it('goes to the board when the focused button is taken away', async () => {
    for (const [name, change] of [
      ['Undo', { maxUndos: 0 }],
      ['New game', { bare: true }],
      ['Left', { arrows: false }],
    ]) {
      const element = await mountGame('arrows');
      button(element, name).focus();
      await Object.assign(element, change).updateComplete;
      expect(focusIn(element), name).to.equal('board');
    }
  });

  it('is still in the game after the page has disabled it for a while', async () => {
    const element = await mountFocused(OPEN_BOARD);
    await fastForward(Object.assign(element, { disabled: true }));
    await fastForward(Object.assign(element, { disabled: false }));
    await press('ArrowLeft');
    expect(element.game.moves).to.equal(1);
  });

  it('stays on Undo when there is nothing left to undo', async () => {
    const element = await moveLeft(await mountGame(OPEN_BOARD));
    button(element, 'Undo').focus();
    await press('Enter');
    expect([element.game.moves, focusIn(element)]).to.eql([0, 'Undo']);
  });

  it('stays on the board through a change of size or language', async () => {
    const element = await mountFocused();
    await fastForward(Object.assign(element, { size: 6, lang: 'pl' }));
    expect(focusIn(element)).to.equal('board');
  });

  it('stays with a field that the page focuses when it hears of the win', async () => {
    const element = await mountBetweenFields(ABOUT_TO_WIN);
    element.addEventListener('win', () => document.getElementById('after').focus());
    element.focus();
    await press('ArrowLeft');
    await fastForward(element);
    expect(document.activeElement.id).to.equal('after');
  });

  it('comes to the board from a click on the scores, as from a click on any control', async () => {
    const element = await mountFocused(OPEN_BOARD);
    await click(part(element, 'score'));
    await press('ArrowLeft');
    expect(element.game.moves).to.equal(1);
  });

  it('does not scroll a half-seen board when it is clicked', async () => {
    const element = await mount('<div style="height: 400px"></div><game-2048></game-2048>');
    await click(part(element, 'cell'));
    expect([focusIn(element), scrollY]).to.eql(['board', 0]);
  });
});

describe('focus(), blur() and autofocus', () => {
  afterEach(() => scrollTo(0, 0));

  it('work as on a built-in control, with the events and :focus', async () => {
    const element = await mountGame();
    const events = listen(element, ['focus', 'blur']);
    element.focus();
    expect(element.matches(':focus')).to.equal(true);
    element.blur();
    expect(document.activeElement.localName).to.equal('body');
    expect(events.map(({ type }) => type)).to.eql(['focus', 'blur']);
  });

  it('focuses an element that was added in the same task', async () => {
    const { parentNode } = await mountGame();
    const element = parentNode.appendChild(document.createElement('game-2048'));
    element.focus();
    expect(focusIn(element)).to.equal('board');
  });

  it('focuses from a listener of the event for the first deal', async () => {
    const { parentNode } = await mountGame();
    const element = document.createElement('game-2048');
    element.addEventListener('gamechange', () => element.focus());
    parentNode.append(element);
    element.size = 5;
    element.restart();
    await fastForward(element);
    expect(focusIn(element)).to.equal('board');
  });

  it('does nothing on an element that is detached, hidden or disabled', async () => {
    const detached = document.createElement('game-2048');
    for (const element of [detached, await mountGame('hidden'), await mountGame('disabled')]) {
      element.focus();
      expect(document.activeElement.localName).to.equal('body');
      element.blur();
    }
  });

  it('scrolls to the board, unless told not to', async () => {
    const element = await mount('<div style="height: 3000px"></div><game-2048></game-2048>');
    element.focus({ preventScroll: true });
    expect(scrollY).to.equal(0);
    element.blur();
    element.focus();
    await nextFrame();
    expect(scrollY).to.be.above(2000);
  });

  it('takes the focus with autofocus, but not from a field in use', async () => {
    const first = await mount('<input><game-2048 autofocus></game-2048>');
    await until(() => focusIn(first) === 'board', 'no autofocus');
    first.previousSibling.focus();
    await fastForward(await mountGame('autofocus'));
    expect(document.activeElement.localName).to.equal('input');
  });

  it('leaves the focus alone despite autofocus when the address points at something', async () => {
    await mount('<p id="chapter">Chapter</p>');
    location.hash = 'chapter';
    try {
      const element = await mountGame('autofocus');
      await nextFrame();
      await nextFrame();
      expect(element.matches(':focus-within')).to.equal(false);
    } finally {
      location.hash = '';
    }
  });

  it('takes the focus with autofocus when its dialog opens', async () => {
    const element = await mount(
      '<dialog><button>Close</button><game-2048 autofocus></game-2048></dialog>',
    );
    element.parentNode.showModal();
    await nextFrame();
    expect(focusIn(element)).to.equal('board');
  });
});
