import assert from 'node:assert/strict';
import { createGame, reduce, toRecord } from 'game-2048-element/engine';
import { marked } from 'marked';
import { assertClean, clickButton, gameOf, press, textOf, useSite } from '../demo/support.mjs';
import { afterPaint } from '../guest/support.mjs';
import { DIRECTIONS, doubleClick } from './support.mjs';

const LEFT = { type: 'move', direction: 'left' };
const SHOWN = 'game-2048-replay >>> game-2048';

const follow = (page, name) => page.click(`::-p-aria([name="${name}"][role="link"])`);

const untilShown = (page, text) =>
  page.waitForSelector(`game-2048-replay >>> ::-p-text(${text})`, { visible: true });

/** The game learns that it is on screen, and so takes keys, only after a frame. */
async function untilOwnGame(page) {
  await page.waitForSelector('#play', { visible: true });
  await afterPaint(page);
}

describe('the replay example', () => {
  const visit = useSite();

  it('turns a game into a link for a friend, and still has that game afterwards', async () => {
    const page = await visit('examples/replay.html');
    await press(page, [...DIRECTIONS, ...DIRECTIONS, ...DIRECTIONS]);
    const played = await gameOf(page);
    await follow(page, 'Watch and share');
    await untilShown(page, 'No costly move found');
    await press(page, ['right', 'right', 'right', 'left']);
    assert.equal((await gameOf(page, SHOWN)).moves, 2);

    const friend = await visit(page.url());
    await doubleClick(friend, 'Watch and share', 'link');
    assert.equal(friend.url(), page.url());
    await clickButton(friend, 'Play');
    await untilShown(friend, 'Not finished');
    assert.deepEqual((await gameOf(friend, SHOWN)).cells, played.cells);
    await clickButton(friend, 'Play from here');
    await press(friend, DIRECTIONS);
    assert.ok((await gameOf(friend, SHOWN)).moves > played.moves);
    await assertClean(friend);

    await page.bringToFront();
    await page.reload();
    await doubleClick(page, 'Your game', 'link');
    await untilOwnGame(page);
    assert.deepEqual((await gameOf(page)).cells, played.cells);
    await press(page, DIRECTIONS);
    assert.ok((await gameOf(page)).moves > played.moves);
    await assertClean(page);
  });

  it('finds a costly move in the sample that the list of examples links to', async () => {
    const link = await (
      await visit('examples.html')
    ).$eval('a[href*="replay.html"]', ({ href }) => href);
    assert.doesNotMatch(link, /_/);
    const page = await visit(link);
    // The review of a whole game is slow on a busy machine.
    await page.waitForFunction(
      () =>
        /\d costly move/.test(document.querySelector('game-2048-replay').shadowRoot.textContent),
      { polling: 200, timeout: 120_000 },
    );
    await clickButton(page, 'Next costly move');
    await untilShown(page, 'Better');
    await assertClean(page);
  });

  it('gives links that survive Markdown, from a game and from an old link', async () => {
    const record = 'v1.WzEyLDAsMCw0LDIwNDgsImEiLG51bGwsMiwwLjFd._uq_.7ea58b90';
    // A chat that does not know an address for a link formats it as any other text.
    const afterMarkdown = (link) => marked.parseInline(link, { gfm: false });
    assert.notEqual(afterMarkdown(record), record);

    const page = await visit('examples/replay.html');
    await page.$eval('game-2048', (game, record) => game.load(record), record);
    const link = await page.$eval('#share', ({ href }) => href);
    assert.equal(afterMarkdown(link), link);
    assert.match(link, /[\da-f]$/);
    await untilShown(await visit(link), 'Move 0 of 12');

    const old = await visit(`examples/replay.html#${record}).`);
    await untilShown(old, 'Move 0 of 12');
    assert.equal(await old.evaluate(() => location.href), link);
  });

  it('opens a link that was pasted with quotes and a space, and takes keys at once', async () => {
    const record = toRecord(reduce(createGame({ position: '2 2 / 0 0' }), LEFT));
    const page = await visit(`examples/replay.html#"${record.slice(0, 20)} ${record.slice(20)}"`);
    await untilShown(page, 'Move 0 of 1');
    await press(page, ['right']);
    assert.equal((await gameOf(page, SHOWN)).score, 4);
  });

  it('says what is wrong with a link, and leads to a game', async () => {
    const record = toRecord(createGame({ seed: 'a' }));
    const page = await visit(`examples/replay.html#${record.slice(0, -5)}`);
    assert.match(await textOf(page, 'game-2048-replay >>> [role=alert]'), /be shown.*cut off/);
    await follow(page, 'Your game');
    await untilOwnGame(page);
    await press(page, DIRECTIONS);
    assert.ok((await gameOf(page)).moves > 0);
    assert.deepEqual(page.problems, []);
  });
});
