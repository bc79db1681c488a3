import { expect } from '@open-wc/testing';
import {
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  button,
  fastForward,
  hear,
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
import { click, drag, press, pressWith } from '../support/input.js';

/** Only Down moves anything. */
const TOP_ROW = 'seed="1" position="2 4 8 / 0 0 0 / 0 0 0"';

/** A live list of the player's commands, each as `[command, changed]`. */
function inputsOf(target) {
  const inputs = [];
  target.addEventListener('gameinput', ({ detail }) =>
    inputs.push([detail.command, detail.changed]),
  );
  return inputs;
}

describe('press()', () => {
  it('plays as the user, and is spoken', async () => {
    const element = await mountGame(OPEN_BOARD);
    const changes = listen(element, ['gamechange']);
    const commands = ['up', 'right', 'down', 'left', 'undo', 'redo', 'restart', 'recover'];
    expect(commands.filter((command) => !element.press(command))).to.eql([]);
    expect(changes.map(({ cause, direction }) => direction ?? cause)).to.eql([
      ...['up', 'right', 'down', 'left', 'undo', 'left', 'new', 'load'],
    ]);
    expect(changes.every(({ source }) => source === 'user')).to.equal(true);
    await hear(element, /The last game is back/);
  });

  it('has a use for a blocked move, which it speaks', async () => {
    const element = await mountGame(TOP_ROW);
    expect(element.press('up')).to.equal(true);
    await hear(element, /Up is blocked/);
  });

  it('has no use for confirm or cancel with no panel, or for anything when disabled', async () => {
    const element = await mountGame(OPEN_BOARD);
    const inputs = inputsOf(element);
    expect([element.press('confirm'), element.press('cancel')]).to.eql([false, false]);
    element.disabled = true;
    expect([element.press('left'), element.game.moves, inputs]).to.eql([false, 0, []]);
  });

  it('asks before a restart, however often it is pressed', async () => {
    const element = await mountGame('seed="1"');
    playMoves(element, 10);
    element.press('restart');
    element.press('restart');
    await fastForward(element);
    expect(panelText(element)).to.include('Start over?');
    expect(element.press('cancel')).to.equal(true);
    await fastForward(element);
    expect([panelText(element), element.game.moves]).to.eql(['', 10]);
  });

  it('confirms a win', async () => {
    const element = await moveLeft(await mountGame(ABOUT_TO_WIN));
    expect([element.press('confirm'), element.status]).to.eql([true, 'playing']);
  });

  it('works before the game is on a page, and takes no focus on one', async () => {
    const loose = Object.assign(document.createElement('game-2048'), { position: '2 2 / 0 0' });
    expect([loose.press('left'), loose.score]).to.eql([true, 4]);
    const element = await mountGame(OPEN_BOARD);
    element.press('left');
    await fastForward(element);
    expect(document.activeElement === document.body).to.equal(true);
  });

  it('refuses any other command by name', async () => {
    const element = await mountGame();
    for (const command of ['north', 'restartNow', 'keepPlaying', undefined, {}]) {
      expect(() => element.press(command)).to.throw(RangeError, /^command must be one of up, /);
    }
  });
});

describe('gameinput', () => {
  it('tells of keys, swipes, buttons and press(), blocked or not, and bubbles', async () => {
    const element = await mountFocused(TOP_ROW);
    const inputs = inputsOf(element.parentNode);
    await press('ArrowUp', 's');
    await click(button(element, 'Undo'));
    await pressWith('Control', 'z');
    await drag(part(element, 'board'), [-40, 0]);
    element.press('redo');
    expect(inputs).to.eql([
      ...[
        ['up', false],
        ['down', true],
        ['undo', true],
        ['undo', false],
      ],
      ...[
        ['left', false],
        ['redo', true],
      ],
    ]);
  });

  it('says nothing of methods, read-outs or keys that do nothing', async () => {
    const element = await mountFocused(OPEN_BOARD);
    const inputs = inputsOf(element);
    element.move('left');
    element.restart();
    await press('b', 'x', 'Enter', 'Escape');
    expect(inputs).to.eql([]);
  });

  it("follows the change's own events", async () => {
    const element = await mountGame(ABOUT_TO_WIN);
    const events = listen(element, ['gamechange', 'score', 'win', 'gameinput']);
    element.press('left');
    expect(events.map(({ type }) => type)).to.eql(['gamechange', 'score', 'win', 'gameinput']);
  });

  const buttons = [
    ['Keep going', async () => moveLeft(await mountGame(ABOUT_TO_WIN)), ['confirm', true]],
    ['Try again', async () => moveLeft(await mountGame(ABOUT_TO_LOSE)), ['restart', true]],
    ['New game', mountAsking, ['restart', true]],
    ['Cancel', mountAsking, ['cancel', false]],
  ];
  for (const [name, mountPanel, input] of buttons) {
    it(`names a panel's ${name} by a command that press() takes`, async () => {
      const element = await mountPanel();
      const inputs = inputsOf(element);
      await click(button(element, name));
      expect(inputs).to.eql([input]);
    });
  }
});

('commandForElement' in HTMLButtonElement.prototype ? describe : describe.skip)(
  'commandfor',
  () => {
    async function mountWithButton(command) {
      const element = await mount(`
      <button commandfor="game" command="${command}">Go</button>
      <game-2048 id="game" ${OPEN_BOARD}></game-2048>
    `);
      return { element, control: element.previousElementSibling, inputs: inputsOf(element) };
    }

    it('plays with no script, by click and by key', async () => {
      const { element, control, inputs } = await mountWithButton('--undo');
      playMoves(element, 2);
      await click(control);
      control.focus();
      await press('Enter', 'Space');
      expect(inputs).to.eql([
        ['undo', true],
        ['undo', true],
        ['undo', false],
      ]);
    });

    it('takes a command in any case', async () => {
      const { control, inputs } = await mountWithButton('--Left');
      await click(control);
      expect(inputs).to.eql([['left', true]]);
    });

    it("leaves the page's own commands, and one that the page has cancelled", async () => {
      const { element, control, inputs } = await mountWithButton('--share');
      await click(control);
      control.command = '--left';
      element.parentNode.addEventListener('command', (event) => event.preventDefault(), true);
      await click(control);
      expect(inputs).to.eql([]);
    });
  },
);
