// Makes docs/picture.png from the built element: four games, each in another look.
import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { SETS } from '../demo/playground/design/catalogue.ts';
import { createGame, reduce, toRecord } from '../dist/engine/index.js';
import { bestMove } from '../dist/solver/index.js';
import { chromiumOptions } from './chromium.mjs';
import { installPackages } from './debian.mjs';

installPackages(['fonts-inter', 'fonts-noto-cjk', 'fonts-noto-color-emoji']);

const PAGE = `<!doctype html>
  <style>
    body { margin: 0; }
    main { display: flex; gap: 16px; width: max-content; font-family: Inter, system-ui, sans-serif; }
    main game-2048 { width: 372px; padding: 16px; border-radius: 24px; --game-2048-duration: 0s; }
    game-2048::part(ladder) { display: none; }
  </style>
  <main>
    <game-2048 style="background: #f3f3f8"></game-2048>
    <game-2048 class="pond" data-set="garden"></game-2048>
    <game-2048 class="neon" data-set="space" lang="ja"></game-2048>
    <game-2048 class="classic" data-set="bakery"></game-2048>
  </main>`;

/** Lets the solver play on until the board shows this many different tiles, and some room. */
function playUntil(seed, kinds) {
  const isPretty = ({ cells }) =>
    new Set(cells).size > kinds && cells.filter((value) => !value).length >= 3;
  let game = createGame({ seed });
  while (!isPretty(game)) {
    if (game.status !== 'playing') throw new Error('The game ended first. Try another seed.');
    game = reduce(game, { type: 'move', direction: bestMove(game) });
  }
  return game;
}

const withData = ({ text, image }) => ({
  text,
  image: image && `data:image/svg+xml;base64,${readFileSync(`demo/${image}`, 'base64')}`,
});

const records = [10, 9, 9, 8].map((kinds, at) => toRecord(playUntil(`picture ${at}`, kinds)));

const browser = await puppeteer.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1600, height: 600 });
  await page.setContent(PAGE);
  for (const theme of ['pond', 'neon', 'classic'])
    await page.addStyleTag({ path: `dist/themes/${theme}.css` });
  for (const script of ['game-2048.min.js', 'locales/ja.js'])
    await page.addScriptTag({ path: `dist/${script}` });
  for (const [at, game] of (await page.$$('game-2048')).entries()) {
    const { tiles } = SETS[await game.evaluate(({ dataset }) => dataset.set ?? '')];
    await game.evaluate(
      (game, tiles, record) => Object.assign(game, { tiles }).load(record),
      tiles.map(withData),
      records[at],
    );
  }
  await page.waitForSelector('.classic >>> [part~=image]', { visible: true });
  await (await page.$('main')).screenshot({ path: 'docs/picture.png', omitBackground: true });
} finally {
  await browser.close();
}
console.log('Wrote docs/picture.png');
