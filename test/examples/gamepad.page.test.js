import assert from 'node:assert/strict';
import { assertClean, gameOf, textOf, useSite } from '../demo/support.mjs';
import { playUntil, setBoard, untilAtRest } from './support.mjs';

describe('the gamepad page, with a mock in place of one', () => {
  const visit = useSite();

  const [A, B, X, START, LEFT, RIGHT] = [0, 1, 2, 9, 14, 15];

  /** A browser shows a page the gamepad only once one of its buttons is down. */
  const connect = (page, button) =>
    page.evaluate((button) => {
      const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === button }));
      const gamepad = (window.pad = { id: 'a mock', index: 1, axes: [0, 0, 0, 0], buttons });
      navigator.getGamepads = () => [null, window.pad];
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
    }, button);

  async function plugIn() {
    const page = await visit('examples/gamepad.html');
    await connect(page, A);
    return page;
  }

  /** Puts the pad in this state, and holds it there for a few frames. */
  const hold = (page, button, axes = [0, 0]) =>
    page.evaluate(
      async (button, axes) => {
        window.pad.buttons.forEach((each, at) => (each.pressed = at === button));
        window.pad.axes = axes;
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      },
      button,
      axes,
    );

  async function tap(page, ...buttons) {
    for (const button of buttons) {
      await hold(page, button);
      await hold(page, null);
    }
  }

  it('moves once for a held button or a shaky stick, and undoes', async () => {
    const page = await plugIn();
    assert.equal(await textOf(page, '#status'), 'Playing with a mock.');
    await page.$eval('game-2048', (game) => {
      window.commands = [];
      game.addEventListener('gameinput', ({ detail }) => window.commands.push(detail.command));
    });
    await setBoard(page, '0 0 0 0 / 0 16 0 0 / 0 0 32 0 / 0 0 0 0');
    await tap(page, LEFT);
    for (const axes of [
      [0.2, 0.1],
      [0.1, 0.9],
      [0.1, 0.5],
      [0.7, 0.65],
      [0, 0],
    ])
      await hold(page, null, axes);
    await tap(page, X);
    assert.deepEqual(await page.evaluate('commands'), ['left', 'down', 'undo']);
    assert.equal((await gameOf(page)).moves, 1);
    await assertClean(page);

    await page.evaluate(() => {
      const gamepad = window.pad;
      window.pad = null;
      dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad }));
    });
    assert.equal(await textOf(page, '#status'), 'No gamepad is connected.');

    // The press that wakes it is no command.
    await connect(page, START);
    await hold(page, START);
    assert.equal((await gameOf(page)).moves, 1);
  });

  it('chooses among a panel’s buttons', async () => {
    const page = await plugIn();
    await setBoard(page, '4 4 16 32 / 4 2 4 64 / 2 4 2 4 / 4 2 4 2');
    await tap(page, LEFT);
    assert.equal((await gameOf(page)).status, 'over');
    await untilAtRest(page);
    await tap(page, RIGHT, A);
    const { moves, undos } = await gameOf(page);
    assert.deepEqual({ moves, undos }, { moves: 0, undos: 1 });
  });

  it('is asked before it gives up a long game', async () => {
    const page = await plugIn();
    await playUntil(page, ({ moves }) => moves >= 10);
    await tap(page, START);
    assert.ok(await page.$('game-2048 >>> [part~=panel]'));
    await tap(page, B);
    assert.equal(await page.$('game-2048 >>> [part~=panel]'), null);
    assert.ok((await gameOf(page)).moves >= 10);
  });
});
