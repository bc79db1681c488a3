// The build of dist/chunks: the game and each add-on for the loader, with one copy of what they share.
import { createHash } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { resolve as pathOf } from 'node:path';
import resolve from '@rollup/plugin-node-resolve';
import MagicString from 'magic-string';
import { ADD_ONS } from './add-ons.mjs';
import { arrowFunctions } from './arrow-functions.mjs';
import { credit } from './lit-licence.mjs';
import { buildLoader } from './loader.mjs';
import { COMPILE_HINT, minify } from './minify.mjs';
import { buildWordPress } from './wordpress.mjs';

const GAME = 'game-2048';

const input = {
  [GAME]: pathOf('scripts/entries/game.js'),
  ...Object.fromEntries(ADD_ONS.map((name) => [`${GAME}-${name}`, `\0${name}`])),
};

/** The game's entry comes first in each add-on, since it sets the order that compresses best. */
const addOnEntries = {
  name: 'add-on-entries',
  resolveId: (id) => (Object.values(input).includes(id) ? id : null),
  load: (id) =>
    id.startsWith('\0')
      ? [input[GAME], pathOf(`dist/${id.slice(1)}/index.js`)]
          .map((path) => `import ${JSON.stringify(path)};`)
          .join('')
      : null,
};

/** An add-on's chunk has only what nothing else uses, so it needs the game's chunk and no other. */
function chunkOf(id, { getModuleInfo }) {
  const users = new Set([id]);
  for (const user of users)
    for (const importer of getModuleInfo(user).importers) users.add(importer);
  const entries = Object.keys(input).filter((name) => users.has(input[name]));
  return entries.length > 1 ? GAME : undefined;
}

/** The loader fetches the replay, the review with its solver, and every language except English. */
const leaveToLoader = {
  name: 'leave-to-loader',
  resolveId(source) {
    const [, name] = /^\.\/load-(replay|review|solver)\.js$/.exec(source) ?? [];
    return name ? pathOf(`dist/loader/load-${name.replace('solver', 'review')}.js`) : null;
  },
  transform(code, id) {
    if (!['pl', 'zh'].some((tag) => id === pathOf(`dist/texts/${tag}.js`))) return null;
    const names = this.parse(code)
      .body.at(-1)
      .specifiers.map(({ exported }) => exported.name);
    return {
      code: names.map((name) => `export const ${name} = {};`).join(''),
      map: { mappings: '' },
    };
  },
};

/** Turns a module into the function that src/loader/chunks.ts describes. */
const asFunction = {
  name: 'as-function',
  renderChunk(code, { name }) {
    const text = new MagicString(code);
    for (const { type, specifiers = [], start, end } of this.parse(code).body) {
      const pairs = specifiers.map(
        (each) => `${(each.imported ?? each.exported).name}: ${each.local.name}`,
      );
      if (type === 'ImportDeclaration') text.update(start, end, `const { ${pairs} } = sharedCode;`);
      if (type === 'ExportNamedDeclaration') text.update(start, end, `return { ${pairs} };`);
    }
    text.prepend(`self[Symbol.for('game-2048.chunks')]['${name}'] = (sharedCode) => {`);
    return { code: text.append('\n};').toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
};

/** Puts one hash of all the chunks in the name of each, and builds the scripts that ask for them. */
const finish = {
  name: 'finish',
  async writeBundle({ dir }, bundle) {
    const review = readFileSync('dist/game-2048-review.min.js', 'utf8');
    writeFileSync(`${dir}/${GAME}-review.js`, review.replace('sourceMappingURL=', '$&../'));
    const codes = Object.values(bundle).map(({ code }) => code);
    const id = createHash('sha256')
      .update(review + codes)
      .digest('hex')
      .slice(0, 8);
    for (const name of [...Object.keys(input), `${GAME}-review`]) {
      renameSync(`${dir}/${name}.js`, `${dir}/${name}.${id}.js`);
    }
    await buildLoader(id);
    buildWordPress();
  },
};

export const chunks = {
  input,
  preserveEntrySignatures: 'allow-extension',
  output: { dir: 'dist/chunks', sourcemap: true, manualChunks: chunkOf },
  plugins: [
    addOnEntries,
    leaveToLoader,
    resolve({ browser: true }),
    arrowFunctions,
    asFunction,
    ...minify({ preamble: `${COMPILE_HINT}\n'use strict';`, shortenProperties: true }),
    {
      ...credit,
      renderChunk: (code, { name }) => (name === GAME ? credit.renderChunk(code) : null),
    },
    finish,
  ],
};
