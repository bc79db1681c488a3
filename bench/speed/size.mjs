import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { gzippedLength, gzippedSize, gzippedSizeInApp } from '../../scripts/gzipped-size.mjs';
import { ORIGINAL_FOLDER, RIVAL_SCRIPT, SCRIPT } from './lab.mjs';
import { report } from './report.mjs';

/** A module belongs to the first share whose pattern matches its path. */
const SHARES = {
  Lit: /node_modules/,
  'the saves feature': /features\/saves/,
  'the tiles feature': /features\/tiles/,
  'the clock feature': /features\/clock/,
  'records, and the game in memory': /record|snapshot|progress/,
  'settings and attributes': /engine\/(settings|numbers|arguments|position|text)|attributes/,
  'rules and undo': /engine/,
  languages: /locales|texts/,
  'style sheets': /styles/,
  'speech and the table': /speech|transcript/,
  'drawing and animation': /view/,
  'keys, swipes and focus': /input|command-runner|controls|sight/,
  'the element and its events': /(?:)/,
};

/** Each character of the script, with the share that its source map assigns it to. */
function charactersByShare() {
  const map = new SourceMap(JSON.parse(readFileSync(`${SCRIPT}.map`, 'utf8')));
  const lines = readFileSync(SCRIPT, 'utf8').split(/^/m);
  return lines.flatMap((text, line) =>
    Array.from(text, (character, column) => {
      const { originalSource = '' } = map.findEntry(line, column);
      const share = Object.keys(SHARES).find((name) => SHARES[name].test(originalSource));
      return { character, share };
    }),
  );
}

export function size() {
  const scripts = readdirSync(`${ORIGINAL_FOLDER}/js`).map((name) => `js/${name}`);
  const original = [...scripts, 'style/main.css'].map((file) => `${ORIGINAL_FOLDER}/${file}`);
  const whole = gzippedSize(SCRIPT);
  report('Size, gzipped', [
    [SCRIPT, whole, 'bytes'],
    ["a bundler's app with everything", gzippedSizeInApp(''), 'bytes'],
    ["a bundler's app with /core", gzippedSizeInApp('/core'), 'bytes'],
    ['2048-webcomponent as shipped', gzippedSize(RIVAL_SCRIPT), 'bytes'],
    ["the original's scripts and styles, without fonts", gzippedSize(...original), 'bytes'],
    ['the optional coach', gzippedSize('dist/game-2048-coach.min.js'), 'bytes'],
    ['the optional replay', gzippedSize('dist/game-2048-replay.min.js'), 'bytes'],
    ['  its review', gzippedSize('dist/game-2048-review.min.js'), 'bytes'],
    ...['history', 'share', 'sound'].map((name) => [
      `the optional ${name}`,
      gzippedSize(`dist/game-2048-${name}.min.js`),
      'bytes',
    ]),
  ]);

  const chunks = readdirSync('dist/chunks').filter((name) => /^game-2048.*\.js$/.test(name));
  report(
    'The loader and its chunks, gzipped',
    ['game-2048-loader.js', ...chunks.map((name) => `chunks/${name}`)].map((name) => [
      name,
      gzippedSize(`dist/${name}`),
      'bytes',
    ]),
  );

  const characters = charactersByShare();
  const without = (name) =>
    characters.map(({ character, share }) => (share === name ? '' : character)).join('');
  report(
    'What the gzipped script loses when one share is cut out of it',
    Object.keys(SHARES).map((name) => [name, whole - gzippedLength(without(name)), 'bytes']),
  );
}
