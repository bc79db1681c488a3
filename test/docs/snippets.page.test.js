import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { snippetsIn } from '../support/files.js';
import { serve, useBrowser } from '../support/site.mjs';

/** The first block of code in a page that holds `text`. */
const snippet = (page, text) =>
  snippetsIn(readFileSync(page, 'utf8')).find((code) => code.includes(text));

describe('the snippets in the README and the manual', () => {
  const open = useBrowser();
  let site;
  before(async () => {
    site = await serve('dist', {
      '/embed': `<!doctype html>${snippet('README.md', '<script src')}`,
      '/listen': `<!doctype html><script src="game-2048.min.js"></script>${snippet('README.md', 'addEventListener')}`,
      '/look': `<!doctype html>${snippet('README.md', 'locales/de.js')}`,
      '/controls': `<!doctype html>${snippet('docs/embedding.md', 'commandfor=')}`,
      '/replay': `<!doctype html>${snippet('docs/add-ons.md', '<script src="game-2048-replay')}`,
      '/original': `<!doctype html>${snippet('docs/engine.md', 'gameState')}`,
    });
  });
  after(() => site.close());

  it('embed a game that plays', async () => {
    const page = await open(`${site.origin}/embed`);
    await page.click('game-2048');
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
    assert.ok(await page.$eval('game-2048', ({ game }) => game.moves > 0));
    assert.deepEqual(page.problems, []);
  });

  it('give a game its tiles, a theme and a language', async () => {
    const page = await open(`${site.origin}/look`);
    const textOf = (part) =>
      page.$eval(`game-2048 >>> [part~=${part}]`, (node) => node.textContent.trim());
    assert.match(await textOf('label'), /🌰|🌱/);
    assert.equal(await textOf('restart'), 'Neues Spiel');
    assert.match(
      await page.$eval('game-2048', (game) => getComputedStyle(game).fontFamily),
      /Georgia/,
    );
    assert.deepEqual(page.problems, []);
  });

  it('hear the score and the win', async () => {
    const page = await open(`${site.origin}/listen`);
    const said = await page.$eval('game-2048', (game) => {
      const lines = [];
      console.log = (...words) => lines.push(words.join(' '));
      game.position = '256 256 / 0 0';
      game.move('left');
      return lines;
    });
    assert.deepEqual(said, ['Score: 512', 'Won in 1 moves']);
  });

  it('give commands from a script and from a button', async () => {
    const page = await open(`${site.origin}/controls`);
    await page.evaluate(`
      const said = [];
      console.log = (...words) => said.push(words.join(' '));
      game.position = '0 2 / 0 0';
    `);
    await page.evaluate(`{ ${snippet('docs/embedding.md', 'press(')} }`);
    for (const button of await page.$$('button')) await button.click();
    assert.deepEqual(await page.evaluate('said'), ['left true', 'undo true', 'restart true']);
  });

  it('review a game, and follow it from a script', async () => {
    const page = await open(`${site.origin}/replay`);
    await page.waitForSelector('game-2048-replay >>> .track i', { visible: true });
    await page.evaluate(`
      const said = [];
      console.log = (...words) => said.push(words.join(' '));
      ${snippet('docs/add-ons.md', 'replay.addEventListener')}
    `);
    assert.deepEqual(await page.evaluate('said'), ['147 of 147']);
    assert.deepEqual(page.problems, []);
  });

  it("go on with the original game's board, until a new game", async () => {
    const tile = (value) => ({ value });
    const cells = [
      [tile(512), tile(8)],
      [null, null],
    ];
    const page = await open(`${site.origin}/embed`);
    await page.evaluate(
      (gameState) => Object.assign(localStorage, { gameState, bestScore: 900 }),
      JSON.stringify({ grid: { cells } }),
    );
    await page.goto(`${site.origin}/original`);
    await page.click('game-2048 >>> [part~=board]');
    await page.keyboard.press('ArrowRight');
    await page.reload();
    const state = () =>
      page.$eval('game-2048', ({ game, best }) => [game.cells[1], game.rows, best]);
    assert.deepEqual(await state(), [512, 2, 900]);
    await page.click('game-2048 >>> [part~=restart]');
    assert.equal((await state())[1], 4);
  });
});
