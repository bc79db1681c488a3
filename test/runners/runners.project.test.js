// Installs the three projects outside the checkout with the packed package, and runs their tests.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, pack, run } from '../package/project.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';

/** A project's folder, and the command that tests it. None has a file of settings for its runner. */
const RUNS = [
  ['vitest', 'vitest run --environment jsdom'],
  ['vitest', 'vitest run --environment happy-dom'],
  ['jest', 'jest'],
  ['app', 'vitest run --environment jsdom --globals'],
  ['app', 'vitest run --environment happy-dom --globals'],
  ['app', 'jest --env jsdom'],
];

/** How each runner heads what a test wrote to the console, and the line after it. */
const LOGGED = /^(?:std(?:out|err) \||\s*console\.\w+$).*\n.*/gm;

describe('test runners', () => {
  const folder = temporaryFolder();

  before(() => {
    cpSync('test/runners', folder, { recursive: true });
    install(pack(), folder);
  });

  for (const [project, command] of RUNS) {
    it(`${project}: ${command} passes, and logs nothing of ours`, () => {
      const report = join(folder, 'report.json');
      const asJson = command.startsWith('jest') ? '--json' : '--reporter default --reporter json';
      const output = run(
        `npx --no -- ${command} ${asJson} --outputFile "${report}" 2>&1`,
        join(folder, project),
        { NO_COLOR: '1' },
      );
      const { numPassedTests, numTotalTests } = JSON.parse(readFileSync(report, 'utf8'));
      assert.ok(numPassedTests > 0 && numPassedTests === numTotalTests, output);
      const logged = output.match(LOGGED) ?? [];
      assert.deepEqual(
        logged.filter((text) => !text.includes('Lit is in dev mode')),
        [],
      );
    });
  }
});
