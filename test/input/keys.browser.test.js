import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { createGame, reduce } from '../../src/engine/index.ts';
import {
  atRest,
  button,
  drawnCells,
  listen,
  mount,
  mountFocused,
  mountGame,
  OPEN_BOARD,
  part,
  playMoves,
} from '../support/game.js';
import {
  click,
  itInChromium,
  keysTakenDuring,
  press,
  pressRapidly,
  pressRaw,
  pressWith,
} from '../support/input.js';
import { until } from '../support/until.js';

const directionsOf = (events) => events.map(({ direction }) => direction);
const ROUND = ['left', 'up', 'right', 'down'];
const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

describe('keys', () => {
  afterEach(() => scrollTo(0, 0));

  for (const [name, keys] of Object.entries({ arrows: ARROWS, WASD: 'awds', HJKL: 'hklj' })) {
    it(`moves with ${name}, as the user`, async () => {
      const element = await mountFocused(OPEN_BOARD);
      const events = listen(element, ['gamechange']);
      await press(...keys);
      expect(directionsOf(events)).to.eql(ROUND);
      expect(events.map(({ source }) => source)).to.eql(['user', 'user', 'user', 'user']);
    });
  }

  itInChromium('goes by the place of a key, on any layout and with Caps Lock', async () => {
    const layouts = { AZERTY: 'qzds', Russian: 'фцвы', Dvorak: 'a,eo', 'Caps Lock': 'AWDS' };
    for (const [layout, letters] of Object.entries(layouts)) {
      const events = listen(await mountFocused(OPEN_BOARD), ['gamechange']);
      for (const [at, code] of ['KeyA', 'KeyW', 'KeyD', 'KeyS'].entries()) {
        await pressRaw({ key: letters[at], code });
      }
      expect(directionsOf(events), layout).to.eql(ROUND);
    }
  });

  itInChromium('ignores a W that the layout has put somewhere else', async () => {
    const element = await mountFocused(OPEN_BOARD);
    await pressRaw({ key: 'w', code: 'KeyZ' });
    expect(element.game.moves).to.equal(0);
  });

  itInChromium('takes the arrows of the number pad, and a held arrow', async () => {
    const events = listen(await mountFocused(OPEN_BOARD), ['gamechange']);
    await pressRaw({ key: 'ArrowLeft', code: 'Numpad4' });
    await pressRaw({ key: 'ArrowUp', code: 'ArrowUp', autoRepeat: true });
    expect(directionsOf(events)).to.eql(['left', 'up']);
  });

  it('takes none until it has the focus, and none after losing it', async () => {
    const element = await mountGame(OPEN_BOARD);
    expect(await keysTakenDuring(() => press('ArrowLeft', 'w'))).to.eql([]);
    await click(part(element, 'board'));
    await press('ArrowLeft');
    element.blur();
    expect(await keysTakenDuring(() => press('ArrowUp'))).to.eql([]);
    expect(element.game.moves).to.equal(1);
  });

  it('takes none with keyboard="none", and follows a change of mode', async () => {
    const element = await mountFocused(`${OPEN_BOARD} keyboard="none"`);
    expect(await keysTakenDuring(() => press('ArrowLeft', 'w', 'b'))).to.eql([]);
    expect(element.game.moves).to.equal(0);
    element.keyboard = 'focus';
    await press('ArrowLeft');
    expect(element.game.moves).to.equal(1);
  });

  it('moves only the focused one of two games', async () => {
    const first = await mount(`<game-2048 ${OPEN_BOARD}></game-2048>`.repeat(2));
    const second = first.nextElementSibling;
    second.focus();
    await press('ArrowLeft');
    expect([first.game.moves, second.game.moves]).to.eql([0, 1]);
  });

  it('leaves typing to a text field beside two games', async () => {
    const first = await mount(`<input><game-2048></game-2048><game-2048></game-2048>`);
    const events = listen(first.parentNode, ['gamechange']);
    const field = first.previousElementSibling;
    await click(field);
    await sendKeys({ type: 'wasd hjkl r' });
    expect(field.value).to.equal('wasd hjkl r');
    expect(events).to.eql([]);
  });

  it('leaves typing to a text field that is slotted into it', async () => {
    const element = await mount(`<game-2048 ${OPEN_BOARD}><input slot="actions"></game-2048>`);
    await click(element.firstChild);
    await sendKeys({ type: 'wasd b1' });
    await press('ArrowLeft', 'x');
    expect(element.firstChild.value).to.equal('wasd bx1');
    expect(element.game.moves).to.equal(0);
  });

  it('goes on taking keys after a click on one of its buttons, or on a slotted one', async () => {
    const element = await mount(
      `<game-2048 ${OPEN_BOARD}><button slot="actions">Share</button></game-2048>`,
    );
    await click(button(element, 'New game'));
    await press('ArrowLeft');
    expect(element.game.moves).to.equal(1);
    element.firstChild.focus();
    await press('ArrowUp');
    expect(element.game.moves).to.equal(2);
  });

  it('leaves shortcuts and Tab to the browser', async () => {
    const element = await mountFocused(OPEN_BOARD);
    const taken = await keysTakenDuring(async () => {
      await pressWith('Alt', 'ArrowLeft');
      await pressWith('Control', 's');
      await pressWith('Control', 'l');
      await pressWith('Control', '1');
      await pressWith('Meta', 'a');
      await press('Tab', 'Escape', 'Enter', 'PageDown');
    });
    expect(taken).to.eql([]);
    expect(element.game.moves).to.equal(0);
  });

  it('leaves alone a key that the page has cancelled first', async () => {
    const element = await mountFocused(OPEN_BOARD);
    element.parentNode.addEventListener('keydown', (event) => event.preventDefault(), true);
    await press('ArrowLeft');
    expect(element.game.moves).to.equal(0);
  });

  it('takes keys inside a parent that stops them from bubbling', async () => {
    const element = await mountFocused(OPEN_BOARD);
    element.parentNode.addEventListener('keydown', (event) => event.stopPropagation());
    await press('ArrowLeft');
    expect(element.game.moves).to.equal(1);
  });

  it('loses nothing to any stray key in a long game', async () => {
    const element = await mountFocused('seed="1"');
    playMoves(element, 40);
    const { game } = element;
    const strays = [...'bcefgimnopqrtuvxyz0123456789', 'Space', 'Enter', 'Escape', 'Delete'];
    await press(...strays, 'Enter', 'Enter');
    expect(element.game).to.equal(game);
  });

  it('drops none of 200 fast keys with an undo and a restart, and draws the result', async () => {
    const settings = { size: 8, seed: 'fast' };
    const element = await mountFocused('size="8" seed="fast"');
    const keys = Array.from({ length: 200 }, (_, at) => ARROWS[at % 4]);
    let expected = createGame(settings);
    const play = async (from, to) => {
      await pressRapidly(keys.slice(from, to));
      for (let at = from; at < to; at++) {
        expected = reduce(expected, { type: 'move', direction: ROUND[at % 4] });
      }
      expect(element.game.cells).to.eql(expected.cells);
      expect(element.game.moves).to.equal(expected.moves);
    };

    await play(0, 70);
    await pressWith('Control', 'z');
    expected = reduce(expected, { type: 'undo' });
    await play(70, 140);
    element.restart();
    expected = createGame(settings);
    await play(140, 200);
    await atRest(element);
    expect(drawnCells(element)).to.eql(expected.cells);
  });

  it('stops a long page from scrolling, even on a blocked move, only while focused', async () => {
    const element = await mount(
      '<game-2048 position="0 0 / 2 4"></game-2048><div style="height: 3000px"></div>',
    );
    element.focus();
    expect(await keysTakenDuring(() => press('ArrowDown'))).to.eql(['ArrowDown']);
    await press('ArrowDown', 'ArrowDown');
    await atRest(element);
    expect([element.game.moves, scrollY]).to.eql([0, 0]);

    element.blur();
    await press('ArrowDown');
    await until(() => scrollY > 0, 'the page did not scroll');
  });
});
