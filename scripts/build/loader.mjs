// dist/game-2048-loader.js and dist/embed.html, which must know the names of the other files.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build, transformSync } from 'esbuild';
import { minify } from 'terser';
import { TAGS } from './languages.mjs';

const minifyCss = (path) =>
  transformSync(readFileSync(path, 'utf8'), { loader: 'css', minify: true }).code.trim();

async function bundle(entry, file, constants) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    target: 'es2022',
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  const options = { ecma: 2022, compress: { passes: 2 }, format: { ascii_only: true } };
  const { code } = await minify(outputFiles[0].text, options);
  // The only new lines in a string are those of the placeholder's CSS.
  writeFileSync(file, `${code.replace(/\\n */g, '')}\n`);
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
    THEMES: Object.fromEntries(themes),
    PAGE_STYLES: minifyCss('src/embed/page.css'),
  });
  const page = readFileSync('src/embed/embed.html', 'utf8');
  writeFileSync('dist/embed.html', page.replace('index.ts', script));
}
