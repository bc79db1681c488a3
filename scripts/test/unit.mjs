// `npm run test:unit`: the tests of the source that need no browser.
import { spawnSync } from 'node:child_process';
import { allTests, inNodeOnSource, ofKinds } from './kinds.mjs';

const files = ofKinds(allTests(), 'unit');
const { status } = spawnSync(process.execPath, inNodeOnSource(files), { stdio: 'inherit' });
process.exitCode = status ?? 1;
