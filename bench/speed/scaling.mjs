import { setTimeout as sleep } from 'node:timers/promises';
import { busyBoard, costOf, costOfMove } from './lab.mjs';
import { report, takeTurns } from './report.mjs';

const each = (values, measure) =>
  Object.fromEntries(values.map((value) => [value, () => measure(value)]));

/** The cost of adding this many boards to a page, and then of a move on one of them. */
async function costOfPage(page, boards) {
  const added = await costOf(page, async () => {
    await page.evaluate((html) => {
      document.body.insertAdjacentHTML('beforeend', html);
      document.querySelector('game-2048').focus();
    }, '<game-2048></game-2048>'.repeat(boards));
    await sleep(1000);
  });
  return { added: added.ms, move: (await costOfMove(page, 12)).ms };
}

export async function scaling(lab) {
  const bySide = await takeTurns(
    lab.rounds,
    each([4, 8, 16, 32], (side) => lab.ours(busyBoard(side), (page) => costOfMove(page, 12))),
  );
  report(
    'Main-thread time a move, by size, with a quarter of the cells filled at the start',
    Object.entries(bySide).map(([side, { ms }]) => [
      `${side}x${side}`,
      ms,
      `ms, ${(ms / side ** 2).toFixed(3)} a cell`,
    ]),
  );

  const byCount = await takeTurns(
    lab.rounds,
    each([1, 10, 100], (boards) => lab.ours('', (page) => costOfPage(page, boards))),
  );
  report(
    'Main-thread time, by the number of boards on the page',
    Object.entries(byCount).flatMap(([boards, { added, move }]) => [
      [`adding ${boards}`, added, `ms, ${(added / boards).toFixed(1)} a board`],
      ['  a move on one of them', move, 'ms'],
    ]),
  );
}
