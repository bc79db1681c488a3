// Runs the snippets of the pages on the engine and its data. `value; // → result` is an assertion.
import { expect } from '@open-wc/testing';
import { mount } from '../support/game.js';

const ENGINE = new URL('../../src/engine/index.ts', import.meta.url);

async function snippetsOf(page) {
  const text = await (await fetch(new URL(`../../docs/${page}`, import.meta.url))).text();
  return Object.groupBy(text.matchAll(/^```(\w+)\n([^]*?)^```/gm), ([, language]) => language);
}

/** Gives each value that the snippet shows, with the result that it claims. */
async function run(snippet) {
  const code = snippet
    .replace('game-2048-element/engine', ENGINE)
    .replace(/^(.+); \/\/ → (.+)$/gm, 'claims.push([$1, $2]);');
  const module = new Blob([`export const claims = [];\n${code}`], { type: 'text/javascript' });
  return (await import(URL.createObjectURL(module))).claims;
}

describe('the snippets', () => {
  afterEach(() => localStorage.clear());

  for (const page of ['engine.md', 'records.md', 'saves.md']) {
    it(`of ${page} give the results that they show`, async () => {
      const { html, js } = await snippetsOf(page);
      if (html) await mount(html[0][2]);
      for (const [, , snippet] of js) {
        const claims = await run(snippet);
        expect(claims).to.have.length(snippet.match(/→/g).length);
        for (const [value, result] of claims) expect(value, snippet).to.deep.equal(result);
      }
    });
  }

  it('of saves.md show an entry that opens', async () => {
    const { html, text } = await snippetsOf('saves.md');
    localStorage.setItem(...text[0][2].split('\n'));
    const element = await mount(html[0][2]);
    expect([element.game.moves, element.best]).to.deep.equal([22, 192]);
  });
});
