// The CommonJS build, for Jest, which cannot load an ES module. Node and bundlers do not take it,
// because the exports map answers their conditions, `module-sync` and `module`, with the ES modules.
import { readFileSync } from 'node:fs';
import resolve from '@rollup/plugin-node-resolve';
import { ADD_ONS } from './add-ons.mjs';
import { FEATURES } from './features.mjs';
import { TAGS } from './languages.mjs';

/** The module behind each entry, as a path in dist/. */
const CODE = {
  index: 'index.js',
  core: 'core.js',
  element: 'element.js',
  ...Object.fromEntries(FEATURES.map((name) => [`features/${name}`, `features/${name}/index.js`])),
  engine: 'engine/index.js',
  solver: 'solver/index.js',
  ...Object.fromEntries(ADD_ONS.map((name) => [name, `${name}/index.js`])),
  locales: 'locales/register.js',
};
const TYPES_ONLY = {
  react: 'frameworks/react.js',
  svelte: 'frameworks/svelte.js',
  vue: 'frameworks/vue.js',
};

/** The types are those of the ES modules, since a second set would declare each tag twice. */
const types = {
  name: 'commonjs-types',
  generateBundle() {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    emit('empty.cjs', "'use strict';\n");
    for (const [name, path] of Object.entries({ ...CODE, ...TYPES_ONLY })) {
      emit(`${name}.d.cts`, `export * from '${'../'.repeat(name.split('/').length)}${path}';\n`);
    }
  },
};

/** A language's script is good CommonJS already, and needs only the name to say so. */
const languages = {
  name: 'commonjs-languages',
  generateBundle() {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    for (const tag of TAGS) {
      const script = readFileSync(`dist/locales/${tag}.js`, 'utf8');
      emit(`locales/${tag}.cjs`, script.replace(/\/\/# sourceMappingURL=.*\n/, ''));
      emit(`locales/${tag}.d.cts`, 'export {};\n');
    }
  },
};

export const commonjs = {
  input: Object.fromEntries(Object.entries(CODE).map(([name, path]) => [name, `dist/${path}`])),
  // Lit's stand-in for the DOM reads `this` at the top of a module.
  context: 'globalThis',
  output: {
    dir: 'dist/cjs',
    format: 'cjs',
    // Jest has no `import()` either.
    dynamicImportInCjs: false,
    // Jest's jsdom hides these two.
    intro: "const { TextDecoder, TextEncoder } = require('node:util');",
    entryFileNames: '[name].cjs',
    chunkFileNames: 'shared/[name].cjs',
  },
  // Lit has no CommonJS build, so it is included: its build for Node, which loads without a DOM too.
  plugins: [resolve({ exportConditions: ['node', 'production'] }), types, languages],
};
