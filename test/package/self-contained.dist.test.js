// The files that a page loads with no bundler.
import assert from 'node:assert/strict';
import { readJson, readText } from '../support/files.js';

const { exports, unpkg, jsdelivr } = await readJson('package.json');
const scripts = Object.keys(exports).filter((path) => path.endsWith('.min.js'));

const REVIEW = './dist/game-2048-review.min.js';
const sourcesOf = async (path) => (await readJson(`${path}.map`)).sources;

describe('the self-contained scripts', () => {
  it("include the game's classic script as the default file of unpkg and jsDelivr", () => {
    assert.equal(unpkg, './dist/game-2048.min.js');
    assert.equal(jsdelivr, unpkg);
    assert.ok(scripts.includes(unpkg));
  });

  for (const path of scripts) {
    it(`${path} is ASCII, with no tab or new line in its code for an editor to change`, async () => {
      const code = (await readText(path)).split('\n').filter((line) => /^[^/]/.test(line));
      assert.equal(code.length, 1);
      assert.equal(/[^\n -~]/.exec(await readText(path))?.[0], undefined);
    });
  }

  for (const path of scripts.filter((it) => it !== REVIEW)) {
    it(`${path} points to the licence of each Lit package in it`, async () => {
      const [, pointer] = /BSD-3-Clause: see game-2048-element\/(\S+)/.exec(await readText(path));
      const licences = await readText(pointer);
      const sources = await sourcesOf(path);
      const folders = sources.flatMap((it) => /node_modules\/(?:@[^/]+\/)?[^/]+/.exec(it) ?? []);
      assert.ok(folders.length > 0);
      for (const folder of new Set(folders)) {
        assert.ok(licences.includes(await readText(`${folder}/LICENSE`)), folder);
      }
    });
  }

  it(`${REVIEW} holds no other package's code`, async () => {
    assert.deepEqual(
      (await sourcesOf(REVIEW)).filter((it) => it.includes('node_modules')),
      [],
    );
  });

  for (const path of scripts.filter((it) => it.includes('-replay.'))) {
    it(`${path} holds neither the game nor the solver`, async () => {
      const sources = await sourcesOf(path);
      assert.ok(sources.includes('replay/index.js'));
      assert.deepEqual(
        sources.filter((it) => /^(element|features|progress|coach|review|solver)\//.test(it)),
        [],
      );
    });

    it(`${path} holds only the texts that the replay uses`, async () => {
      const text = await readText(path);
      const samples = [
        'Play from here',
        'Time is up',
        'Keep going',
        'Auto-play',
        'Autogra',
        'Nowa gra',
      ];
      assert.deepEqual(
        samples.filter((it) => text.includes(it)),
        ['Play from here', 'Time is up'],
      );
    });
  }
});
