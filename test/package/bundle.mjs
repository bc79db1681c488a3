// Runs in Node. Scripts for a test's pages. The tests of the installed package use Rollup instead.
import { build } from 'esbuild';

/** Bundles a module's source for the browser, as an app that imports the package would. */
export async function bundle(contents, { minify = false } = {}) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    minify,
    write: false,
  });
  return outputFiles[0].text;
}

/** A script, as one of the pages that `serve` takes. */
export const script = (body) => ({ body, headers: { 'content-type': 'text/javascript' } });
