// What the exports map promises, checked against the build.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import esbuild from 'esbuild';
import ts from 'typescript';
import { AddOn } from '../../dist/addon/add-on.js';
import { BaseElement } from '../../dist/base/base-element.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const fieldsOfPackage = readJson('package.json');
const { exports, dependencies, customElements: manifestPath } = fieldsOfPackage;
/** One file stands for each pattern. */
const exampleOf = (path) =>
  path
    .replace('chunks/*', 'chunks')
    .replace('*', path.includes('themes') ? 'pond' : path.includes('features') ? 'saves' : 'de');
const require = createRequire(import.meta.url);

/** The packages that a built module imports, however indirectly. */
async function packagesUnder(input) {
  const { metafile } = await esbuild.build({
    entryPoints: [input],
    ...{ bundle: true, packages: 'external', format: 'esm', write: false, metafile: true },
  });
  const [{ imports }] = Object.values(metafile.outputs);
  return [...new Set(imports.map(({ path }) => path.split('/')[0]))];
}

describe('the entries', () => {
  it('point at files that exist', () => {
    const pathsIn = (it) => (typeof it === 'string' ? it : Object.values(it).flatMap(pathsIn));
    const fields = ['main', 'module', 'types', 'typesVersions', 'exports', 'web-types'];
    const targets = fields.flatMap((field) => pathsIn(fieldsOfPackage[field]));
    assert.deepEqual(
      targets.filter((target) => !existsSync(exampleOf(target))),
      [],
    );
  });

  for (const [entry, names] of Object.entries({
    '': ['Game2048'],
    '/core': ['Game2048'],
    '/element': ['Game2048'],
    '/engine': [
      'RecordError',
      'createGame',
      'fromRecord',
      'movesOf',
      'reduce',
      'toRecord',
      'verify',
    ],
    '/solver': ['bestMove', 'rateMoves'],
    '/coach': ['Game2048Coach'],
    '/replay': ['Game2048Replay'],
    '/history': ['Game2048History'],
    '/share': ['Game2048Share'],
    '/sound': ['Game2048Sound'],
    '/locales': ['registerMessages'],
    '/react': [],
    '/svelte': [],
    '/vue': [],
  })) {
    it(`game-2048-element${entry} imports in Node, and exports only what is public`, async () => {
      assert.deepEqual(Object.keys(await import(`game-2048-element${entry}`)), names);
    });

    it(`game-2048-element${entry} is the same module when Node requires it`, async () => {
      const name = `game-2048-element${entry}`;
      assert.equal(require(name), await import(name));
    });

    it(`game-2048-element${entry} has the same exports as CommonJS`, () => {
      const path = join('../..', exports[`.${entry}`].require.default);
      assert.deepEqual(Object.keys(require(path)).sort(), names);
    });
  }

  it('give a bundler the ES modules, even through require', async () => {
    const entries = Object.keys(exports).filter((entry) => exports[entry].require);
    const contents = entries.map((entry) => `require('game-2048-element${entry.slice(1)}');`);
    const { metafile } = await esbuild.build({
      stdin: { contents: contents.map(exampleOf).join(''), resolveDir: '.' },
      bundle: true,
      write: false,
      metafile: true,
    });
    assert.deepEqual(
      metafile.inputs['<stdin>'].imports.map(({ path }) => `./${path}`),
      entries.map((entry) => exampleOf(exports[entry].default)),
    );
  });

  it('need Lit alone, and the engine and the solver not even that', async () => {
    assert.deepEqual(Object.keys(dependencies), ['lit']);
    assert.deepEqual(await packagesUnder(exports['.'].default), ['lit']);
    assert.deepEqual(await packagesUnder(exports['./coach'].default), ['lit']);
    assert.deepEqual(await packagesUnder(exports['./replay'].default), ['lit']);
    assert.deepEqual(await packagesUnder(exports['./engine'].default), []);
    assert.deepEqual(await packagesUnder(exports['./solver'].default), []);
  });
});

describe('the declarations', () => {
  // The build strips whatever is marked `@internal`, which can leave another file naming it.
  it('compile by themselves', () => {
    const files = readdirSync('dist', { recursive: true })
      .filter((path) => path.endsWith('.d.ts') && !path.startsWith('frameworks'))
      .map((path) => join('dist', path));
    const program = ts.createProgram(files, { strict: true, types: [] });
    const problems = files
      .flatMap((path) => program.getSemanticDiagnostics(program.getSourceFile(path)))
      .map((it) => `${it.file.fileName}: ${ts.flattenDiagnosticMessageText(it.messageText, ' ')}`);
    assert.ok(files.length > 0);
    assert.deepEqual(problems, []);
  });
});

describe('the source maps', () => {
  const scripts = readdirSync('dist', { recursive: true })
    .map((path) => join('dist', path))
    .filter((path) => path.endsWith('.js') && !path.endsWith('empty.js'));

  it('carry every source, since src/ is not published', () => {
    assert.ok(scripts.length > 0);
    for (const path of scripts) {
      const [, name] = /\/\/# sourceMappingURL=(\S+)\s*$/.exec(readFileSync(path, 'utf8')) ?? [];
      assert.ok(name, `${path} names no map`);
      const { sources, sourcesContent } = readJson(join(path, '..', name));
      for (const [index, source] of sources.entries()) {
        assert.ok(sourcesContent[index], `${name} lacks ${source}`);
      }
    }
  });

  it('lead back to the TypeScript', () => {
    const { sources, sourcesContent } = readJson('dist/engine/slide.js.map');
    assert.deepEqual(sources, ['../../src/engine/slide.ts']);
    assert.deepEqual(sourcesContent, [readFileSync('src/engine/slide.ts', 'utf8')]);
  });
});

describe('custom-elements.json', () => {
  const namesOf = (items = []) => items.map(({ name }) => name).sort();
  const { modules } = readJson(manifestPath);

  it('has each tag', () => {
    assert.deepEqual(modules.map(({ declarations }) => declarations[0].tagName).sort(), [
      'game-2048',
      'game-2048-coach',
      'game-2048-history',
      'game-2048-replay',
      'game-2048-share',
      'game-2048-sound',
    ]);
  });

  for (const { path, declarations } of modules) {
    const [element] = declarations;
    const load = async () => (await import(`../../${path}`))[element.name];

    it(`lists the attributes that <${element.tagName}> observes, each with its property`, async () => {
      const { observedAttributes } = await load();
      assert.deepEqual(namesOf(element.attributes), observedAttributes.toSorted());
      for (const { name, fieldName } of element.attributes) assert.ok(fieldName, name);
    });

    it(`lists the members that <${element.tagName}> adds to Lit's`, async () => {
      const { prototype } = await load();
      // An add-on has a base class between itself and the one that every element has.
      const classes = [prototype, ...(prototype instanceof AddOn ? [AddOn.prototype] : [])];
      const internal = [
        'focus',
        'blur',
        'servedGame',
        'texts',
        'needGame',
        'linked',
        'gameChanged',
      ];
      const isPublic = (name) => !(name in BaseElement.prototype) && !internal.includes(name);
      assert.deepEqual(
        namesOf(element.members).filter((name) => name !== 'focus'),
        classes.flatMap(Object.getOwnPropertyNames).filter(isPublic).sort(),
      );
    });

    it(`describes everything about <${element.tagName}>`, () => {
      const items = Object.values(element).filter(Array.isArray).flat();
      assert.deepEqual(namesOf(items.filter(({ description }) => !description)), []);
    });
  }
});
