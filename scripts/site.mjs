// Builds the playground into site/. Its links are relative, so any host and sub-path can serve it.
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPlayground } from './build/playground.mjs';

// Only our own folder is emptied first, never one named on the command line.
const [folder = 'site'] = process.argv.slice(2);
if (folder === 'site') rmSync(folder, { recursive: true, force: true });

const isSource = (path) => /\.ts$|playground.(?!styles)/.test(path);
const copy = (from, to) =>
  cpSync(from, join(folder, to), { recursive: true, filter: (path) => !isSource(path) });

copy('demo', '.');
copy('dist', 'dist');
for (const [path, text] of Object.entries(await buildPlayground()))
  writeFileSync(join(folder, path), text);
// An example loads the scripts, themes and languages from its own folder, as a copy of it would.
for (const name of readdirSync('dist')) {
  if (/^(game-2048[\w-]*(\.min|-loader)\.js|chunks|themes|locales)/.test(name)) {
    copy(join('dist', name), join('examples', name));
  }
}
console.log(`The static site is in ${folder}`);
