import { readdirSync, readFileSync } from 'node:fs';

/** Copies each theme as it is written, since a page's author may want to read and change it. */
export const themes = {
  name: 'themes',
  generateBundle() {
    for (const name of readdirSync('src/themes')) {
      const source = readFileSync(`src/themes/${name}`);
      this.emitFile({ type: 'asset', fileName: `themes/${name}`, source });
    }
  },
};
