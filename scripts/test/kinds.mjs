// The kinds of test, and the command that runs each. A file's name ends in `.<kind>.test.js`.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';

/** docs/architecture.md says where each kind runs. */
export const KINDS = ['unit', 'node', 'browser', 'dist', 'page', 'project'];

export const kindOf = (path) => /\.(\w+)\.test\.js$/.exec(path)?.[1];

/** Neither Node 20 nor a Windows shell expands a glob. */
function testsIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : testsIn(path);
    return entry.name.includes('.test.') ? [path] : [];
  });
}

/** Every test file, or, given some words, those whose path includes one. */
export function allTests(words = []) {
  const isWanted = (path) => words.length === 0 || words.some((word) => path.includes(word));
  return testsIn('test').filter(isWanted);
}

export const ofKinds = (files, ...kinds) => files.filter((path) => kinds.includes(kindOf(path)));

const JOBS = Math.min(availableParallelism(), 4);

// Each of these gives the arguments for `node`.

/** Mocha, as in the browser, so that a unit test runs in both. */
export const inNodeOnSource = (files) => [
  ...['--import=tsx', 'node_modules/mocha/bin/mocha.js', '--reporter=dot', '--timeout=90s'],
  ...['--parallel', `--jobs=${JOBS}`, ...files],
];

/** A process for each file, because each one starts its own browser and server. */
export const inNode = (files) => [
  ...['--test', '--test-reporter=spec', `--test-concurrency=${JOBS}`],
  ...files,
];

export const inBrowser = (files) => ['node_modules/@web/test-runner/dist/bin.js', ...files];
