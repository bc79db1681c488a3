import { build } from 'esbuild';
import { kindOf } from './kinds.mjs';

/**
 * The tests that a change to these files can affect: those that import one, however indirectly,
 * and those that name one, as the tests of the docs do. A `node` test may read any file.
 */
export async function touchedTests(tests, changed) {
  const { metafile, outputFiles } = await build({
    entryPoints: tests,
    bundle: true,
    packages: 'external',
    format: 'esm',
    outdir: 'unused',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const isTouched = ({ entryPoint, inputs }, at) =>
    kindOf(entryPoint) === 'node' ||
    changed.some((path) => path in inputs || outputFiles[at].text.includes(path));
  return Object.values(metafile.outputs)
    .filter(isTouched)
    .map(({ entryPoint }) => entryPoint);
}
