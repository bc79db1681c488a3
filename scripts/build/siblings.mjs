// The self-contained replay holds neither the game nor the review. It loads them from beside it.
import { resolve } from 'node:path';

const GAME = resolve('dist/index.js');
const LOAD_REVIEW = resolve('dist/replay/load-review.js');

/** A Rollup plugin that swaps the two modules that would bring them in. */
export const siblings = (format) => ({
  name: 'siblings',
  resolveId(source, importer) {
    const path = importer && resolve(importer, '..', source);
    if (path === LOAD_REVIEW) return resolve('dist/standalone/load-review.js');
    if (path !== GAME) return null;
    return format === 'es'
      ? { id: './game-2048.esm.min.js', external: true }
      : { id: resolve('dist/standalone/load-game.js'), moduleSideEffects: true };
  },
  resolveImportMeta: () => (format === 'es' ? null : 'undefined'),
});
