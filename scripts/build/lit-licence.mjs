// Rollup plugins for the builds that include Lit, whose licence must go with each copy.
import { readFileSync } from 'node:fs';

const FILE = 'LICENSE-lit.txt';
const read = (name, file) => readFileSync(`node_modules/${name}/${file}`, 'utf8');

/** Writes the licence of each package that Lit is made of. */
export const litLicence = {
  name: 'lit-licence',
  generateBundle() {
    const names = ['lit', ...Object.keys(JSON.parse(read('lit', 'package.json')).dependencies)];
    const source = [
      'The *.min.js scripts and the chunks and cjs folders include Lit (https://lit.dev), under these terms.\n',
      ...names.map((name) => `== ${name} ==\n\n${read(name, 'LICENSE')}`),
    ].join('\n');
    this.emitFile({ type: 'asset', fileName: FILE, source });
  },
};

/** The minifier drops Lit's notices, and a script may be copied alone, so each one credits Lit. */
export const credit = {
  name: 'credit',
  renderChunk: (text) => ({
    code: `${text}\n/*! MIT. Includes Lit, Copyright Google LLC, BSD-3-Clause: see game-2048-element/dist/${FILE} */`,
    map: null,
  }),
};
