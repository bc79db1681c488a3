// The contributor's commands, run on a copy of the repository that the tests then edit.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { ESLint } from 'eslint';
import { afterTest, temporaryFolder } from '../support/clean-up.mjs';
import { useBrowser } from '../support/site.mjs';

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
function start(cwd, ...args) {
  const env = { ...process.env, PORT: '0' };
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'ignore'] });
  afterTest(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return async (pattern) => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (pattern.test(line.value)) return pattern.exec(line.value)[0];
    }
    throw new Error(`${args[0]} never printed ${pattern}`);
  };
}

describe('the contributor’s loop', () => {
  const open = useBrowser();

  it('npm start shows a change to the source, without a reload by hand', async () => {
    const folder = copyRepository();
    const page = await open(await start(folder, 'scripts/start.mjs')(/http:\S+/));
    await page.waitForSelector('game-2048 >>> ::-p-text(New game)');
    const reloaded = page.waitForNavigation({ timeout: 120_000 });
    edit(join(folder, 'src/locales/en.ts'), "'New game'", "'Deal again'");
    await reloaded;
    assert.ok(await page.waitForSelector('game-2048 >>> ::-p-text(Deal again)'));
  });

  it('test:watch fails after a bad edit, and passes after the mend', async () => {
    const folder = copyRepository();
    const printed = start(folder, 'scripts/test/watch.mjs', 'golden.unit');
    await printed(/Waiting/);
    edit(join(folder, 'src/engine/random.ts'), '0x85ebca6b', '0x12345678');
    assert.equal(await printed(/Passed|FAILED/), 'FAILED');
    edit(join(folder, 'src/engine/random.ts'), '0x12345678', '0x85ebca6b');
    assert.equal(await printed(/Passed|FAILED/), 'Passed');
  });

  it('npm test reports every stage when one fails, and ends with the test that failed', () => {
    const cwd = copyRepository();
    writeFileSync(join(cwd, 'test/trial.browser.test.js'), "it('fails', () => missing());");
    writeFileSync(join(cwd, 'test/trial.unit.test.js'), "it('passes', () => {});");
    const { status, stdout } = spawnSync(
      process.execPath,
      ['scripts/test/run.mjs', 'quick', 'trial'],
      {
        cwd,
      },
    );
    assert.equal(status, 1);
    assert.match(`${stdout}`, /^FAILED: Chromium.*\n.*fails\n.*missing is not defined/m);
    assert.match(`${stdout}`, /^Passed: source/m);
  });

  it('the linter refuses an import against the layout', async () => {
    // The code stands in for a file that exists, because the linter asks TypeScript about it.
    const refuses = async (file, code) => {
      const [{ messages }] = await new ESLint().lintText(code, { filePath: `src/${file}.ts` });
      return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports');
    };
    assert.ok(await refuses('progress/progress', "export { html } from 'lit';"));
    assert.ok(await refuses('view/styles/board', "export { x } from '../../progress/memory.js';"));
    for (const file of ['element/controls', 'view/header', 'features/clock/index']) {
      const up = '../'.repeat(file.split('/').length - 1);
      assert.ok(await refuses(file, `export type { Save } from '${up}features/saves/save.js';`));
    }
    assert.ok(await refuses('features/clock/index', "import '../saves/index.js';"));
    assert.ok(await refuses('core', "import './features/saves/index.js';"));
    assert.ok(await refuses('coach/run', "export { Game2048 } from '../element.js';"));
    assert.ok(!(await refuses('coach/run', "export type { Game2048 } from '../element.js';")));
  });
});
