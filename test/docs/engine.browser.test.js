// Runs the snippets of the pages on the engine and its data. `value; // → result` is an assertion.
import { expect } from '@open-wc/testing';
import { readText, snippetsIn } from '../support/files.js';
import { mount } from '../support/game.js';

const sourceOf = (entry) => new URL(`../../src/${entry}/index.ts`, import.meta.url);

const PAGES = ['engine', 'records', 'saves', 'rules'];

/** Gives each value that the snippet shows, with the result that it claims. */
async function run(snippet) {
  const code = snippet
    .replace(/game-2048-element\/(\w+)/g, (_, entry) => sourceOf(entry))
    .replace(/^(.+); \/\/ → (.+)$/gm, 'claims.push([$1, $2]);');
  const module = new Blob([`export const claims = [];\n${code}`], { type: 'text/javascript' });
  return (await import(URL.createObjectURL(module))).claims;
}

describe('the snippets', () => {
  afterEach(() => localStorage.clear());

  for (const page of PAGES.map((name) => `docs/${name}.md`)) {
    it(`of ${page} give the results that they show`, async () => {
      const markdown = await readText(page);
      const [html] = snippetsIn(markdown, 'html');
      if (html) await mount(/<game-2048.*<\/game-2048>/s.exec(html)[0]);
      const snippets = snippetsIn(markdown, 'js').filter((code) => code.includes('→'));
      expect(snippets).not.to.have.length(0);
      for (const snippet of snippets) {
        const claims = await run(snippet);
        expect(claims).to.have.length(snippet.match(/→/g).length);
        for (const [value, result] of claims) expect(value, snippet).to.deep.equal(result);
      }
    });
  }

  it('of records.md show a save that opens', async () => {
    const markdown = await readText('docs/records.md');
    const [, format] = markdown.split('## The save format');
    localStorage.setItem(...snippetsIn(format, 'text')[0].split('\n'));
    const element = await mount(/`(<game-2048 .*>)`/.exec(format)[1]);
    expect([element.game.moves, element.best]).to.deep.equal([22, 192]);
  });
});
