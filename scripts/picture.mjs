// Makes docs/picture.png from the built element: one game, on a light page and later on a dark one.
import puppeteer from 'puppeteer-core';
import { createGame, reduce, toRecord } from '../dist/engine/index.js';
import { bestMove } from '../dist/solver/index.js';
import { chromiumOptions } from './chromium.mjs';

const PAGE = `<!doctype html>
  <style>
    body { margin: 0; font-family: Inter, system-ui, sans-serif; }
    main { display: flex; width: max-content; border-radius: 24px; overflow: hidden; }
    div { padding: 40px; background: light-dark(#f7f8fb, #101116); }
    game-2048 { width: 408px; --game-2048-duration: 0s; }
  </style>
  <main>
    <div style="color-scheme: light"><game-2048></game-2048></div>
    <div style="color-scheme: dark"><game-2048></game-2048></div>
  </main>`;

/** Lets the solver play on until the board shows this many different tiles, and some room. */
function playUntil(game, kinds) {
  const isPretty = ({ cells }) =>
    new Set(cells).size > kinds && cells.filter((value) => !value).length >= 4;
  while (!isPretty(game)) {
    if (game.status !== 'playing') throw new Error('The game ended first. Try another seed.');
    game = reduce(game, { type: 'move', direction: bestMove(game) });
  }
  return game;
}

const earlier = playUntil(createGame({ seed: 'picture' }), 9);
const records = [earlier, playUntil(earlier, 10)].map(toRecord);

const browser = await puppeteer.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 600, deviceScaleFactor: 1.5 });
  await page.setContent(PAGE);
  await page.addScriptTag({ path: 'dist/game-2048.min.js' });
  await page.$$eval(
    'game-2048',
    (games, records) => games.forEach((game, at) => game.load(records[at])),
    records,
  );
  await (await page.$('main')).screenshot({ path: 'docs/picture.png', omitBackground: true });
} finally {
  await browser.close();
}
console.log('Wrote docs/picture.png');
