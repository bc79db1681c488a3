// Fails when the built script outgrows its budget. Raise the budget only for something worth it.
import { gzippedSize } from './gzipped-size.mjs';

const SCRIPT = 'dist/game-2048.min.js';
const BUDGET = 47_200;

const size = gzippedSize(SCRIPT);
console.log(
  `${SCRIPT} is ${size} bytes gzipped, ${size > BUDGET ? 'over' : 'within'} its budget of ${BUDGET}.`,
);
if (size > BUDGET) process.exitCode = 1;
