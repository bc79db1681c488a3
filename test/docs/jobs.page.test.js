// The code that the README's list of jobs links to. Each snippet is a whole page, played as it is.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { serve, useBrowser } from '../support/site.mjs';
import { gameIn, playUntil, snippetAt } from './support.mjs';

const README = readFileSync('README.md', 'utf8');

const JOBS = {
  emoji: 'docs/theming.md#emoji-and-words',
  pictures: 'docs/theming.md#pictures',
  theme: 'docs/theming.md#four-themes',
  colours: 'docs/theming.md#your-own-colours',
  language: 'docs/languages.md#load-a-language',
  round: 'docs/rules.md#a-time-limit',
  puzzle: 'docs/rules.md#a-puzzle',
  seed: 'docs/rules.md#the-same-game-for-everyone',
  interface: 'docs/embedding.md#your-own-interface',
  replay: 'docs/add-ons.md#the-replay',
};

/** The server names no encoding, so a snippet with emoji must do that itself. */
const pageAt = (link) => ({
  body: `<!doctype html>${snippetAt(link)}`,
  headers: { 'content-type': 'text/html' },
});

const pictureNamed = (name) => ({
  body: readFileSync(`demo/examples/bakery/${name}`),
  headers: { 'content-type': 'image/svg+xml' },
});

const part = (name) => `game-2048 >>> [part~="${name}"]`;
const shown = (page, name) => page.waitForSelector(part(name), { visible: true });
const textOf = async (page, name) => (await shown(page, name)).evaluate((node) => node.textContent);
const idIn = (page) => page.$eval('game-2048', ({ gameId }) => gameId);
const styleOf = (page, name, property) =>
  page.$eval(part(name), (node, key) => getComputedStyle(node)[key], property);

describe("the README's jobs", () => {
  const open = useBrowser();
  let site;
  before(async () => {
    const pictures = snippetAt(JOBS.pictures).match(/\w+\.svg/g);
    site = await serve('dist', {
      ...Object.fromEntries(Object.entries(JOBS).map(([job, link]) => [`/${job}`, pageAt(link)])),
      ...Object.fromEntries(pictures.map((name) => [`/${name}`, pictureNamed(name)])),
    });
  });
  after(() => site.close());

  /** Opens a job's page and clicks its board. `play` also gets the lines that the page logs. */
  function job(name, title, play) {
    it(title, async () => {
      const logged = [];
      const page = await open(`${site.origin}/${name}`, (tab) =>
        tab.on('console', (message) => logged.push(message.text())),
      );
      await page.click(name === 'replay' ? 'game-2048-replay >>> [part~="board"]' : part('board'));
      await play(page, logged);
      assert.deepEqual(page.problems, []);
    });
  }

  it('each have a link, and every link to a heading lands on code', () => {
    const table = README.split('## What do you want to do?')[1].split('\n## ')[0];
    const links = table.match(/docs\/[\w-]+\.md#[\w-]+/g);
    for (const link of Object.values(JOBS)) assert.ok(links.includes(link), link);
    for (const link of links) snippetAt(link);
  });

  job('emoji', 'put emoji on the tiles, and the last one wins', async (page) => {
    await playUntil(page, ({ won }) => won);
    const labels = await page.$$eval(part('label'), (all) => all.map((each) => each.textContent));
    assert.ok(labels.includes('🍎'), labels.join());
  });

  job('pictures', 'put pictures on the tiles', async (page) => {
    const image = await shown(page, 'image');
    assert.match(await image.evaluate((node) => node.getAttribute('href')), /(wheat|flour)\.svg$/);
    await playUntil(page, ({ won }) => won);
    assert.equal(await textOf(page, 'label-16'), '🥐');
  });

  job('theme', 'apply a theme', async (page) => {
    const themed = await styleOf(page, 'cell', 'fill');
    await page.$eval('game-2048', (game) => game.removeAttribute('class'));
    assert.notEqual(await styleOf(page, 'cell', 'fill'), themed);
  });

  job('colours', "apply a page's own colours", async (page) => {
    assert.equal(await styleOf(page, 'cell', 'fill'), 'rgb(220, 235, 245)');
    assert.equal(await styleOf(page, 'score', 'borderTopWidth'), '2px');
  });

  job('language', 'show a language', async (page) => {
    assert.match(await textOf(page, 'restart'), /Neues Spiel/);
  });

  job('round', 'end a round whose two minutes pass', async (page, logged) => {
    assert.match(await textOf(page, 'time'), /2:00/);
    const { score } = await playUntil(page, (game) => game.score > 0);
    await page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 120_000;
    });
    assert.match(await textOf(page, 'title'), /Time is up/);
    assert.deepEqual(logged, [`${await idIn(page)} ${score}`]);
    await page.reload();
    assert.equal(await page.$eval('output', ({ value }) => value), `Final score: ${score}`);
    assert.equal(logged.length, 1);
  });

  job('round', 'hear of a round that ran out on a closed page', async (page, logged) => {
    const { score } = await playUntil(page, (game) => game.score > 0);
    await page.evaluateOnNewDocument(() => {
      const { now } = Date;
      Date.now = () => now() + 120_000;
    });
    await page.reload();
    assert.equal(await page.$eval('output', ({ value }) => value), `Final score: ${score}`);
    assert.deepEqual(logged, [`${await idIn(page)} ${score}`]);
  });

  job('puzzle', 'set a puzzle that can be solved', async (page) => {
    for (const key of ['Down', 'Left', 'Down', 'Left']) await page.keyboard.press(`Arrow${key}`);
    assert.match(await textOf(page, 'title'), /You win!/);
  });

  job('seed', 'give two visits the same game', async (page) => {
    const { cells } = await playUntil(page, ({ moves }) => moves === 5);
    await page.reload();
    await page.click(part('board'));
    assert.deepEqual((await playUntil(page, ({ moves }) => moves === 5)).cells, cells);
  });

  job('interface', "tell each merge, and use the page's own button", async (page, logged) => {
    await page.$eval('game-2048', (game) => (game.position = '128 128 0 0 / 0 0 0 0 / 0 0 0 0'));
    await page.keyboard.press('ArrowLeft');
    await shown(page, 'panel');
    // The game ignores Enter while the panel is still appearing.
    await page.$eval(part('panel'), (panel) =>
      Promise.all([
        ...panel.getAnimations().map(({ finished }) => finished),
        new Promise((resolve) => setTimeout(resolve, 300)),
      ]),
    );
    await page.keyboard.press('Enter');
    assert.equal((await gameIn(page)).settings.target, 512);
    assert.deepEqual(logged, ['Merged 256 in 0']);
  });

  job('replay', 'step through a replay', async (page) => {
    const move = () => page.$eval('game-2048-replay', ({ currentMove }) => currentMove);
    await page.keyboard.press('ArrowRight');
    assert.equal(await move(), 1);
    await page.keyboard.press('End');
    assert.equal(await move(), 147);
  });
});
