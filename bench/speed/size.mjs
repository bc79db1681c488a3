import { readdirSync } from 'node:fs';
import { gzippedSize } from '../../scripts/gzipped-size.mjs';
import { ORIGINAL_FOLDER, RIVAL_SCRIPT, SCRIPT } from './lab.mjs';
import { report } from './report.mjs';

export function size() {
  const scripts = readdirSync(`${ORIGINAL_FOLDER}/js`).map((name) => `js/${name}`);
  const original = [...scripts, 'style/main.css'].map((file) => `${ORIGINAL_FOLDER}/${file}`);
  report('Size, gzipped', [
    [SCRIPT, gzippedSize(SCRIPT), 'bytes'],
    ['2048-webcomponent as shipped', gzippedSize(RIVAL_SCRIPT), 'bytes'],
    ["the original's scripts and styles, without fonts", gzippedSize(...original), 'bytes'],
    ['the optional coach', gzippedSize('dist/game-2048-coach.min.js'), 'bytes'],
  ]);
}
