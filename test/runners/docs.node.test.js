import assert from 'node:assert/strict';
import { readText, snippetsIn } from '../support/files.js';

/** The files that the page shows for testing, in its order. The test beside this one runs them. */
const SHOWN = ['vitest/win.spec.js', 'jest/win.spec.js'];

describe('docs/frameworks.md', () => {
  it('shows the tested files, letter for letter', async () => {
    const [, section] = (await readText('docs/frameworks.md')).split('## Testing your app');
    assert.deepEqual(
      snippetsIn(section, 'js'),
      await Promise.all(SHOWN.map((file) => readText(`test/runners/${file}`))),
    );
  });
});
