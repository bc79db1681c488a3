// Runs one level of checks: `node scripts/test/run.mjs quick|ci|all [words]`.
// Any words keep only the test files whose path includes one of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stagesOf } from './levels.mjs';
import { installPrograms } from './programs.mjs';

const [level, ...words] = process.argv.slice(2);
if (level === 'all') process.env.TEST_ALL = 'true';

const phases = stagesOf(level, words);
const secondsSince = (start) => Math.round((performance.now() - start) / 1000);
const results = [];

/** Runs a stage to its end, and then prints all its output, so that two stages never mix theirs. */
async function run({ name, command, args, env }) {
  console.log(`Started: ${name}`);
  const start = performance.now();
  const options = { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] };
  const child = command
    ? spawn(command, { ...options, shell: true })
    : spawn(process.execPath, args, options);
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => chunks.push(data));
  const [status] = await once(child, 'close');
  const output = `${Buffer.concat(chunks)}`;
  console.log(`\n== ${name}\n${output}`);
  results.push({ name, passed: status === 0, seconds: secondsSince(start), output });
}

/** The lines that name a stage's first failed test, or else its last lines. */
function excerptOf(output) {
  const lines = output.split('\n').filter((line) => line.trim());
  const first = lines.findIndex((line) => /❌|\d failing/.test(line));
  return (first < 0 ? lines.slice(-6) : lines.slice(first, first + 6)).join('\n');
}

const buildFailed = () => results.some(({ name, passed }) => name === 'build' && !passed);

/** A failure does not stop the later stages, so that one run tells everything. */
async function runInTurn(stages) {
  for (const stage of stages) if (!(stage.usesBuild && buildFailed())) await run(stage);
}

// Programs are installed first, because two stages could not both do it at once.
installPrograms(phases);

const start = performance.now();
for (const lanes of phases) await Promise.all(lanes.map(runInTurn));

for (const { name, passed, seconds, output } of results) {
  console.log(`${passed ? 'Passed' : 'FAILED'}: ${name} (${seconds} s)`);
  // The end of a long log may be all that is read, or kept.
  if (!passed) console.log(excerptOf(output));
}
if (results.length) console.log(`Together: ${secondsSince(start)} s`);
else console.log(`No test file matches: ${words.join(' ')}`);
if (!results.length || results.some(({ passed }) => !passed)) process.exitCode = 1;
