// Builds the playground into site/. Its links are relative, so any host and sub-path can serve it.
import { cpSync, rmSync } from 'node:fs';

rmSync('site', { recursive: true, force: true });
cpSync('demo', 'site', { recursive: true });
cpSync('dist', 'site/dist', { recursive: true, filter: (path) => !path.endsWith('.d.ts') });
console.log('The static site is in site/');
