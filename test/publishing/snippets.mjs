// Runs in Node. Everything that is given to paste, and how to tell that a copy of it still works.
import { readdirSync, readFileSync } from 'node:fs';
import { choosePlace, copyWith, MARKUP, openTab } from '../playground/support.mjs';
import { snippetsIn } from '../support/files.js';

/** The manual's HTML that has a game in it, by page and number. */
export const FROM_MANUAL = Object.fromEntries(
  ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
    .filter((path) => path.endsWith('.md'))
    .flatMap((path) =>
      snippetsIn(readFileSync(path, 'utf8'), 'html').map((html, at) => [`${path} ${at + 1}`, html]),
    )
    .filter(([, html]) => /<(game-2048|iframe)/.test(html))
    // The tests serve dist/ at the root, and a snippet with no script of its own gets the game's.
    .map(([name, html]) => [name, html.replaceAll('/2048/', '/')])
    .map(([name, html]) => [
      name,
      html.includes(' src="') ? html : `<script src="game-2048.min.js"></script>\n${html}`,
    ]),
);

/** What the playground's buttons copy, for a design with every kind of file and of awkward text. */
export async function fromPlayground(open) {
  const seed = `${MARKUP} {{ a }} {% b %} [gallery] *c* "d" -- & ż`;
  const choices = { seed, set: 'bakery', theme: 'pond', coach: true, lang: 'de' };
  const page = await open(`./#${new URLSearchParams(choices)}`);
  await choosePlace(page, 'My own site');
  const html = await copyWith(page, 'Copy all in one');
  await openTab(page, 'Code');
  const code = (await copyWith(page, 'Copy code'))
    .replace('"pond.css', '"themes/pond.css')
    .replace('"de.js', '"locales/de.js');
  await choosePlace(page, 'Markdown');
  // The pictures' files are not there, so the tiles show their names.
  const markdown = (await copyWith(page, 'Copy for Markdown')).replaceAll('/2048/', '/');
  return { html, code, markdown };
}

/** Plays on a page that holds `html`, and gives its tags, their attributes and its errors. */
export async function outcomeAt(open, address, html) {
  const page = await open(address, async (tab) => {
    await tab.setViewport({ width: 1000, height: 1200 });
    await tab.evaluateOnNewDocument('localStorage.clear()');
  });
  return outcomeOf(page, html).finally(() => page.close());
}

async function outcomeOf(page, html) {
  const frame = (await (await page.$('iframe'))?.contentFrame()) ?? page;
  const board = await frame.waitForSelector('>>> [part~=board]', { visible: true });
  const game = await board.evaluateHandle((it) => it.getRootNode().host);
  const tags = await frame.$$eval('*', (all) =>
    all
      .filter(({ localName }) => localName.startsWith('game-2048'))
      .map((each) => ({
        tag: `${each.localName} ${each.matches(':defined')} with ${each.querySelectorAll('[slot]').length}`,
        theme: getComputedStyle(each).borderRadius,
        attributes: Object.fromEntries(
          [...each.attributes].map(({ name, value }) => [
            name,
            name === 'style' ? '' : value.replace(/\s+/g, ' '),
          ]),
        ),
      })),
  );
  await board.click();
  // In a replay, the right arrow shows the next move.
  for (const key of ['Left', 'Down', 'Up', 'Right']) await page.keyboard.press(`Arrow${key}`);
  // A game that waits for the site's own server cannot play here.
  if (!html.includes('fetch(')) await frame.waitForFunction((it) => it.game.moves > 0, {}, game);
  return {
    tags,
    strayText: await frame.evaluate(() => /game-2048|=>|^>/m.exec(document.body.innerText)?.[0]),
    errors: page.problems.filter(
      (text) => /SyntaxError|Unexpected|Invalid|not defined/.test(text) && !/JSON/.test(text),
    ),
  };
}
