// Every name of every release is still there. Add a release to the golden file; never edit one.
// The manifest only says what is declared, so released.page.test.js looks for the same on a page.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { readJson } from '../support/files.js';

const releases = await readJson('test/package/golden/surface.json');
const { exports } = await readJson('package.json');
const declared = (await readJson('custom-elements.json')).modules.flatMap(
  ({ declarations }) => declarations,
);

const assertKept = (released, present) =>
  assert.deepEqual(
    released.filter((name) => !present.includes(name)),
    [],
  );

/** The names that a declaration file exports. */
function typesOf(path) {
  const options = { noLib: true, types: [], module: ts.ModuleKind.Preserve };
  const program = ts.createProgram([resolve(path)], options);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(resolve(path)));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

for (const { release, entries, languages = [], themes = [], elements } of releases) {
  describe(`release ${release}`, () => {
    for (const [entry, { values, types }] of Object.entries(entries)) {
      it(`still has the entry ${entry}, with its exports`, async () => {
        assert.ok(exports[entry]);
        if (!exports[entry].types) return;
        assertKept(values, Object.keys(await import(`game-2048-element${entry.slice(1)}`)));
        assertKept([...values, ...types], typesOf(exports[entry].types));
      });
    }

    const files = [
      ...languages.flatMap((tag) => [`locales/${tag}`, `dist/locales/${tag}.js`]),
      ...themes.flatMap((name) => [`themes/${name}.css`, `dist/themes/${name}.css`]),
    ];
    if (files.length) {
      it('still has its languages and themes', () => {
        const exists = (path) =>
          existsSync(new URL(import.meta.resolve(`game-2048-element/${path}`)));
        assertKept(files, files.filter(exists));
      });
    }

    for (const [tag, lists] of Object.entries(elements)) {
      for (const [list, names] of Object.entries(lists).filter(([, names]) => names.length)) {
        it(`still declares the ${list} of <${tag}>`, () => {
          const element = declared.find(({ tagName }) => tagName === tag);
          assertKept(
            names,
            element[list].map(({ name }) => name),
          );
        });
      }
    }
  });
}
