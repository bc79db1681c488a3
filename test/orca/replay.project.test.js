// A replay and its review, known only from what Orca says.
import { createGame, reduce, toRecord } from 'game-2048-element/engine';
import { BROWSERS } from './browsers.mjs';
import { useVisit } from './visit.mjs';

/** The puzzle can be solved in two moves, and the first of these spoils it. */
const puzzle = { position: '4 4 8 / 0 0 0', spawnTiles: 0, maxMoves: 2, target: 16, seed: 'a' };
const game = ['down', 'left'].reduce(
  (state, direction) => reduce(state, { type: 'move', direction }),
  createGame(puzzle),
);

const PAGE = `<!doctype html>
  <html lang="en">
  <title>By ear</title>
  <script src="/game-2048-replay.min.js"></script>
  <script src="/game-2048.min.js"></script>
  <h1>A replay</h1>
  <game-2048-replay record="${toRecord(game)}" review></game-2048-replay>
  <p>The end.</p>`;

for (const [name, openBrowser] of Object.entries(BROWSERS)) {
  describe(`Orca on a replay in ${name}`, () => {
    const { orca, step } = useVisit(openBrowser, PAGE);

    step('reading the whole page gives the cells', async () => {
      await orca.hear(/Replay.*Cells.*4 4 8 empty.*The end/);
    });

    step('the slider speaks each move, and the ending', async () => {
      await orca.press('Tab', /Move.*slider.*Move 0 of 2/);
      await orca.press('Right', /Down\. Move 1 of 2/);
      await orca.press('End', /Left\. Move 2 of 2 . 8 points\. Out of moves/);
    });

    step('the buttons speak their steps, and the better move', async () => {
      await orca.press('Tab', /Go to the start/);
      await orca.press('Tab', /Previous move/);
      await orca.press('Return', /Down\. Move 1 of 2/);
      for (const control of [/Play/, /Next move/, /Go to the end/, /Speed/, /Previous costly/]) {
        await orca.press('Tab', control);
      }
      await orca.press('Return', /Move 0 of 2.*Played next: Down\. Better: (Left|Right)\./);
    });

    step('the arrows play after Play from here', async () => {
      await orca.press('Tab', /Next costly move/);
      await orca.press('Tab', /Play from here/);
      await orca.press('Return', /2048 board.*Focus mode/);
      await orca.press('Left', /Left\. Merged 8/);
      await orca.press('Left', /Target reached|You win/);
    });
  });
}
