import { report, takeTurns } from './report.mjs';

/** Includes the deal's animation, and anything that a game puts off until the page is idle. */
async function costSoFar(page) {
  const { TaskDuration } = await page.metrics();
  return TaskDuration * 1000;
}

export async function startUp(lab) {
  // One load is short, and so is noisier than the other measures.
  const loads = lab.rounds * 3;
  const { empty, ours, original, rival } = await takeTurns(loads, {
    empty: () => lab.load('/empty', costSoFar),
    ours: () => lab.load('/ours-with-tag', costSoFar),
    original: () => lab.original(costSoFar),
    rival: () => lab.load('/rival-with-tag', costSoFar),
  });
  report(`Main-thread time from navigation to a dealt board at rest, over ${loads} loads`, [
    ['an empty page, which is taken off the others', empty, 'ms'],
    ['ours', ours - empty, 'ms'],
    ['the original', original - empty, 'ms'],
    ['  ratio', (ours - empty) / (original - empty), 'x'],
    ['2048-webcomponent', rival - empty, 'ms'],
    ['  ratio', (ours - empty) / (rival - empty), 'x'],
  ]);
}
