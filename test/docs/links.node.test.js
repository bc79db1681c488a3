import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { anchorOf } from './support.mjs';

const manual = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const anchorsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.+)/gm)].map(([, title]) => anchorOf(title));

describe('the manual', () => {
  it('has every page listed in the README', () => {
    const readme = readFileSync('README.md', 'utf8');
    for (const page of manual) assert.ok(readme.includes(`](${page})`), page);
  });

  it('links only to files and headings that exist', () => {
    for (const page of ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...manual]) {
      for (const [, link] of readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)]+)\)/g)) {
        const [path, anchor] = link.split('#');
        const file = path ? join(dirname(page), path) : page;
        assert.ok(existsSync(file), `${page}: ${link}`);
        if (anchor) assert.ok(anchorsOf(file).includes(anchor), `${page}: ${link}`);
      }
    }
  });
});
