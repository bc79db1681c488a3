// Fails when a built script outgrows its budget. Raise a budget only for something worth it.
import { gzippedSize } from './gzipped-size.mjs';

const BUDGETS = {
  'dist/game-2048.min.js': 48_000,
  'dist/game-2048-coach.min.js': 22_600,
  'dist/game-2048-replay.min.js': 28_650,
  'dist/game-2048-review.min.js': 10_950,
};

for (const [script, budget] of Object.entries(BUDGETS)) {
  const size = gzippedSize(script);
  console.log(
    `${script} is ${size} bytes gzipped, ${size > budget ? 'over' : 'within'} its budget of ${budget}.`,
  );
  if (size > budget) process.exitCode = 1;
}
