import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';

/** The files that the page shows, in its order. apps.slow.mjs builds them and plays them. */
const SHOWN = [
  'react/Game.tsx',
  'react/ServerGame.tsx',
  'vue/vite.config.js',
  'vue/Game.vue',
  'svelte/Game.svelte',
  'angular/game.ts',
];

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

describe('docs/frameworks.md', () => {
  it('shows the tested apps, letter for letter', () => {
    const blocks = read('docs/frameworks.md').matchAll(/^```(?:tsx?|js|vue|svelte)\n(.*?)^```/gms);
    assert.deepEqual(
      [...blocks].map(([, code]) => code),
      SHOWN.map((file) => read(`test/frameworks/${file}`)),
    );
  });
});
