// Runs in Node. Pages that hold the built game beside somebody else's code, from npm.
import { serve, useBrowser } from '../support/site.mjs';

export const GAME_SCRIPT = '<script src="/dist/game-2048.min.js"></script>';
export const COACH_SCRIPT = '<script src="/dist/game-2048-coach.min.js"></script>';

/** A game in which every direction moves. */
export const OPEN_BOARD = 'seed="1" position="0 0 0 0 / 0 16 0 0 / 0 0 32 0 / 0 0 0 0"';

export const script = (path) => `<script src="/node_modules/${path}"></script>`;
export const sheet = (path) => `<link rel="stylesheet" href="/node_modules/${path}">`;

/** Serves these pages for the enclosing suite. Gives a function that opens one, with a touchscreen. */
export function usePages(pages) {
  const open = useBrowser();
  let site;
  before(async () => {
    site = await serve('.', pages);
  });
  after(() => site.close());
  return (path, prepare) =>
    open(site.origin + path, async (page) => {
      await page.setViewport({ width: 800, height: 700, hasTouch: true });
      await prepare?.(page);
    });
}

export const movesOn = (page) => page.$eval('game-2048', ({ game }) => game.moves);

/** Long enough for input to arrive, and for the game to learn what is on the screen. */
export const afterPaint = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/** Swipes from the middle of an element, in steps, as a hand does. */
export async function swipe(page, device, selector, across = -300) {
  const { x, y, width, height } = await (await page.waitForSelector(selector)).boundingBox();
  const path = [0, 0.05, 0.2, 0.5, 1].map((share) => [
    x + width / 2 + across * share,
    y + height / 2,
  ]);
  if (device === 'finger') {
    const finger = await page.touchscreen.touchStart(...path[0]);
    for (const point of path.slice(1)) await finger.move(...point);
    await finger.end();
  } else {
    await page.mouse.move(...path[0]);
    await page.mouse.down();
    for (const point of path.slice(1)) await page.mouse.move(...point);
    await page.mouse.up();
  }
  await afterPaint(page);
}
