// `npm run test:watch`: after each change, runs the tests of the source that it touches, the quick
// ones first. Any arguments keep only the files whose path includes one of them.
import { onChanges } from '../changes.mjs';
import { runNode } from '../run-node.mjs';
import { allTests, inBrowser, inNodeOnSource, ofKinds } from './kinds.mjs';
import { touchedTests } from './touched.mjs';

async function rerun(changed, signal) {
  const candidates = ofKinds(allTests(process.argv.slice(2)), 'unit', 'node', 'browser');
  const tests = await touchedTests(candidates, changed);
  const [quick, slow] = [ofKinds(tests, 'unit', 'node'), ofKinds(tests, 'browser')];
  console.log(`\nChanged: ${changed.join(', ')}. Test files to run: ${tests.length}.`);
  const passed =
    (!quick.length || (await runNode(inNodeOnSource(quick), signal))) &&
    (!slow.length || (await runNode(inBrowser(slow), signal)));
  if (!signal.aborted) console.log(`${passed ? 'Passed' : 'FAILED'}. Waiting for a change.`);
}

onChanges(['src', 'test', 'docs', 'README.md'], rerun).on('ready', () => {
  console.log('Waiting for a change (Ctrl+C stops it).');
});
