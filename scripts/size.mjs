// Fails when a built script outgrows its budget. Raise a budget only for something worth it.
import { gzippedSize, gzippedSizeInApp } from './gzipped-size.mjs';

const script = (path, budget) => [path, gzippedSize(path), budget];

const SIZES = [
  script('dist/game-2048.min.js', 48_000),
  script('dist/game-2048-coach.min.js', 23_900),
  script('dist/game-2048-replay.min.js', 28_650),
  script('dist/game-2048-review.min.js', 11_250),
  ["A bundler's app with /core", gzippedSizeInApp('/core'), 41_000],
];

for (const [name, size, budget] of SIZES) {
  console.log(
    `${name} is ${size} bytes gzipped, ${size > budget ? 'over' : 'within'} its budget of ${budget}.`,
  );
  if (size > budget) process.exitCode = 1;
}
