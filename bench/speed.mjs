// Measures the built script beside its peers. The method is described in docs/performance.md.
//
//   npm run bench -- [--rounds 5] [names of the parts to run]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { idle, memory } from './speed/footprint.mjs';
import { history } from './speed/history.mjs';
import { hostileText } from './speed/hostile-text.mjs';
import { startLab } from './speed/lab.mjs';
import { latency } from './speed/latency.mjs';
import { largestRecords, longGame } from './speed/long-game.mjs';
import { moves } from './speed/moves.mjs';
import { pictures } from './speed/pictures.mjs';
import { reducer } from './speed/reducer.mjs';
import { replay } from './speed/replay.mjs';
import { scaling } from './speed/scaling.mjs';
import { size } from './speed/size.mjs';
import { startUp } from './speed/start-up.mjs';

const parts = {
  size,
  'start-up': startUp,
  reducer,
  moves,
  pictures,
  latency,
  scaling,
  idle,
  memory,
  'long-game': longGame,
  'largest-record': largestRecords,
  replay,
  history,
  'hostile-text': hostileText,
};

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '5' } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
if (unknown || !Number.isInteger(rounds) || rounds < 1) {
  console.error(`Usage: npm run bench -- [--rounds N] [${Object.keys(parts).join('] [')}]`);
  process.exit(2);
}

const lab = await startLab(rounds);
try {
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, ${lab.version}`);
  console.log(`Medians of ${rounds} rounds, with the contenders taking turns in each.`);
  for (const name of positionals.length ? positionals : Object.keys(parts)) await parts[name](lab);
} finally {
  await lab.close();
}
