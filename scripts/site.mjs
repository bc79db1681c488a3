// Builds the playground into site/. Its links are relative, so any host and sub-path can serve it.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';

// Only our own folder is emptied first, never one named on the command line.
const [folder = 'site'] = process.argv.slice(2);
if (folder === 'site') rmSync(folder, { recursive: true, force: true });

cpSync('demo', folder, { recursive: true });
cpSync('dist', join(folder, 'dist'), { recursive: true, filter: (path) => !path.endsWith('.ts') });
console.log(`The static site is in ${folder}`);
