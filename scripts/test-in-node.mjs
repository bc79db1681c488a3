// Runs every `*.test.mjs` under test/. Neither Node 20 nor a Windows shell expands a glob.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

function testsIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : testsIn(path);
    return path.endsWith('.test.mjs') ? [path] : [];
  });
}

const options = ['--test', '--test-concurrency=1', '--test-reporter=spec'];
const { status } = spawnSync(process.execPath, [...options, ...testsIn('test')], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
