import assert from 'node:assert/strict';
import { allTests, kindOf, KINDS } from '../../scripts/test/kinds.mjs';
import { ENGINE_TESTS, stagesOf } from '../../scripts/test/levels.mjs';
import { touchedTests } from '../../scripts/test/touched.mjs';

describe('the name of a test file', () => {
  it('gives a kind, so that some command runs it', () => {
    assert.deepEqual(
      allTests().filter((path) => !KINDS.includes(kindOf(path))),
      [],
    );
  });
});

describe('the levels of checks', () => {
  const filesOf = (...levels) =>
    new Set(
      levels.flatMap((level) => stagesOf(level, []).flat(2)).flatMap(({ args = [] }) => args),
    );
  const leftOutOf = (files) => allTests().filter((path) => !files.has(path));

  it('leave no test file out of the full run, and only projects out of CI', () => {
    assert.deepEqual(leftOutOf(filesOf('all')), []);
    assert.deepEqual(new Set(leftOutOf(filesOf('quick', 'ci')).map(kindOf)), new Set(['project']));
  });

  it('name only tests that exist, for Firefox and WebKit', () => {
    for (const start of ENGINE_TESTS) assert.notEqual(allTests([start]).length, 0, start);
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
