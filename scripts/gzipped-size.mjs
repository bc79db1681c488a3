import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

/** The bytes that this text takes, gzipped at the highest level. */
export function gzippedLength(text) {
  return gzipSync(text, { level: 9 }).length;
}

/** The same for these files, joined. */
export function gzippedSize(...files) {
  return gzippedLength(Buffer.concat(files.map((file) => readFileSync(file))));
}

/** The same for an app that imports this entry of the package, as esbuild bundles it, with Lit. */
export function gzippedSizeInApp(entry) {
  const { outputFiles } = buildSync({
    stdin: { contents: `import 'game-2048-element${entry}';`, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzippedLength(outputFiles[0].text);
}
