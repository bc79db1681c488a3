// A self-contained add-on holds neither the game, the replay nor the review. It loads them from beside it.
import { resolve } from 'node:path';

const GAME = resolve('dist/index.js');

/** A Rollup plugin that swaps the modules that would bring them in. */
export const siblings = (format) => ({
  name: 'siblings',
  resolveId(source, importer) {
    const path = importer && resolve(importer, '..', source);
    if (/^\.\/load-(review|replay)\.js$/.test(source)) return resolve('dist/standalone', source);
    if (path !== GAME) return null;
    return format === 'es'
      ? { id: './game-2048.esm.min.js', external: true }
      : { id: resolve('dist/standalone/load-game.js'), moduleSideEffects: true };
  },
  resolveImportMeta: () => (format === 'es' ? null : 'undefined'),
});
