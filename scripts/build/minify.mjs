import { build } from 'esbuild';
import { minify as terser } from 'terser';
import { privateNamesIn } from './private-names.mjs';

/**
 * A first pass, for two things that Terser does not do. esbuild starts `#private` names again from
 * `#a` in each class, and names that repeat compress better. As a bundler, it also writes `let` for
 * `const`.
 */
const esbuildPass = {
  name: 'esbuild',
  async renderChunk(contents, _, { format }) {
    const { outputFiles } = await build({
      stdin: { contents },
      bundle: true,
      external: ['*'],
      format: format === 'es' ? 'esm' : 'iife',
      minifyIdentifiers: true,
      minifySyntax: true,
      outfile: 'script.js',
      sourcemap: 'external',
      write: false,
    });
    const [map, code] = outputFiles.map(({ text }) => text);
    return { code, map };
  },
};

const LETTERS = 'etsirnoaluhcdmpgfvwbyxkSMCEzNTOARPjLUqDWIKFBJHGVYXZQ$_';

/**
 * Terser would order the letters by how common they are in each script. With one order, a worker's
 * text and the same code beside it get the same names, and the second copy compresses better.
 */
const shortNames = {
  get: (n) =>
    LETTERS[n % LETTERS.length] +
    (n < LETTERS.length ? '' : shortNames.get(Math.floor(n / LETTERS.length) - 1)),
};

/**
 * The Rollup plugins that minify a script, with `preamble` as its first line. The result is ASCII,
 * because a script served without a charset is read in the page's encoding, which may not be UTF-8.
 * A worker must not use `shortenProperties`: its messages are read by code with other short names.
 */
export const minify = ({ preamble, shortenProperties = false } = {}) => [
  esbuildPass,
  {
    // Rollup's plugin for Terser starts a new thread for each script, which doubles the time.
    name: 'terser',
    renderChunk: (code, _, { format }) =>
      terser(code, {
        ecma: 2022,
        module: format === 'es',
        sourceMap: true,
        compress: { passes: 3, lhs_constants: false, keep_fargs: false, unsafe_arrows: true },
        mangle: {
          nth_identifier: shortNames,
          properties: shortenProperties && { regex: privateNamesIn(code) },
        },
        format: { ascii_only: true, comments: false, preamble },
      }),
  },
];
