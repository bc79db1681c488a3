// The package as a user gets it: installed into a project outside the checkout.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '../support/clean-up.mjs';
import { describeInFullRun, isFullRun, itInFullRun } from '../support/level.js';
import { serve, useBrowser } from '../support/site.mjs';
import { script } from './bundle.mjs';
import { assertPlays } from './play.mjs';
import { buildApp, install, pack, run } from './project.mjs';
import { assertReplays, replayTag, untilReviewed } from './replay.mjs';

const INSTALLED = 'node_modules/game-2048-element';
const TAGS = '<game-2048></game-2048>';
const BARE_IMPORTS = "import 'game-2048-element'; import 'game-2048-element/coach';";
const NODE10 = '--module commonjs --moduleResolution node10 --ignoreDeprecations 6.0';

// German stands for every language, and the clock for every feature.
const { exports } = JSON.parse(
  readFileSync('package.json', 'utf8')
    .replace(/(locales|languages)\/\*/g, '$1/de')
    .replaceAll('features/*', 'features/clock'),
);
const entries = Object.keys(exports).filter((entry) => exports[entry].types);

/** A repository of the sources as they are now, committed or not, with nothing built. */
function gitUrl() {
  const folder = temporaryFolder();
  const filter = (path) => !['.git', 'node_modules'].includes(basename(path));
  cpSync('.', folder, { recursive: true, filter });
  run('git init --quiet && git add --all', folder);
  run('git -c user.name=test -c user.email=test@example.invalid commit --quiet -m Test', folder);
  return `git+${pathToFileURL(folder)}`;
}

/** The paths that a page's links and pictures name, outside its blocks of code. */
function filesLinkedFrom(page) {
  const text = readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');
  const links = text.matchAll(/(?:\]\(|^<img src=")(?!https?:)([^)"#]+)/gm);
  return Array.from(links, ([, path]) => join(page, '..', path));
}

const archive = pack();
const SOURCES = { 'npm pack': () => archive, ...(isFullRun && { git: gitUrl }) };

describeInFullRun('the archive', () => {
  it('passes publint', () => {
    run(`npx --no -- publint run --strict "${archive}"`);
  });

  it('passes are-the-types-wrong, in every mode of resolution', () => {
    run(`npx --no -- attw "${archive}" --profile strict --entrypoints ${entries.join(' ')}`);
  });
});

for (const [origin, getSource] of Object.entries(SOURCES)) {
  describe(`installed from ${origin}`, () => {
    const open = useBrowser();
    const folder = temporaryFolder({ 'package.json': '{ "type": "module" }' });
    let site;

    before(async () => {
      install(getSource(), folder);
      site = await serve(folder, {
        '/app.js': script(await buildApp(BARE_IMPORTS, folder)),
        '/': `<script type="module" src="/app.js"></script>${TAGS}`,
        '/replay.js': script(await buildApp("import 'game-2048-element/replay';", folder)),
        '/replay': `<script type="module" src="/replay.js"></script>${replayTag('review')}`,
      });
    });
    after(() => site?.close());

    it('holds the build, the manual and what that links to, and no more', () => {
      const root = join(folder, INSTALLED);
      const files = readdirSync(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name));
      const linked = files.filter((file) => file.endsWith('.md')).flatMap(filesLinkedFrom);
      assert.ok(linked.includes(join(root, 'docs/picture.png')));
      assert.deepEqual(
        linked.filter((path) => !existsSync(path)),
        [],
      );
      const build = ['dist', 'custom-elements.json', 'package.json', 'LICENSE'];
      const wanted = [...build.map((name) => join(root, name)), ...linked];
      assert.deepEqual(
        files.filter((file) => !wanted.some((path) => file.startsWith(path))),
        [],
      );
    });

    it('plays from its script, on a page opened from disk', async () => {
      const path = join(folder, 'index.html');
      writeFileSync(path, `<script src="${INSTALLED}/dist/game-2048.min.js"></script>${TAGS}`);
      const page = await open(pathToFileURL(path).href);
      await assertPlays(page);
      assert.deepEqual(page.problems, []);
    });

    it('plays from bare imports in a minified production build', async () => {
      const page = await open(site.origin);
      await assertPlays(page);
      assert.ok(await page.evaluate(() => !!customElements.get('game-2048-coach')));
      assert.deepEqual(page.problems, []);
    });

    it('replays and reviews a game from one bare import', async () => {
      const page = await open(`${site.origin}/replay`);
      await untilReviewed(page);
      await assertReplays(page);
      assert.deepEqual(page.problems, []);
    });

    it('adds nothing to a bundle for an entry that goes unused', async () => {
      const imports = ['element', 'engine', 'solver', 'locales'].map(
        (it) => `import 'game-2048-element/${it}';`,
      );
      const code = await buildApp(`${imports.join('')} alert();`, folder);
      assert.equal(code.trim(), 'alert();');
    });

    it('imports every entry in plain Node, quietly', () => {
      const imports = entries.map((entry) => `import 'game-2048-element${entry.slice(1)}';`);
      writeFileSync(join(folder, 'all.js'), `${imports.join('\n')}\nconsole.log('imported');`);
      assert.equal(run('node all.js 2>&1', folder).trim(), 'imported');
    });

    itInFullRun('has declarations that a strict project compiles against', () => {
      cpSync('test/package/consumer', folder, { recursive: true });
      const compile = (project, options = '') =>
        run(`npx --no -- tsc --project "${join(folder, project)}" ${options}`);
      compile('tsconfig.json');
      compile('tsconfig.json', '--module preserve --moduleResolution bundler');
      compile('tsconfig.server.json');
      compile('tsconfig.json', NODE10);
    });
  });
}

describeInFullRun('installed in a CommonJS project', () => {
  const folder = temporaryFolder({ 'package.json': '{}' });
  const tsc = (options) => run(`npx --no -- tsc --project "${folder}" ${options}`);

  before(() => {
    install(archive, folder);
    cpSync('test/package/consumer', folder, { recursive: true });
  });

  it('has declarations that a strict project compiles against', () => {
    tsc('--module nodenext');
    // Before `nodenext`, TypeScript objects to a CommonJS declaration that names an ES module.
    tsc('--module node16 --skipLibCheck');
  });

  it('has the declarations of every entry under node10', () => {
    const imports = entries.map((entry) => `import 'game-2048-element${entry.slice(1)}';`);
    writeFileSync(join(folder, 'page.ts'), imports.join('\n'));
    // The frameworks, which their entries' declarations name, are not installed.
    const files = tsc(`${NODE10} --skipLibCheck --listFiles`);
    for (const entry of entries) {
      assert.ok(files.includes(`${INSTALLED}/${exports[entry].types.slice(2)}`), entry);
    }
  });
});
