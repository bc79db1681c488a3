// `npm run test:unit`: the tests that need neither a browser nor a build.
import { spawnSync } from 'node:child_process';
import { allTests, inNodeOnSource, ofKinds } from './kinds.mjs';

const files = ofKinds(allTests(), 'unit', 'node');
const { status } = spawnSync(process.execPath, inNodeOnSource(files), { stdio: 'inherit' });
process.exitCode = status ?? 1;
