// Real Orca, real browsers and real key presses. Nothing here reads the page: all that the test
// knows of the game is what Orca says.
import assert from 'node:assert/strict';
import { BROWSERS } from './browsers.mjs';
import { choose, rowsIn, withNewTile } from './player.mjs';
import { useVisit } from './visit.mjs';

const PAGE = `<!doctype html>
  <html lang="en">
  <title>By ear</title>
  <script type="module" src="/game-2048.min.js"></script>
  <h1>A game</h1>
  <game-2048 seed="by ear" target="32"></game-2048>
  <a href="/rules">Rules</a>
  <p>The end.</p>`;

const ENTRY = /2048 board, 4 by 4.*Arrow keys move\..*I the status\..*Focus mode/;
const WHOLE_BOARD = /Row 1: .*Row 4: [^.]+\./;
const LETTERS = { Up: 'wk', Left: 'ah', Down: 'sj', Right: 'dl' };

for (const [name, openBrowser] of Object.entries(BROWSERS)) {
  describe(`Orca in ${name}`, () => {
    const { orca, step } = useVisit(openBrowser, PAGE);

    const readBoard = async () => rowsIn(await orca.press('b', WHOLE_BOARD));

    /** Makes the best move with an arrow. Gives what was said, and the board that follows from it. */
    async function move(rows) {
      const { direction, after } = choose(rows);
      const speech = await orca.press(direction, new RegExp(`${direction}\\. .*New \\d+ at row`));
      return { speech, rows: withNewTile(after, speech) };
    }

    step('reading the whole page names the board', async () => {
      assert.match(await orca.hear(/The end/), /New game.*2048 board, 4 by 4/);
    });

    step('Tab to the board speaks its name and its keys', async () => {
      await orca.press('Tab', /Undo/);
      await orca.press('Tab', /New game/);
      await orca.press('Tab', ENTRY);
    });

    step('B, the digits, R and I read the game, and do not move through the page', async () => {
      const rows = await readBoard();
      assert.equal(rows.flat().filter(Boolean).length, 2);
      assert.deepEqual(rowsIn(await orca.press('1', /Row 1: /)), [rows[0]]);
      assert.deepEqual(rowsIn(await orca.press('3', /Row 3: /)), [rows[2]]);
      assert.deepEqual(rowsIn(await orca.press('r', /Row 4: /)), [rows[3]]);
      await orca.press('i', /Score 0\. Best 0\. Largest tile [24]\. 0 moves\./);
    });

    step('the arrows win a game, with each move chosen from what was said', async () => {
      let rows = await readBoard();
      let speech = '';
      while (!rows.flat().includes(32)) ({ rows, speech } = await move(rows));
      assert.match(speech, /You win!.* \d+ points\. Enter: Keep going\./);
      assert.deepEqual(await readBoard(), rows);
    });

    step('Enter goes on after the win', async () => {
      // Enter is ignored as a win appears. The read-out above came after that time.
      await orca.press('Return', /The game goes on\./);
    });

    step('W A S D and H J K L move', async () => {
      for (const [direction, letters] of Object.entries(LETTERS)) {
        const answer = new RegExp(`${direction}(\\. .*New \\d+ at row| is blocked)`);
        for (const letter of letters) await orca.press(letter, answer);
      }
    });

    step('Tab out of the board is spoken, and after Shift+Tab the arrows play again', async () => {
      await orca.press('Tab', /Rules.*link.*Browse mode/);
      await orca.press('shift+Tab', ENTRY);
      const { rows } = await move(await readBoard());
      assert.deepEqual(await readBoard(), rows);
    });

    step('the question before a restart is heard, and Escape returns to play', async () => {
      const before = await readBoard();
      await orca.press('shift+Tab', /New game (push )?button/);
      await orca.press('Return', /Start over\?.*You can get this game back\..*Cancel/);
      await orca.press('Escape', ENTRY);
      const { rows } = await move(before);
      assert.deepEqual(await readBoard(), rows);
    });

    step('the arrows play after a restart, and after Back to last game', async () => {
      const before = await readBoard();
      await orca.press('shift+Tab', /New game (push )?button/);
      await orca.press('Return', /Start over\?.*Cancel/);
      await orca.press('Tab', /New game (push )?button/);
      await orca.press('Return', /The last game is kept/);
      await orca.hear(ENTRY);
      await move(await readBoard());
      await orca.press('Tab', /Back to last game (push )?button/);
      await orca.press('Return', /The last game is back/);
      await orca.hear(ENTRY);
      const { rows } = await move(before);
      assert.deepEqual(await readBoard(), rows);
    });

    step('reading by line finds the board, and passes it without a move', async () => {
      const before = await readBoard();
      await orca.press('shift+Tab', /New game (push )?button.*Browse mode/);
      await orca.press('Down', /2048 board, 4 by 4/);
      await orca.press('Down', /Left (push )?button/);
      await orca.press('shift+Tab', ENTRY);
      assert.deepEqual(await readBoard(), before);
    });
  });
}
