// dist/game-2048-wordpress.zip: the plug-in in src/wordpress, with the files that it loads.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { withoutSourceMap } from './source-maps.mjs';

const read = (path) => readFileSync(path, 'utf8');

const filesIn = (folder, isWanted, change) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter(isWanted)
      .map((name) => [name, Buffer.from(change(read(`${folder}/${name}`), name))]),
  );

const scriptsIn = (folder, pattern) =>
  filesIn(folder, (name) => pattern.test(name), withoutSourceMap);

/** A site may have a class of the same name as a theme, such as `poster`. */
const onlyForGames = (css, name) =>
  css.replaceAll(`.${name.replace('.css', '')}`, ':is(game-2048, game-2048-replay)$&');

export function buildWordPress() {
  const { version } = JSON.parse(read('package.json'));
  const plugin = {
    ...filesIn('src/wordpress', Boolean, (text) => text.replaceAll('0.0.0', version)),
    'LICENSE.txt': readFileSync('LICENSE'),
    assets: {
      ...scriptsIn('dist', /^(game-2048-loader\.js|LICENSE-lit\.txt)$/),
      chunks: scriptsIn('dist/chunks', /^game-2048.*\.js$/),
      locales: scriptsIn('dist/locales', /^..(-\w+)?\.js$/),
      themes: filesIn('src/themes', Boolean, onlyForGames),
    },
  };
  writeFileSync('dist/game-2048-wordpress.zip', zipSync({ 'game-2048': plugin }, { level: 9 }));
}
