import { busyBoard, pressKeys } from './lab.mjs';
import { median, report, takeTurns } from './report.mjs';

/** Runs in the page: for each move, finds the first frame in which the tiles look different. */
function watchFrames() {
  const game = document.querySelector('game-2048');
  const look = () =>
    [...game.shadowRoot.querySelectorAll('[part~=tile]')]
      .map((tile) => tile.getBoundingClientRect())
      .filter(({ width }) => width)
      .map(({ x, y, width }) => [x, y, width].map(Math.round))
      .sort()
      .join();
  const frame = () => new Promise(requestAnimationFrame);

  window.samples = [];
  let before = look();
  let pressed;
  addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { capture: true });
  game.addEventListener('gamechange', async () => {
    let frames = 1;
    for (await frame(); look() === before; await frame()) frames++;
    // A task queued from a frame runs once that frame is painted.
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    window.samples.push({ frames, ms: performance.now() - pressed });
    setTimeout(() => (before = look()), 500);
  });
}

async function measure(page) {
  await pressKeys(page, 12, 100);
  await pressKeys(page, 1, 800);
  await page.evaluate(watchFrames);
  await page.emulateCPUThrottling(4);
  await pressKeys(page, 8, 1000);
  const samples = await page.evaluate(() => window.samples);
  return {
    frames: Math.max(...samples.map(({ frames }) => frames)),
    ms: median(samples.map(({ ms }) => ms)),
  };
}

export async function latency(lab) {
  const results = await takeTurns(
    lab.rounds,
    Object.fromEntries([4, 8, 16].map((side) => [side, () => lab.ours(busyBoard(side), measure)])),
  );
  report(
    'Key to the first changed frame, CPU slowed 4 times',
    Object.entries(results).flatMap(([side, { frames, ms }]) => [
      [`${side}x${side}: which frame, at worst (1 is the next)`, frames],
      ['  from the key until that frame is painted', ms, 'ms'],
    ]),
  );
}
