// A person's hands on the playground.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clickButton, press, useSite } from '../demo/support.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';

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
      document.querySelector('game-2048')?.tiles?.filter((tile) => tile?.image).length === count &&
      !/Adding/.test(document.querySelector('.drop')?.textContent),
    {},
    count,
  );

/** Writes a picture that has `colour` in its middle square, and black at both sides. */
export async function writePicture(page, path, colour, [width, height] = [600, 400]) {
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

/** The colour at each of these places of a picture, such as `red` or `clear`. A place is two fractions. */
export function coloursAt(page, src, places) {
  const read = async (src, places) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {
      willReadFrequently: true,
    });
    context.drawImage(image, 0, 0);
    const names = {
      '0000': 'clear',
      '0001': 'black',
      1001: 'red',
      '0101': 'green',
      '0011': 'blue',
    };
    return places.map(([x, y]) => {
      const { data } = context.getImageData(x * image.width, y * image.height, 1, 1);
      return names[data.map((byte) => Math.round(byte / 255)).join('')] ?? `${data}`;
    });
  };
  return page.evaluate(read, src, places);
}

export async function chooseFiles(page, paths, button = 'Add pictures') {
  const [chooser] = await Promise.all([page.waitForFileChooser(), clickButton(page, button)]);
  await chooser.accept(paths);
}

/** Gives a game the three pets. */
export async function addPets(page) {
  await openTab(page, 'Tiles');
  await chooseFiles(page, await writePets(page, temporaryFolder()));
  await untilPictures(page, 3);
}

/** Drags files, or texts by their type, in from outside the browser, and lets go over the game. */
export async function drop(page, files, texts = {}) {
  const session = await page.createCDPSession();
  const items = Object.entries(texts).map(([mimeType, data]) => ({ mimeType, data }));
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    const data = { items, files, dragOperationsMask: 1 };
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 400, data });
  }
}

export async function allowClipboard(page) {
  const { origin } = new URL(page.url());
  await page
    .browserContext()
    .overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await page.bringToFront();
}

/** Clicks a button that copies, and gives what it copied. */
export async function copyWith(page, label) {
  await allowClipboard(page);
  await clickButton(page, label);
  await page.waitForSelector(`playground-action[label="${label}"] ::-p-text(Copied)`);
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Clicks a button twice, and gives the path of the one file that arrives. */
export async function downloadWith(page, label) {
  const folder = temporaryFolder();
  const session = await page.browser().target().createCDPSession();
  const names = [];
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    browserContextId: page.browserContext().id,
    downloadPath: folder,
    eventsEnabled: true,
  });
  session.on('Browser.downloadWillBegin', ({ suggestedFilename }) => names.push(suggestedFilename));
  const done = new Promise((resolve) =>
    session.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve()),
  );
  await page.click(`::-p-aria([name="${label}"][role="button"])`, { count: 2 });
  await done;
  await session.detach();
  if (names.length !== 1) throw new Error(`The downloads were ${names}`);
  return join(folder, names[0]);
}

/** Answers "Where is your game going?" */
export async function choosePlace(page, place) {
  await openTab(page, 'Publish');
  await pick(page, place);
  await page.waitForSelector(`#way h2::-p-text(${place})`);
}

export async function downloadFile(page) {
  await choosePlace(page, 'A file');
  return downloadWith(page, 'Download the file');
}

export async function copyLink(page) {
  await choosePlace(page, 'A link');
  return copyWith(page, 'Copy link');
}

export async function openMyGames(page) {
  await clickButton(page, 'My games');
  await page.waitForSelector('#my-games[open]');
}

/** The names under My games, which is left as it was found. */
export async function myGamesOf(page) {
  const wasOpen = await page.$('#my-games[open]');
  if (!wasOpen) await openMyGames(page);
  const names = await page.$$eval('#my-games ul input', (all) =>
    all.map(({ value, placeholder }) => value || placeholder),
  );
  if (!wasOpen) await page.keyboard.press('Escape');
  return names;
}

export async function switchTo(page, name) {
  await openMyGames(page);
  await clickButton(page, `Open ${name}`);
}

export async function pressWith(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}
