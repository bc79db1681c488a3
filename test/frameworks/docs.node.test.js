import assert from 'node:assert/strict';
import { readText, snippetsIn } from '../support/files.js';

/** The files that the page shows, in its order. The test beside this one builds them and plays them. */
const SHOWN = [
  'react/Game.tsx',
  'vue/vite.config.js',
  'vue/Game.vue',
  'svelte/Game.svelte',
  'angular/game.ts',
];

describe('docs/frameworks.md', () => {
  it('shows the tested apps, letter for letter', async () => {
    const [page] = (await readText('docs/frameworks.md')).split('## Testing your app');
    assert.deepEqual(
      snippetsIn(page, 'ts', 'tsx', 'js', 'vue', 'svelte'),
      await Promise.all(SHOWN.map((file) => readText(`test/frameworks/${file}`))),
    );
  });
});
