// dist/game-2048-loader.js and dist/embed.html, which must know the names of the other files.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build, transformSync } from 'esbuild';
import { minify } from 'terser';
import { TAGS } from './languages.mjs';

const minifyCss = (path) =>
  transformSync(readFileSync(path, 'utf8'), { loader: 'css', minify: true }).code.trim();

/** The templates in placeholder.ts hold CSS, whose spaces no minifier of scripts would remove. */
const tightenCss = {
  name: 'tighten-css',
  setup(build) {
    const tighten = (css) => css.replace(/(?<=[`{};:,>*/])\s+(?![+-])|\s+(?=[{}>*/])/g, '');
    build.onLoad({ filter: /placeholder\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/`[^`]*`/g, tighten),
      loader: 'ts',
    }));
  },
};

async function bundle(entry, file, constants) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    outfile: file,
    bundle: true,
    write: false,
    sourcemap: 'inline',
    target: 'es2022',
    // Without our tsconfig.json, no bytes go on "use strict".
    tsconfigRaw: {},
    plugins: [tightenCss],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  const { code, map } = await minify(outputFiles[0].text, {
    ecma: 2022,
    compress: { passes: 2, unsafe_arrows: true },
    format: { ascii_only: true },
    sourceMap: { content: 'inline', url: `${basename(file)}.map`, includeSources: true },
  });
  writeFileSync(file, `${code}\n`);
  writeFileSync(`${file}.map`, map);
}

export async function buildLoader(id) {
  const forLoad = {
    BUILD_ID: id,
    LANGUAGE_FILES: TAGS.filter((tag) => /^(?!en)..$/.test(tag)).join(),
  };
  await bundle('src/loader/index.ts', 'dist/game-2048-loader.js', forLoad);

  const themes = readdirSync('src/themes').map((file) => [
    file.replace('.css', ''),
    minifyCss(`src/themes/${file}`),
  ]);
  const script = `chunks/embed.${id}.js`;
  await bundle('src/embed/index.ts', `dist/${script}`, {
    ...forLoad,
    THEMES: JSON.stringify(Object.fromEntries(themes)),
    PAGE_STYLES: minifyCss('src/embed/page.css'),
  });
  const page = readFileSync('src/embed/embed.html', 'utf8');
  writeFileSync('dist/embed.html', page.replace('index.ts', script));
}
