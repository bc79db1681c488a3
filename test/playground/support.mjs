// A person's hands on the playground.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { press, useSite } from '../demo/support.mjs';

export const MARKUP = `"><img src=x onerror=alert(1)>&amp;'`;

export const untilReady = (page) =>
  page.waitForSelector('game-2048:not([inert]) >>> [part~=tile]', { visible: true });

/** Gives a function that opens the playground, or an address relative to it. */
export function usePlayground() {
  const visit = useSite();
  async function open(address = './', prepare) {
    const page = await visit(address, prepare);
    await untilReady(page);
    return page;
  }
  return Object.assign(open, { visit });
}

/** The game, less what only its animation needs, which a save does not hold. */
export const gameOf = (page) =>
  page.$eval('game-2048', ({ game }) => ({ ...game, lastMove: null }));

export async function reload(page) {
  await page.reload();
  await untilReady(page);
}

export const openTab = (page, name) => page.click(`::-p-aria([name="${name}"][role="tab"])`);

export const pick = (page, name) => page.click(`::-p-aria([name="${name}"][role="radio"])`);

export const pickPreset = (page, name) => page.click(`#presets b::-p-text(${name})`);

/** Clicks a field, and types over what is in it, key by key. */
export async function type(page, selector, text) {
  await page.click(selector, { count: 3 });
  await page.keyboard.type(text);
}

/** Opens a menu with the mouse, and chooses by typing the start of an entry. */
export async function chooseFrom(page, selector, start) {
  await page.click(selector);
  await page.keyboard.type(start);
  await page.keyboard.press('Enter');
}

/** Plays with the arrow keys until the game has this many moves, and gives the game. */
export async function play(page, moves) {
  for (let round = 0; (await gameOf(page)).moves < moves; round++) {
    if (round > moves * 4) throw new Error('The keys do not play');
    await press(page, [['left', 'down', 'right', 'up'][round % 4]]);
  }
  return gameOf(page);
}

export const attributesOf = (page) =>
  page.$eval('game-2048', (game) =>
    Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
  );

export const coloursOf = (page) =>
  page.$eval('game-2048', ({ hue, hueStep, saturation }) => ({ hue, hueStep, saturation }));

export const tilesOf = (page) => page.$eval('game-2048', ({ tiles }) => tiles ?? []);

export const namesOf = async (page) => (await tilesOf(page)).map((tile) => tile?.text);

export const untilPictures = (page, count) =>
  page.waitForFunction(
    (count) =>
      document.querySelector('game-2048').tiles?.filter((tile) => tile?.image).length === count,
    {},
    count,
  );

/** Writes a photograph's worth of pixels: `colour` in the middle square, and black at both sides. */
export async function writePicture(page, path, colour, [width, height] = [1200, 800]) {
  const data = await page.evaluate(
    (colour, width, height, type) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d');
      context.fillRect(0, 0, width, height);
      context.fillStyle = colour;
      context.fillRect((width - height) / 2, 0, height, height);
      return canvas.toDataURL(type).split(',')[1];
    },
    colour,
    width,
    height,
    path.endsWith('.png') ? 'image/png' : 'image/jpeg',
  );
  writeFileSync(path, data, 'base64');
  return path;
}

/** Gives the paths of three pictures, called Ada, Bo and Cy. */
export async function writePets(page, folder) {
  const pets = Object.entries({ 'Ada.png': '#f00', 'Bo.jpg': '#0f0', 'Cy.png': '#00f' });
  return Promise.all(pets.map(([name, colour]) => writePicture(page, join(folder, name), colour)));
}

export async function chooseFiles(page, paths) {
  await openTab(page, 'Tiles');
  const [chooser] = await Promise.all([page.waitForFileChooser(), page.click('#add-pictures')]);
  await chooser.accept(paths);
}

/** Drags files in from outside the browser, and lets go over the game. */
export async function dropFiles(page, files) {
  const session = await page.createCDPSession();
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 400, data });
  }
}

/** Clicks a button that copies, and gives what it copied. */
export async function copyWith(page, selector) {
  const { origin } = new URL(page.url());
  await page
    .browserContext()
    .overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await page.bringToFront();
  await page.click(selector);
  await page.waitForSelector(`${selector} + p::-p-text(copied)`);
  return page.evaluate(() => navigator.clipboard.readText());
}
