// Runs in Node. Sends each test file to the browser as one module. As the 250 modules that it is
// made of, a file takes longer to load than to run.
import { readFile } from 'node:fs/promises';
import { extname, relative } from 'node:path';
import { build } from 'esbuild';

/** The runner serves these itself: the commands hold its socket, and axe is fetched only if used. */
const UNBUNDLED = ['@web/test-runner-commands', 'axe-core/axe.min.js'];

/** A module that starts a worker or reads a file finds it by its own address, not the bundle's. */
const ownAddresses = {
  name: 'own-addresses',
  setup({ onLoad }) {
    onLoad({ filter: /\.[jt]s$/ }, async ({ path }) => {
      if (path.includes('node_modules')) return undefined;
      const address = `new URL(${JSON.stringify(`/${relative('.', path)}`)}, location).href`;
      const contents = (await readFile(path, 'utf8')).replaceAll('import.meta.url', address);
      return { contents, loader: extname(path).slice(1) };
    });
  },
};

async function bundle(path, sourcemap) {
  const { outputFiles } = await build({
    entryPoints: [`.${path}`],
    outfile: `.${path}`,
    write: false,
    allowOverwrite: true,
    bundle: true,
    format: 'esm',
    external: UNBUNDLED,
    conditions: ['production'],
    // `sideEffects` in package.json names the files of dist/, and not those of src/.
    ignoreAnnotations: true,
    // Where it finds a `require`, the assertion for axe tries to load axe with that.
    define: { require: 'undefined' },
    plugins: [ownAddresses],
    sourcemap,
    footer: { js: `//# sourceMappingURL=${path.split('/').at(-1)}.map` },
  });
  return outputFiles[0].text;
}

export const bundledTests = {
  name: 'bundled-tests',
  async serve({ path }) {
    if (!path.startsWith('/test/')) return undefined;
    if (path.endsWith('.test.js')) return bundle(path, false);
    // The runner asks for a map only to show where a test failed.
    if (path.endsWith('.test.js.map')) return bundle(path.slice(0, -4), 'external');
    return undefined;
  },
};
