import { setTimeout as sleep } from 'node:timers/promises';
import { ORIGINAL_FOLDER } from './lab.mjs';
import { report, takeTurns } from './report.mjs';

/** Runs in the page. The original deals in a frame after its page has loaded, and draws in the next. */
async function twoFrames() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
}

/** `atRest` adds the deal's animation, and anything that a game has put off. */
async function costOfStart(page) {
  const timeSoFar = async () => (await page.metrics()).TaskDuration * 1000;
  await page.evaluate(twoFrames);
  const dealt = await timeSoFar();
  await sleep(600);
  return { dealt, atRest: await timeSoFar() };
}

export async function startUp(lab) {
  // One load is short, and so is noisier than the other measures.
  const loads = lab.rounds * 5;
  const { empty, ours, original, rival } = await takeTurns(loads, {
    empty: () => lab.load('/empty', costOfStart),
    ours: () => lab.load('/ours-with-tag', costOfStart),
    original: () => lab.load(`/${ORIGINAL_FOLDER}/index.html`, costOfStart),
    rival: () => lab.load('/rival-with-tag', costOfStart),
  });
  for (const [moment, name] of Object.entries({ dealt: 'a dealt board', atRest: 'rest' })) {
    const cost = (game) => game[moment] - empty[moment];
    report(`Main-thread time from navigation to ${name}, over ${loads} loads`, [
      ['an empty page, which is taken off the others', empty[moment], 'ms'],
      ['ours', cost(ours), 'ms'],
      ['the original', cost(original), 'ms'],
      ['  ratio', cost(ours) / cost(original), 'x'],
      ['2048-webcomponent', cost(rival), 'ms'],
      ['  ratio', cost(ours) / cost(rival), 'x'],
    ]);
  }
}
