// What people paste goes through the real programs that publish a page, and must work as before.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import Eleventy from '@11ty/eleventy';
import { minify } from 'html-minifier-terser';
import markdownIt from 'markdown-it';
import { usePlayground } from '../playground/support.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';
import { allOr } from '../support/level.js';
import { serve, useBrowser } from '../support/site.mjs';
import { FROM_MANUAL, fromPlayground, outcomeAt } from './snippets.mjs';

const post = (html) => `# A post\n\nBefore.\n\n${html}\n\nAfter.\n`;

const PROGRAMS = {
  'markdown-it': (html) =>
    markdownIt({ html: true, typographer: true, linkify: true }).render(post(html)),
  async 'Eleventy with Liquid'(html) {
    const folder = temporaryFolder({ 'post.md': post(html) });
    const [page] = await new Eleventy(folder, join(folder, 'site'), { quietMode: true }).toJSON();
    return page.content;
  },
  'a minifier': (html) =>
    minify(html, {
      ...{ collapseWhitespace: true, removeComments: true, removeAttributeQuotes: true },
      ...{ collapseBooleanAttributes: true, minifyCSS: true, minifyJS: true },
    }),
};

/** A quick run sends a snippet through two programs in a row, and Eleventy has markdown-it in it. */
const PIPELINES = allOr(PROGRAMS, {
  'Eleventy and a minifier': (html) =>
    PROGRAMS['Eleventy with Liquid'](html).then(PROGRAMS['a minifier']),
});

describe('a snippet, once published', () => {
  const open = useBrowser();
  const playground = usePlayground();
  const pages = {};
  let site;
  before(async () => (site = await serve('dist', pages)));
  after(() => site.close());

  function publish(html) {
    pages['/'] = `<!doctype html><body>${html}`;
    return outcomeAt(open, site.origin, html);
  }

  async function assertSurvives(html) {
    const expected = await publish(html);
    for (const [name, pipeline] of Object.entries(PIPELINES)) {
      assert.deepEqual({ [name]: await publish(await pipeline(html)) }, { [name]: expected });
    }
    return expected;
  }

  for (const [name, html] of Object.entries(FROM_MANUAL)) {
    it(`plays as before, from ${name}`, () => assertSurvives(html));
  }

  it('plays and leaves the scroll to the page, from the playground', async () => {
    for (const html of Object.values(await fromPlayground(playground))) {
      const { tags } = await assertSurvives(html);
      assert.equal(tags[0].attributes.touch, 'focus');
    }
  });
});
