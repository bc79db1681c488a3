import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import resolve from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { ADD_ONS } from './scripts/build/add-ons.mjs';
import { arrowFunctions } from './scripts/build/arrow-functions.mjs';
import { chunks } from './scripts/build/chunks.mjs';
import { commonjs } from './scripts/build/commonjs.mjs';
import { FEATURES } from './scripts/build/features.mjs';
import { languages } from './scripts/build/languages.mjs';
import { credit, litLicence } from './scripts/build/lit-licence.mjs';
import { COMPILE_HINT, minify } from './scripts/build/minify.mjs';
import { siblings } from './scripts/build/siblings.mjs';
import { themes } from './scripts/build/themes.mjs';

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

/** The folders of `src` that have a worker. */
const WORKERS = readdirSync('src').filter((folder) => existsSync(`src/${folder}/worker.ts`));

/** One file for each source file, with Lit left to the page's bundler. */
const modules = {
  input: [
    'src/index.ts',
    'src/core.ts',
    'src/element.ts',
    ...FEATURES.map((name) => `src/features/${name}/index.ts`),
    'src/engine/index.ts',
    'src/solver/index.ts',
    ...ADD_ONS.map((name) => `src/${name}/index.ts`),
    'src/loader/load-replay.ts',
    'src/standalone/load-replay.ts',
    'src/loader/load-review.ts',
    'src/standalone/load-game.ts',
    'src/standalone/load-review.ts',
    'src/standalone/review.ts',
    ...WORKERS.map((folder) => `src/${folder}/worker.ts`),
  ],
  external: /^lit($|\/)/,
  output: {
    dir: 'dist',
    preserveModules: true,
    sourcemap: true,
    // dist/locales holds the public script of each language, so src/locales goes to dist/texts.
    entryFileNames: ({ name }) => `${name.replace(/^locales\//, 'texts/')}.js`,
  },
  plugins: [
    typescript({
      noEmit: false,
      noEmitOnError: true,
      declaration: true,
      outDir: 'dist',
      inlineSources: true,
    }),
    // A page's bundler would keep the spaces and comments in Lit's templates.
    minifyTemplates({ failOnError: true, options: { minifyOptions: { keepClosingSlash: true } } }),
    frameworkTypes,
    themes,
    languages,
    litLicence,
  ],
};

/** Swaps a folder's `worker-source` module for one that holds the whole worker as text. */
const workerSource = (folder) => ({
  input: `dist/${folder}/worker.js`,
  output: {
    file: `dist/${folder}/worker-source.js`,
    format: 'iife',
    sourcemap: true,
    plugins: [
      ...minify(),
      {
        name: 'as-text',
        renderChunk: (text) => ({
          code: `export const workerSource = ${JSON.stringify({ text, type: 'classic' })};`,
          map: { mappings: '' },
        }),
      },
    ],
  },
});

/** A script with Lit inside. */
const selfContained = (input, file, format, ...plugins) => ({
  input,
  // A classic script exports nothing.
  preserveEntrySignatures: format === 'es' && 'exports-only',
  output: { file, format, sourcemap: true },
  plugins: [
    ...plugins,
    resolve({ browser: true }),
    arrowFunctions,
    ...minify({ preamble: COMPILE_HINT, shortenProperties: true }),
    credit,
  ],
});

/** The solver, for the self-contained replay. It needs no Lit. */
const review = {
  input: 'scripts/entries/review.js',
  output: { file: 'dist/game-2048-review.min.js', format: 'iife', sourcemap: true },
  plugins: minify(),
};

/** All that the playground loads. Its scripts are classic, since a module fails on `file://`. */
const forPlayground = [
  modules,
  ...WORKERS.map(workerSource),
  selfContained('scripts/entries/game.js', 'dist/game-2048.min.js', 'iife'),
  selfContained('scripts/entries/coach.js', 'dist/game-2048-coach.min.js', 'iife'),
  selfContained(
    'scripts/entries/replay.js',
    'dist/game-2048-replay.min.js',
    'iife',
    siblings('iife'),
  ),
  ...['history', 'share', 'sound'].map((name) =>
    selfContained(
      `dist/${name}/index.js`,
      `dist/game-2048-${name}.min.js`,
      'iife',
      siblings('iife'),
    ),
  ),
  review,
  chunks,
];

const forPackage = [
  ...forPlayground,
  selfContained('dist/index.js', 'dist/game-2048.esm.min.js', 'es'),
  selfContained('dist/coach/index.js', 'dist/game-2048-coach.esm.min.js', 'es'),
  selfContained('dist/replay/index.js', 'dist/game-2048-replay.esm.min.js', 'es', siblings('es')),
  commonjs,
];

/** `npm start` passes `--configPlayground`, to build again quickly after a change. */
export default ({ configPlayground }) => (configPlayground ? forPlayground : forPackage);
