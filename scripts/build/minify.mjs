import { transform } from 'esbuild';
import { minify as terser } from 'terser';
import { privateNamesIn } from './private-names.mjs';

/**
 * Terser gives every `#private` member in a script a name of its own. esbuild starts again from
 * `#a` in each class, and names that repeat compress better. So it renames them first.
 */
const shortenNames = {
  name: 'shorten-names',
  renderChunk: (code) => transform(code, { minifyIdentifiers: true, sourcemap: true }),
};

/**
 * The Rollup plugins that minify a script, with `preamble` as its first line. The result is ASCII,
 * because a script served without a charset is read in the page's encoding, which may not be UTF-8.
 * A worker must not use `shortenProperties`: its messages are read by code with other short names.
 */
export const minify = ({ preamble, shortenProperties = false } = {}) => [
  shortenNames,
  {
    // Rollup's plugin for Terser starts a new thread for each script, which doubles the time.
    name: 'terser',
    renderChunk: (code, _, { format }) =>
      terser(code, {
        ecma: 2022,
        module: format === 'es',
        sourceMap: true,
        compress: { passes: 3 },
        mangle: { properties: shortenProperties && { regex: privateNamesIn(code) } },
        format: { ascii_only: true, comments: false, preamble },
      }),
  },
];
