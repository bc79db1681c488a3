// The examples in which a page brings its own tiles, buttons, sound or input.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  assertClean,
  clickButton,
  gameOf,
  prefer,
  press,
  textOf,
  useSite,
} from '../demo/support.mjs';

/** Sets the board, since no test can play all the way to a win. */
const setBoard = (page, position) =>
  page.$eval(
    'game-2048',
    (game, position) => Object.assign(game, { seed: '1', position }).updateComplete,
    position,
  );

const untilHeard = (page, text) =>
  page.waitForFunction(
    (text) =>
      document
        .querySelector('game-2048')
        .shadowRoot.querySelector('[aria-live]')
        .textContent.includes(text),
    {},
    text,
  );

const untilAtRest = (page) =>
  page.waitForFunction(
    () => document.querySelector('game-2048').shadowRoot.getAnimations().length === 0,
  );

const shownIn = (page, selector) => page.$eval(selector, ({ innerText }) => innerText);

describe('the examples of a page’s own interface', () => {
  const visit = useSite();

  describe('bakery', () => {
    it('draws every picture, and names them in English and then in German', async () => {
      const page = await visit('examples/bakery.html');
      await setBoard(page, '2 2 4 0 / 8 16 32 64 / 128 0 0 0 / 0 0 0 0');
      await page.waitForFunction(
        () =>
          document.querySelector('game-2048').shadowRoot.querySelectorAll('[part~=image]')
            .length === 8,
      );
      await press(page, ['left']);
      await untilHeard(page, 'Flour');
      await assertClean(page);

      const before = await gameOf(page);
      await clickButton(page, 'Deutsch');
      assert.equal(await shownIn(page, 'h1'), 'Die Bäckerei');
      assert.match(await textOf(page, 'game-2048 >>> [part~=restart]'), /Neu/);
      assert.deepEqual(await gameOf(page), before);
      await press(page, ['left']);
      await untilHeard(page, 'Brötchen');
      await assertClean(page);
    });

    it('gives the prize on Enter after a win', async () => {
      const page = await visit('examples/bakery.html', prefer('dark'));
      await setBoard(page, '128 128 0 / 0 0 0 / 0 0 0');
      await page.click('game-2048 >>> [part=board]');
      await press(page, ['left']);
      await untilHeard(page, 'Cake');
      await untilAtRest(page);
      await page.keyboard.press('Enter');
      assert.match(await shownIn(page, '#coupon:popover-open'), /^Say “2048”[^„]+$/);
      await assertClean(page);
    });
  });

  describe('header', () => {
    it('undoes, redoes, restarts and recovers, with no script', async () => {
      const page = await visit('examples/header.html');
      assert.equal(await page.$('script:not([src])'), null);
      await setBoard(page, '0 0 0 0 / 0 16 0 0 / 0 0 32 0 / 0 0 0 0');
      await press(page, ['left', 'down']);
      const moves = [];
      for (const name of ['Undo', 'Redo', 'New', 'Get my game back']) {
        await clickButton(page, name);
        moves.push((await gameOf(page)).moves);
      }
      assert.deepEqual(moves, [1, 2, 0, 2]);
      await assertClean(page);
    });

    it('leads out of a loss by its own Undo', async () => {
      const page = await visit('examples/header.html');
      await setBoard(page, '4 4 16 32 / 4 2 4 64 / 2 4 2 4 / 4 2 4 2');
      await press(page, ['left']);
      assert.equal((await gameOf(page)).status, 'over');
      await page.click('header [command="--undo"]');
      assert.equal((await gameOf(page)).status, 'playing');
    });
  });

  describe('sound', () => {
    /** Runs in the page. Notes what is played, and lets it play. */
    function listenIn() {
      const played = (window.played = { notes: [], buzzes: [] });
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        played.notes.push(Math.round(this.frequency.value));
        played.audio = this.context;
        start.call(this, when);
      };
      const vibrate = navigator.vibrate.bind(navigator);
      navigator.vibrate = (length) => played.buzzes.push(length) && vibrate(length);
    }
    const playedIn = (page) => page.evaluate(() => [window.played.notes, window.played.buzzes]);

    it('plays a note for each merge and buzzes, until it is muted', async () => {
      const page = await visit('examples/sound.html', (tab) => tab.evaluateOnNewDocument(listenIn));
      await setBoard(page, '2 2 4 0 / 64 64 0 0 / 8 16 32 8 / 0 0 0 0');
      await press(page, ['left']);
      assert.deepEqual(await playedIn(page), [[330, 660], [20]]);
      await page.waitForFunction(() => window.played.audio.state === 'running');

      await clickButton(page, 'Mute');
      await press(page, ['left']);
      assert.equal((await gameOf(page)).cells[0], 8);
      assert.deepEqual(await playedIn(page), [[330, 660], [20]]);
      await page.waitForFunction(() => !document.querySelector('#points b'));
      await assertClean(page);
    });

    it('floats the points from the cell that merged', async () => {
      const page = await visit('examples/sound.html');
      await page.addStyleTag({ content: '#points b { animation-play-state: paused }' });
      await setBoard(page, '0 0 0 0 / 0 0 0 0 / 32 32 0 0 / 0 0 0 0');
      await press(page, ['right']);
      await untilAtRest(page);
      assert.equal(await textOf(page, '#points'), '+64');
      const points = await (await page.$('#points b')).boundingBox();
      const tile = await (await page.$('game-2048 >>> [part~=tile-64]')).boundingBox();
      const [x, y] = [points.x + points.width / 2 - tile.x, points.y + points.height / 2 - tile.y];
      assert.ok(x > 0 && x < tile.width && y > 0 && y < tile.height, `${x}, ${y}`);
    });
  });

  describe('gamepad, with a mock in place of one', () => {
    const [A, B, X, START, LEFT, RIGHT] = [0, 1, 2, 9, 14, 15];

    async function plugIn() {
      const page = await visit('examples/gamepad.html');
      await page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
        window.pad = { id: 'a mock', index: 1, axes: [0, 0, 0, 0], buttons };
        navigator.getGamepads = () => [null, window.pad];
        dispatchEvent(new Event('gamepadconnected'));
      });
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
        window.pad = null;
        dispatchEvent(new Event('gamepaddisconnected'));
      });
      assert.equal(await textOf(page, '#status'), 'No gamepad is connected.');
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
      while ((await gameOf(page)).moves < 10) await press(page, ['left', 'down', 'right', 'up']);
      await tap(page, START);
      assert.ok(await page.$('game-2048 >>> [part~=panel]'));
      await tap(page, B);
      assert.equal(await page.$('game-2048 >>> [part~=panel]'), null);
      assert.ok((await gameOf(page)).moves >= 10);
    });
  });
});
