import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { allTests, kindOf, KINDS, ofKinds } from '../../scripts/test/kinds.mjs';
import { touchedTests } from '../../scripts/test/touched.mjs';

describe('the name of a test file', () => {
  it('gives a kind, so that some command runs it', () => {
    assert.deepEqual(
      allTests().filter((path) => !KINDS.includes(kindOf(path))),
      [],
    );
  });

  it('is in a script of package.json, if its kind is project', () => {
    const scripts = readFileSync('package.json', 'utf8');
    for (const path of ofKinds(allTests(), 'project')) assert.ok(scripts.includes(path), path);
  });
});

describe('the tests that a change touches', () => {
  const RULES = 'test/engine/rules.unit.test.js';
  const SEARCH = 'test/solver/search.unit.test.js';
  const GOLDEN = 'test/engine/golden.unit.test.js';
  const touchedBy = async (path) => (await touchedTests([GOLDEN, RULES, SEARCH], [path])).sort();

  it('are those that import the file, however indirectly', async () => {
    assert.deepEqual(await touchedBy('src/solver/search.ts'), [SEARCH]);
    assert.deepEqual(await touchedBy('src/engine/random.ts'), [GOLDEN, RULES, SEARCH]);
    assert.deepEqual(await touchedBy('src/coach/view.ts'), []);
  });

  it('include the file itself, and those that read it', async () => {
    assert.deepEqual(await touchedBy(RULES), [RULES]);
    assert.deepEqual(await touchedBy('test/engine/golden/deals.json'), [GOLDEN]);
  });
});
