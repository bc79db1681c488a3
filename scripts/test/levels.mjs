// What each level of checks runs. CONTRIBUTING.md says when to use which.
import { allTests, inBrowser, inNode, inNodeInTurn, inNodeOnSource, ofKinds } from './kinds.mjs';

/** What can differ between engines: input, focus, layout, animation, storage, and what a seed deals. */
export const ENGINE_TESTS = [
  ...['test/support/', 'test/input/', 'test/coach/input', 'test/replay/stepping'],
  ...['test/element/controls', 'test/element/panels', 'test/base/hosting', 'test/coach/refusal'],
  ...['test/view/layout', 'test/view/screens', 'test/view/panel', 'test/view/tiles'],
  ...[
    'test/view/pictures',
    'test/replay/layout',
    'test/addon/',
    'test/publishing/',
    'test/share/share',
    'test/history/view',
  ],
  ...['test/view/animation', 'test/view/drawing', 'test/playground/'],
  ...['test/storage/golden', 'test/storage/keys', 'test/storage/trouble', 'test/engine/golden'],
];

const DEMO_TESTS = ['test/playground/', 'test/examples/', 'test/publishing/snippets'];

/** Debian's packages. The tests of layout measure text in these fonts. */
const FONTS = ['fonts-dejavu-core', 'fonts-liberation', 'fonts-noto-cjk'];
const FIREFOX = ['firefox-esr'];
const WEBKIT = ['webkit2gtk-driver', 'xvfb'];
/** Firefox 110 needs the libraries of the current one, and one more. */
const PROJECTS = ['git', ...FIREFOX, 'libdbus-glib-1-2'];
const WORDPRESS = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'php-cli',
  'mariadb-server-core',
];
const ORCA = ['orca', 'at-spi2-core', 'dbus-daemon', 'dbus-bin', 'xdotool', 'xvfb', 'procps'];

const isIn = (starts) => (path) => starts.some((start) => path.startsWith(start));
const isNotIn = (starts) => (path) => !isIn(starts)(path);

/**
 * Gives the level's phases, which run one after another. A phase is a list of lanes, which run side
 * by side, and a lane is a list of stages. A stage has a `command`, or `args` for `node`.
 */
export function stagesOf(level, words) {
  const files = allTests(words);
  const isWhole = words.length === 0;
  const tests = (name, chosen, argsFor, more) =>
    chosen.length > 0 && { name, args: argsFor(chosen), ...more };
  const ofBuild = (name, chosen, packages, argsFor = inNode) =>
    tests(name, chosen, argsFor, { usesBuild: true, packages });
  const inEngine = (name, chosen, packages) =>
    tests(name, chosen, inBrowser, {
      env: { TEST_BROWSER: name.toLowerCase() },
      packages: [...packages, ...FONTS],
    });

  const built = ofKinds(files, 'dist', 'page');
  const projects = ofKinds(files, 'project');
  const forEngines = ofKinds(files, 'unit', 'browser');
  const differing = forEngines.filter(isIn(ENGINE_TESTS));

  const lint = isWhole && { name: 'lint', command: 'npm run lint' };
  const size = isWhole && { name: 'size', command: 'npm run size', usesBuild: true };
  const build = { name: 'build', command: 'npm run build' };
  const source = tests('source', ofKinds(files, 'unit', 'node'), inNodeOnSource);
  // A browser runs one file at a time, and often waits for a frame, so two of them share the files.
  const chromium = [1, 2].map((half) => {
    const chosen = ofKinds(files, 'browser').filter((_, at) => at % 2 === half - 1);
    return [tests(`Chromium ${half}`, chosen, inBrowser, { packages: FONTS })];
  });
  const firefox = (chosen) => inEngine('Firefox', chosen, FIREFOX);
  const webkit = (chosen) => inEngine('WebKit', chosen, WEBKIT);

  const phases = {
    quick: [
      [
        ...chromium,
        [
          source,
          built.length > 0 && build,
          ofBuild('pages', isWhole ? built.filter(isNotIn(DEMO_TESTS)) : built),
        ],
      ],
    ],
    // It follows `npm test`, and uses the build that that made.
    ci: [
      [
        [firefox(differing)],
        [webkit(differing), ofBuild('package', projects.filter(isIn(['test/package/installed'])))],
        [lint, size, ofBuild('demo', built.filter(isIn(DEMO_TESTS)))],
      ],
    ],
    all: [
      [
        ...chromium,
        [lint, source, built.length + projects.length > 0 && build, size, ofBuild('pages', built)],
      ],
      [[firefox(forEngines)], [webkit(forEngines)]],
      [
        [
          ofBuild('projects', projects.filter(isNotIn(['test/orca/'])), [
            ...PROJECTS,
            ...WORDPRESS,
          ]),
        ],
      ],
      // Orca's tests wait for speech in real time, so they have the machine to themselves.
      [
        [
          ofBuild(
            'Orca',
            projects.filter(isIn(['test/orca/'])),
            [...ORCA, ...FIREFOX],
            inNodeInTurn,
          ),
        ],
      ],
    ],
  };
  return phases[level].map((lanes) => lanes.map((stages) => stages.filter(Boolean)));
}
