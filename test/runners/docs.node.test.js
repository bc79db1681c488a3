import assert from 'node:assert/strict';
import { readText, snippetsIn } from '../support/files.js';

/** The files that the page shows, in its order. The test beside this one runs them. */
const SHOWN = ['vitest/win.spec.js', 'jest/win.spec.js'];

describe('docs/testing.md', () => {
  it('shows the tested files, letter for letter', async () => {
    assert.deepEqual(
      snippetsIn(await readText('docs/testing.md'), 'js'),
      await Promise.all(SHOWN.map((file) => readText(`test/runners/${file}`))),
    );
  });
});
