import MagicString from 'magic-string';
import { minifySync } from 'oxc-minify';
import { minify as terser } from 'terser';
import { privateNamesIn } from './private-names.mjs';

/**
 * With this comment, Chrome compiles the whole script on another thread while it loads. Without it,
 * each function is compiled on the main thread at its first call, during start-up or the first move.
 */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** A first pass, for what Oxc does not do: it puts a function that is used once in the place of its call. */
const inline = {
  // Rollup's plugin for Terser starts a new thread for each script, which doubles the time.
  name: 'terser',
  renderChunk: (code, _, { format }) =>
    terser(code, {
      ecma: 2022,
      module: format === 'es',
      sourceMap: true,
      compress: { passes: 2, pure_getters: true, keep_fargs: false, unsafe_arrows: true },
      mangle: false,
      format: { comments: false },
    }),
};

/** Oxc writes tabs and new lines into strings as they are. An editor would change them in a pasted script. */
const escapeWhitespace = (preamble) => ({
  name: 'escape-whitespace',
  renderChunk(code) {
    const text = new MagicString(code).replaceAll('\t', '\\t').replaceAll(/\n(?!$)/g, '\\n');
    if (preamble) text.prepend(`${preamble}\n`);
    return { code: text.toString(), map: text.generateMap({ hires: true }) };
  },
});

/** The chunks of one build pass objects to each other, so all must shorten a name in the same way. */
function shortNamesFor(source, chunks) {
  if (chunks.length === 1) return { include: privateNamesIn(source) };
  const modules = chunks.flatMap(({ modules }) => Object.values(modules));
  const whole = modules.map(({ code }) => `{${code ?? ''}\n}`).join('');
  const include = privateNamesIn(whole);
  const options = { compress: false, mangleProps: { include } };
  return { include, cache: minifySync('whole.js', whole, options).mangleCache };
}

/**
 * The Rollup plugins that minify a script, with `preamble` as its first line. The result is ASCII,
 * because a script served without a charset is read in the page's encoding, which may not be UTF-8.
 * A worker must not use `shortenProperties`: its messages are read by code with other short names.
 */
export const minify = ({ preamble, shortenProperties = false } = {}) => [
  inline,
  {
    name: 'oxc',
    renderChunk(source, _, { format }, { chunks }) {
      const { code, map, errors } = minifySync('script.js', source, {
        module: format === 'es',
        sourcemap: true,
        compress: { target: 'es2022' },
        mangleProps: shortenProperties ? shortNamesFor(source, Object.values(chunks)) : undefined,
        codegen: { asciiOnly: true, legalComments: 'none' },
      });
      if (errors.length > 0) this.error(errors[0].message);
      return { code, map };
    },
  },
  escapeWhitespace(preamble),
];
