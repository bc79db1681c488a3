// Fails when a built script outgrows its budget. Raise a budget only for something worth it.
import { readdirSync } from 'node:fs';
import { gzippedSize, gzippedSizeInApp } from './gzipped-size.mjs';

const script = (path, budget) => [path, gzippedSize(path), budget];

const LOADER = 'dist/game-2048-loader.js';

const chunk = (suffix) =>
  `dist/chunks/${readdirSync('dist/chunks').find((name) => name.startsWith(`game-2048${suffix}.`) && name.endsWith('.js'))}`;

const sum = (paths) => paths.reduce((total, path) => total + gzippedSize(path), 0);

const SIZES = [
  script('dist/game-2048.min.js', 48_000),
  script('dist/game-2048-coach.min.js', 23_900),
  script('dist/game-2048-replay.min.js', 28_650),
  script('dist/game-2048-review.min.js', 11_350),
  script('dist/game-2048-history.min.js', 24_500),
  script('dist/game-2048-share.min.js', 21_250),
  script('dist/game-2048-sound.min.js', 12_250),
  script(LOADER, 2_000),
  [
    'The loader with the game, the coach and the replay',
    sum([LOADER, ...['', '-coach', '-replay'].map(chunk)]),
    72_000,
  ],
  ...['history', 'share', 'sound'].map((name) => [
    `The ${name}, through the loader,`,
    gzippedSize(chunk(`-${name}`)),
    6_000,
  ]),
  ["A bundler's app with /core", gzippedSizeInApp('/core'), 41_000],
];

for (const [name, size, budget] of SIZES) {
  console.log(
    `${name} is ${size} bytes gzipped, ${size > budget ? 'over' : 'within'} its budget of ${budget}.`,
  );
  if (size > budget) process.exitCode = 1;
}
