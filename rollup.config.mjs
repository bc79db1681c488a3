import { readFileSync, rmSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import resolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';

rmSync('dist', { recursive: true, force: true });

/**
 * The frameworks' types are written as declarations and copied, so that the build needs no
 * framework. Their entries share one empty module, so that importing them is harmless.
 */
const frameworkTypes = {
  name: 'framework-types',
  generateBundle() {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    emit('frameworks/empty.js', 'export {};\n');
    for (const name of ['react', 'svelte', 'vue']) {
      emit(`frameworks/${name}.d.ts`, readFileSync(`src/frameworks/${name}.d.ts`));
    }
  },
};

/** One file for each source file, with Lit left to the page's bundler. */
const modules = {
  input: [
    'src/index.ts',
    'src/element/index.ts',
    'src/engine/index.ts',
    'src/solver/index.ts',
    'src/coach/index.ts',
    'src/coach/worker.ts',
  ],
  external: /^lit($|\/)/,
  output: { dir: 'dist', preserveModules: true, sourcemap: true },
  plugins: [
    typescript({
      noEmit: false,
      noEmitOnError: true,
      declaration: true,
      outDir: 'dist',
      inlineSources: true,
    }),
    frameworkTypes,
  ],
};

/**
 * It writes only ASCII, because a script served without a charset is read in the encoding of the
 * page, which may not be UTF-8.
 */
const minifier = () =>
  terser({ ecma: 2022, compress: { passes: 3 }, format: { ascii_only: true, comments: false } });

/** Swaps the coach's `worker-source` module for one that holds the whole worker as text. */
const workerSource = {
  input: 'dist/coach/worker.js',
  output: {
    file: 'dist/coach/worker-source.js',
    format: 'iife',
    sourcemap: true,
    plugins: [
      minifier(),
      {
        name: 'as-text',
        renderChunk: (text) => ({
          code: `export const workerSource = ${JSON.stringify({ text, type: 'classic' })};`,
          map: { mappings: '' },
        }),
      },
    ],
  },
};

/** The minifier drops Lit's own notices, and a copied script takes no other file along. */
const credit = {
  name: 'credit',
  renderChunk: (text) => ({
    code: `${text}\n/*! MIT. Includes Lit, Copyright Google LLC, BSD-3-Clause. */`,
    map: null,
  }),
};

/** A self-contained classic script, because a module script does not load from `file://`. */
const script = (input, file) => ({
  input,
  output: { file, format: 'iife', sourcemap: true },
  plugins: [
    resolve({ browser: true }),
    minifyTemplates({ failOnError: true, options: { minifyOptions: { keepClosingSlash: true } } }),
    minifier(),
    credit,
  ],
});

export default [
  modules,
  workerSource,
  script('scripts/entries/game.js', 'dist/game-2048.min.js'),
  script('scripts/entries/coach.js', 'dist/game-2048-coach.min.js'),
];
