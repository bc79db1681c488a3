// Whether the review's marks mean something, and how long a review takes.
//
//   node --import=tsx bench/marks.mjs [--games 120] [--only study|times]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { study } from './marks/study.mjs';
import { times } from './marks/times.mjs';

const options = { games: { type: 'string', default: '120' }, only: { type: 'string' } };
const { games, only } = parseArgs({ options }).values;
if (!/^[1-9]\d*$/.test(games)) throw new RangeError('--games must be a whole number from 1');
if (![undefined, 'study', 'times'].includes(only)) {
  throw new RangeError('--only must be study or times');
}

console.log(`Node ${process.version}, ${cpus()[0].model}`);
if (only !== 'study') times();
if (only !== 'times') study(Number(games));
