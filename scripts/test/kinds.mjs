// The kinds of test, and the command that runs each. A file's name ends in `.<kind>.test.js`.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';

/** CONTRIBUTING.md says where each kind runs. */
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

/**
 * Mocha, as in the browser, so that a unit test runs in both. The time limit only matters when
 * something hangs, and a project can take minutes to install. `--exit` closes the kept browsers.
 */
const mocha = (files, ...options) => [
  ...['node_modules/mocha/bin/mocha.js', '--require=test/support/clean-up.mjs', '--exit'],
  ...['--reporter=dot', `--timeout=${ofKinds(files, 'project').length > 0 ? 600 : 120}s`],
  ...options,
  ...files,
];

export const inNodeInTurn = (files) => mocha(files);

/** Each of the processes takes one file after another, and keeps its browser between them. */
export const inNode = (files) => mocha(files, '--parallel', `--jobs=${JOBS}`);

export const inNodeOnSource = (files) => ['--import=tsx', ...inNode(files)];

export const inBrowser = (files) => ['node_modules/@web/test-runner/dist/bin.js', ...files];
