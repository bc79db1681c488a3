// `npm test`. The browser's half needs no build, so the two halves run side by side.
// Any arguments keep only the files whose path includes one of them: `npm test -- storage`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromiumOptions } from '../chromium.mjs';
import { allTests, inBrowser, inNode, inNodeOnSource, ofKinds } from './kinds.mjs';

const words = process.argv.slice(2);
const files = allTests(words);

/** Runs one step to its end, and then prints all its output, so that two steps never mix theirs. */
async function step(name, command, args) {
  console.log(`Started: ${name}`);
  const child = args ? spawn(command, args) : spawn(command, { shell: true });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => output.push(data));
  const [status] = await once(child, 'close');
  console.log(`\n== ${name}\n${Buffer.concat(output)}`);
  return { name, passed: status === 0 };
}

async function tests(name, kinds, argumentsFor) {
  const chosen = ofKinds(files, ...kinds);
  return chosen.length ? [await step(name, process.execPath, argumentsFor(chosen))] : [];
}

async function nodeHalf() {
  const unit = await tests('unit tests', ['unit', 'node'], inNodeOnSource);
  if (!ofKinds(files, 'dist', 'page').length) return unit;
  const build = await step('build', 'npm run build');
  const built = build.passed ? await tests('tests of the build', ['dist', 'page'], inNode) : [];
  return [...unit, build, ...built];
}

// This installs Chromium if it has to, before two halves could both try.
chromiumOptions();
const halves = await Promise.all([tests('browser tests', ['browser'], inBrowser), nodeHalf()]);
const results = halves.flat();

for (const { name, passed } of results) console.log(`${passed ? 'Passed' : 'FAILED'}: ${name}`);
if (!results.length) console.log(`No test file matches: ${words.join(' ')}`);
if (!results.length || results.some(({ passed }) => !passed)) process.exitCode = 1;
