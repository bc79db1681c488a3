import { setTimeout as sleep } from 'node:timers/promises';
import { footprintOf, playUntil, pressKeys } from './lab.mjs';
import { report } from './report.mjs';

export function idle(lab) {
  return lab.ours('<game-2048 storage-key="bench" keyboard="page"></game-2048>', async (page) => {
    await pressKeys(page, 20, 50);
    await sleep(2000);
    await page.tracing.start({ categories: ['devtools.timeline'] });
    await sleep(5000);
    const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
    const count = (...names) => traceEvents.filter(({ name }) => names.includes(name)).length;
    report('Five idle seconds after play, from a trace', [
      ['frames', count('PrePaint', 'FireAnimationFrame')],
      ['timers', count('TimerInstall', 'TimerFire')],
    ]);
  });
}

export function memory(lab) {
  return lab.ours('<game-2048 size="8" seed="bench" target="none"></game-2048>', async (page) => {
    const rows = [];
    for (const moves of [1000, 50_000, 100_000]) {
      await page.evaluate(playUntil, moves);
      const { heap, nodes } = await footprintOf(page);
      const tiles = await page.$eval('game-2048', ({ game }) => game.cells.filter(Boolean).length);
      rows.push([`after ${moves} moves`, heap / 1000, `kB, ${nodes} nodes with ${tiles} tiles`]);
    }
    const played = await footprintOf(page);
    await page.$eval('game-2048', (game) => game.restart());
    const kept = await footprintOf(page);
    // A second game of some length takes the place of the one that was kept for `recover()`.
    await page.evaluate(playUntil, 10);
    await page.$eval('game-2048', (game) => game.restart());
    const { heap, nodes } = await footprintOf(page);
    report('Heap and DOM nodes on 8x8', [
      ...rows,
      ['after two restarts', heap / 1000, `kB, ${nodes} nodes with 2 tiles`],
      ['  so that game, kept for recover(), held', (kept.heap - heap) / 1000, 'kB'],
      ['  so the history of 100000 moves held', (played.heap - heap) / 1000, 'kB'],
    ]);
  });
}
