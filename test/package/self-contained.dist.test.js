// The files that have Lit inside.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readJson, readText } from '../support/files.js';

const { exports, unpkg, jsdelivr } = await readJson('package.json');
const scripts = Object.keys(exports).filter((path) => path.endsWith('.min.js'));

describe('the self-contained scripts', () => {
  it("include the game's classic script as the default file of unpkg and jsDelivr", () => {
    assert.equal(unpkg, './dist/game-2048.min.js');
    assert.equal(jsdelivr, unpkg);
    assert.ok(scripts.includes(unpkg));
  });

  for (const path of scripts) {
    it(`${path} is ASCII`, async () => {
      assert.equal(/\P{ASCII}/u.exec(await readText(path))?.[0], undefined);
    });

    it(`${path} points to the licence of each Lit package in it`, async () => {
      const [, pointer] = /BSD-3-Clause: see game-2048-element\/(\S+)/.exec(await readText(path));
      const licences = await readText(pointer);
      const { sources } = await readJson(`${path}.map`);
      const folders = sources.flatMap((it) => /node_modules\/(?:@[^/]+\/)?[^/]+/.exec(it) ?? []);
      assert.ok(folders.length > 0);
      for (const folder of new Set(folders)) {
        assert.ok(licences.includes(await readText(`${folder}/LICENSE`)), folder);
      }
    });
  }
});
