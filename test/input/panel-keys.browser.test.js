import { aTimeout, defineCE, expect } from '@open-wc/testing';
import {
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  fastForward,
  focusIn,
  hear,
  listen,
  mount,
  mountAsking,
  mountGame,
  moveLeft,
  panelText,
  part,
  parts,
  textOf,
} from '../support/game.js';
import { click, itInChromium, press, pressRaw } from '../support/input.js';

/** Plays the move that ends the game, with a live list of the clicks on the page's content. */
async function mountEnded(attributes, content = '') {
  const element = await mount(`<game-2048 ${attributes}>${content}</game-2048>`);
  const clicked = [];
  for (const child of element.children) child.onclick = () => clicked.push(textOf(child));
  element.focus();
  await press('ArrowLeft');
  await fastForward(element);
  return [element, clicked];
}

/** Where the focus is after each key. */
async function walk(element, ...directions) {
  const stops = [];
  for (const direction of directions) {
    await press(`Arrow${direction}`);
    stops.push(focusIn(element) ?? textOf(document.activeElement));
  }
  return stops;
}

describe('arrow keys on a panel', () => {
  it('go round the buttons, from the main one', async () => {
    const [element] = await mountEnded(ABOUT_TO_LOSE);
    const stops = await walk(element, 'Right', 'Right', 'Up', 'Down', 'Left');
    expect(stops).to.eql(['Undo', 'Try again', 'Undo', 'Try again', 'Undo']);
    await press('Enter');
    expect([element.status, element.game.undos, focusIn(element)]).to.eql(['playing', 1, 'board']);
  });

  it("reach the page's buttons, and pass over those that cannot be pressed", async () => {
    const [element, clicked] = await mountEnded(
      ABOUT_TO_WIN,
      `<p slot="win"><a href="#share">Share</a><input><button disabled>No</button></p>
      <button slot="win" style="display: none">No</button>
      <button slot="win">Prize</button>
      <button slot="gameover">No</button>`,
    );
    const stops = await walk(element, 'Down', 'Down', 'Down', 'Down', 'Up');
    expect(stops).to.eql(['New game', 'Share', 'Prize', 'Keep going', 'Prize']);
    await press('Enter');
    expect([clicked, element.status]).to.eql([['Prize'], 'won']);
  });

  it('enter and leave a button that is a custom element', async () => {
    const tag = defineCE(
      class extends HTMLElement {
        connectedCallback() {
          this.attachShadow({ mode: 'open' }).innerHTML = '<button><slot></slot></button>';
        }
      },
    );
    const [element] = await mountEnded(ABOUT_TO_WIN, `<${tag} slot="win">Prize</${tag}>`);
    expect(await walk(element, 'Up', 'Up')).to.eql(['Prize', 'New game']);
  });

  it('are left to a field', async () => {
    const [element] = await mountEnded(ABOUT_TO_LOSE, '<input slot="gameover">');
    await click(element.firstElementChild);
    await press('a', 'c', 'ArrowLeft', 'b');
    expect(element.firstElementChild.value).to.equal('abc');
  });

  it('follow the buttons on a right-to-left page', async () => {
    const [element] = await mountEnded(
      `${ABOUT_TO_WIN} dir="rtl"`,
      '<button slot="win">Prize</button>',
    );
    expect(await walk(element, 'Left', 'Left')).to.eql(['New game', 'Prize']);
  });

  it('answer the question before a restart', async () => {
    const element = await mountAsking();
    expect([await walk(element, 'Right'), element.game.moves]).to.eql([['New game'], 10]);
    await press('Enter');
    expect([element.game.moves, panelText(element)]).to.eql([0, '']);
  });

  it('work from the page with keyboard="page"', async () => {
    const element = await moveLeft(await mountGame(`${ABOUT_TO_LOSE} keyboard="page"`));
    expect(await walk(element, 'Right', 'Right')).to.eql(['Undo', 'Try again']);
  });

  it('choose nothing while the player is still playing on', async () => {
    const element = await mountGame(`${ABOUT_TO_WIN} style="--game-2048-duration: 60s"`);
    element.focus();
    expect(await walk(element, 'Left', 'Down', 'Left')).to.eql(['board', 'board', 'board']);
    await fastForward(element);
    await aTimeout(550);
    expect(await walk(element, 'Right')).to.eql(['New game']);
  });

  itInChromium('choose nothing, and answer nothing, while one is held down', async () => {
    const element = await mountAsking();
    await pressRaw({ key: 'ArrowRight', code: 'ArrowRight', autoRepeat: true });
    expect([focusIn(element), element.game.moves]).to.eql(['Cancel', 10]);
  });
});

describe('press() on a panel, as from a gamepad,', () => {
  it('moves among the buttons and presses the chosen one', async () => {
    const element = await moveLeft(await mountGame(ABOUT_TO_LOSE));
    const inputs = listen(element, ['gameinput']);
    const used = ['right', 'confirm'].map((command) => element.press(command));
    expect([used, element.game.undos]).to.eql([[true, true], 1]);
    expect(inputs.map(({ command, changed }) => `${command} ${changed}`)).to.eql([
      'right false',
      'confirm true',
    ]);
  });

  it("presses a page's button", async () => {
    const [element, clicked] = await mountEnded(ABOUT_TO_WIN, '<button slot="win">Prize</button>');
    for (const command of ['up', 'confirm']) element.press(command);
    expect([clicked, element.status]).to.eql([['Prize'], 'won']);
  });

  it("takes no focus from the page's own control", async () => {
    const element = await moveLeft(await mount(`<input><game-2048 ${ABOUT_TO_LOSE}></game-2048>`));
    await click(element.previousElementSibling);
    element.press('left');
    expect(document.activeElement).to.equal(element.previousElementSibling);
  });
});

describe('autofocus on a slotted button', () => {
  const NEXT =
    '<button slot="win" autofocus>Next</button><button slot="gameover" autofocus>Send</button>';

  for (const [attributes, name] of [
    [ABOUT_TO_WIN, 'Next'],
    [ABOUT_TO_LOSE, 'Send'],
  ]) {
    it(`gives ${name} the focus and Enter, and says so`, async () => {
      const [element, clicked] = await mountEnded(attributes, NEXT);
      const { game } = element;
      expect(await hear(element, /Enter/)).to.include(`Enter: ${name}.`);
      expect(textOf(document.activeElement)).to.equal(name);
      expect(
        parts(element, 'primary').filter((node) => part(element, 'panel').contains(node)),
      ).to.eql([]);
      await press('Enter');
      expect([clicked, element.game]).to.eql([[name], game]);
    });
  }

  it('takes Enter from the board too, and gives the keys back when it has done its work', async () => {
    const [element] = await mountEnded(ABOUT_TO_WIN, NEXT);
    element.firstElementChild.onclick = () => element.restart();
    await click(part(element, 'cell'));
    element.focus();
    await press('Enter', 'ArrowDown');
    expect([element.game.moves, element.score]).to.eql([1, 0]);
  });

  it('is not pressed by an Enter that comes before the panel can be seen', async () => {
    const element = await mount(
      `<game-2048 ${ABOUT_TO_WIN} style="--game-2048-duration: 60s">${NEXT}</game-2048>`,
    );
    element.firstElementChild.onclick = () => element.restart();
    element.focus();
    await press('ArrowLeft', 'Enter', 'Space');
    expect(element.status).to.equal('won');
  });

  it('takes no focus from the page', async () => {
    const element = await mount(`<input><game-2048 ${ABOUT_TO_WIN}>${NEXT}</game-2048>`);
    await click(element.previousElementSibling);
    await moveLeft(element);
    expect(document.activeElement).to.equal(element.previousElementSibling);
  });

  it('leaves Enter to the panel while it is hidden or disabled', async () => {
    for (const state of ['hidden', 'disabled']) {
      const [element] = await mountEnded(
        ABOUT_TO_WIN,
        `<button slot="win" autofocus ${state}></button>`,
      );
      await press('Enter');
      expect(element.status, state).to.equal('playing');
      element.remove();
    }
  });
});
