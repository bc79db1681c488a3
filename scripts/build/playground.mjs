// The playground's own files. They are not part of the package, so they do not go into dist/.
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { withoutSourceMap } from './source-maps.mjs';

const read = (path) => readFileSync(path, 'utf8');

/** What the playground puts into the games that it publishes. */
const PUBLISHED =
  /^(game-2048(-\w+)?\.min\.js|game-2048-loader\.js|embed\.html|LICENSE-lit\.txt|chunks\/.*\.js|themes\/.*\.css|locales\/..(-\w+)?\.js)$/;

function builtFiles() {
  const paths = readdirSync('dist', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const entries = paths
    .filter((path) => PUBLISHED.test(path))
    .map((path) => [path, withoutSourceMap(read(`dist/${path}`))]);
  return `window.builtFiles = ${JSON.stringify(Object.fromEntries(entries))};\n`;
}

function builtInPictures() {
  const paths = readdirSync('demo/examples/bakery').map((name) => `examples/bakery/${name}`);
  return Object.fromEntries(
    paths.map((path) => [
      path,
      `data:image/svg+xml;base64,${readFileSync(`demo/${path}`, 'base64')}`,
    ]),
  );
}

/** The licence of each library that is in the bundle. */
function licences(inputs) {
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const textOf = (folder) =>
    read(`${folder}/${readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))}`);
  return [...folders]
    .sort()
    .map((folder) => `== ${folder.replace(/.*node_modules\//, '')} ==\n\n${textOf(folder)}`)
    .join('\n');
}

/** Gives each file's text by its path in the site. The script is classic, since a module fails on `file://`. */
export async function buildPlayground() {
  const { outputFiles, metafile } = await build({
    entryPoints: ['demo/playground/index.ts', 'demo/playground/styles/index.css'],
    entryNames: '[name]',
    outdir: 'playground',
    bundle: true,
    minify: true,
    sourcemap: true,
    metafile: true,
    write: false,
    target: 'es2022',
    legalComments: 'none',
    banner: { js: '/*! MIT. The libraries in this file, and their terms, are in licences.txt */' },
    define: { BUILT_IN_PICTURES: JSON.stringify(builtInPictures()) },
  });
  return {
    ...Object.fromEntries(
      outputFiles.map(({ path, text }) => [path.replace(/.*[\\/]/, 'playground/'), text]),
    ),
    'playground/built-files.js': builtFiles(),
    'playground/licences.txt': licences(Object.keys(metafile.inputs)),
  };
}
