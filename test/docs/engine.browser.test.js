// Runs the snippets of the pages on the engine and its data. `value; // → result` is an assertion.
import { expect } from '@open-wc/testing';
import { readText, snippetsIn } from '../support/files.js';
import { mount } from '../support/game.js';

const ENGINE = new URL('../../src/engine/index.ts', import.meta.url);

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

  for (const page of ['docs/engine.md', 'docs/records.md', 'docs/saves.md', 'docs/rules.md']) {
    it(`of ${page} give the results that they show`, async () => {
      const markdown = await readText(page);
      const [html] = snippetsIn(markdown, 'html');
      if (html) await mount(html);
      for (const snippet of snippetsIn(markdown, 'js')) {
        const claims = await run(snippet);
        expect(claims).to.have.length(snippet.match(/→/g).length);
        for (const [value, result] of claims) expect(value, snippet).to.deep.equal(result);
      }
    });
  }

  it('of save-format.md show an entry that opens', async () => {
    const markdown = await readText('docs/save-format.md');
    localStorage.setItem(...snippetsIn(markdown, 'text')[0].split('\n'));
    const element = await mount(/`(<game-2048 .*>)`/.exec(markdown)[1]);
    expect([element.game.moves, element.best]).to.deep.equal([22, 192]);
  });
});
