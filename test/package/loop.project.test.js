// The contributor's commands, run on a copy of the repository that the tests then edit.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { useBrowser } from '../support/site.mjs';
import { run, temporaryFolder } from './project.mjs';

// Without this, a test runner in the copy would take itself for a part of this one.
delete process.env.NODE_TEST_CONTEXT;

function copyRepository() {
  const folder = temporaryFolder();
  const filter = (path) => !path.includes('node_modules');
  for (const name of readdirSync('.').filter((each) => each !== '.git')) {
    cpSync(name, join(folder, name), { recursive: true, filter });
  }
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

function edit(path, from, to) {
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
}

/** Runs a script until the test ends. Gives a function that waits for a line of its output. */
function start(test, cwd, ...args) {
  const env = { ...process.env, PORT: '0' };
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'ignore'] });
  test.after(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return async (pattern) => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (pattern.test(line.value)) return pattern.exec(line.value)[0];
    }
    throw new Error(`${args[0]} never printed ${pattern}`);
  };
}

describe('the contributor’s loop', { timeout: 600_000 }, () => {
  const open = useBrowser();

  it('npm start shows a change to the source, without a reload by hand', async (t) => {
    const folder = copyRepository();
    run('npm run build', folder);
    const page = await open(await start(t, folder, 'scripts/start.mjs')(/http:\S+/));
    await page.waitForSelector('game-2048 >>> ::-p-text(New game)');
    const reloaded = page.waitForNavigation({ timeout: 120_000 });
    edit(join(folder, 'src/locales/en.ts'), "'New game'", "'Deal again'");
    await reloaded;
    assert.ok(await page.waitForSelector('game-2048 >>> ::-p-text(Deal again)'));
  });

  it('test:watch fails after a bad edit, and passes after the mend', async (t) => {
    const folder = copyRepository();
    const printed = start(t, folder, 'scripts/test/watch.mjs', 'golden.unit');
    await printed(/Waiting/);
    edit(join(folder, 'src/engine/random.ts'), '0x85ebca6b', '0x12345678');
    assert.equal(await printed(/Passed|FAILED/), 'FAILED');
    edit(join(folder, 'src/engine/random.ts'), '0x12345678', '0x85ebca6b');
    assert.equal(await printed(/Passed|FAILED/), 'Passed');
  });

  it('npm test reports both halves when one fails', () => {
    const cwd = copyRepository();
    writeFileSync(join(cwd, 'test/trial.browser.test.js'), "it('fails', () => missing());");
    writeFileSync(join(cwd, 'test/trial.unit.test.js'), "it('passes', () => {});");
    const { status, stdout } = spawnSync(process.execPath, ['scripts/test/all.mjs', 'trial'], {
      cwd,
    });
    assert.equal(status, 1);
    assert.match(`${stdout}`, /FAILED: browser tests\nPassed: unit tests/);
  });

  it('the linter refuses an import against the layout', async () => {
    // The code stands in for a file that exists, because the linter asks TypeScript about it.
    const refuses = async (file, code) => {
      const [{ messages }] = await new ESLint().lintText(code, { filePath: `src/${file}.ts` });
      return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports');
    };
    assert.ok(await refuses('storage/slot', "export { html } from 'lit';"));
    assert.ok(await refuses('view/styles/board', "export { x } from '../../storage/names.js';"));
    assert.ok(await refuses('coach/run', "export { Game2048 } from '../element/index.js';"));
    assert.ok(
      !(await refuses('coach/run', "export type { Game2048 } from '../element/index.js';")),
    );
  });
});
