import { createGame, fromRecord } from '../../dist/engine/index.js';
import { forge } from '../../test/engine/forge.js';
import { report, takeTurns } from './report.mjs';

const spaces = (length) => `1${' '.repeat(length - 2)}1`;
const marks = (length) => 'a'.padEnd(length / 2, '\u0301').padEnd(length, '\u0323');
const position = (unit) => (length) => ({ position: `2${unit.repeat(length)}`.slice(0, length) });

/** Each makes a record or settings, with this many characters where they cost most. */
const CASES = {
  'record, spaces in fourChance': (length) => forge({ fourChance: spaces(length) }),
  'record, marks in its seed': (length) => forgeWithSeed(marks(length)),
  'record, full stops inside': (length) => `v1.a.a.${'.'.repeat(length)}a`,
  'seed of marks': (length) => ({ seed: marks(length) }),
  'position of cells': position(' 2'),
  'position of brackets': position('['),
  'position of quotes': position(' "'),
  'position of ruled lines': position('\n--\n|'),
};

/** `forge` takes bytes, one to a character. */
function forgeWithSeed(seed) {
  return forge({ seed: Buffer.from(seed).toString('latin1') });
}

function milliseconds(input) {
  const start = performance.now();
  try {
    if (typeof input === 'string') fromRecord(input);
    else createGame(input);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return performance.now() - start;
}

export async function hostileText({ rounds }) {
  const rows = [];
  for (const [name, make] of Object.entries(CASES)) {
    const [short, long] = [make(5000), make(20_000)];
    const times = await takeTurns(rounds, {
      short: () => milliseconds(short),
      long: () => milliseconds(long),
    });
    rows.push([`${name}, 5,000 characters`, times.short, 'ms'], ['  20,000', times.long, 'ms']);
  }
  report('Reading hostile text in Node', rows);
}
