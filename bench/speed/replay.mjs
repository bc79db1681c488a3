import { carelessRecord } from './long-game.mjs';
import { report, takeTurns } from './report.mjs';

const MOVES = 100_000;
const JUMPS = 300;

/** Runs in the page: opens a record at its end, while a chain of messages times each task. */
async function open(record, moves) {
  const replay = document.querySelector('game-2048-replay');
  const game = replay.shadowRoot.querySelector('game-2048');
  const { port1, port2 } = new MessageChannel();
  const start = performance.now();
  let [before, longest] = [start, 0];
  Object.assign(replay, { record, move: moves });
  for (let isShown = false; !isShown;) {
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    isShown = game.game.moves === moves;
    if (isShown) game.getBoundingClientRect();
    const now = performance.now();
    [before, longest] = [now, Math.max(longest, now - before)];
  }
  return { open: before - start, longest };
}

/** Runs in the page: times each `input` of the slider, until its position has been laid out. */
function timeInputs() {
  const replay = document.querySelector('game-2048-replay');
  const game = replay.shadowRoot.querySelector('game-2048');
  const slider = replay.shadowRoot.querySelector('input');
  let start;
  window.times = [];
  replay.addEventListener('input', () => (start = performance.now()), true);
  replay.addEventListener('input', async () => {
    await Promise.all([replay.updateComplete, game.updateComplete]);
    game.getBoundingClientRect();
    window.times.push(performance.now() - start);
    if (game.game.moves !== slider.valueAsNumber) window.times.push(NaN);
  });
  return slider.getBoundingClientRect().toJSON();
}

/** Drags the slider with the mouse, in jumps to and fro that never land near the last one. */
async function scrub(page) {
  const { x, y, width, height } = await page.evaluate(timeInputs);
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  for (let jump = 1; jump <= JUMPS; jump++) {
    await page.mouse.move(x + width * ((jump * 0.618) % 1), y + height / 2);
  }
  await page.mouse.up();
  const times = await page.evaluate(() => window.times.toSorted((a, b) => a - b));
  if (times.length < JUMPS || times.includes(null)) throw new Error('A position was not shown');
  const at = (share) => times[Math.ceil(share * times.length) - 1];
  return { median: at(0.5), high: at(0.99), slowest: at(1) };
}

export async function replay(lab) {
  const watching = (size) => {
    const record = carelessRecord(size, MOVES);
    return () =>
      lab.replay(async (page) => ({
        ...(await page.evaluate(open, record, MOVES)),
        ...(await scrub(page)),
      }));
  };
  const boards = await takeTurns(lab.rounds, { '8x8': watching(8), '32x32': watching(32) });
  for (const [board, times] of Object.entries(boards)) {
    report(`<game-2048-replay> with 100,000 moves on ${board}`, [
      ['opening it', times.open, 'ms'],
      ['  its longest task', times.longest, 'ms'],
      [`a position, of ${JUMPS} jumps on the slider: the median`, times.median, 'ms'],
      ['  the 99th percentile', times.high, 'ms'],
      ['  the slowest', times.slowest, 'ms'],
    ]);
  }
}
