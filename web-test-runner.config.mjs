import { esbuildPlugin } from '@web/dev-server-esbuild';
import { launcherFor } from './test/support/browsers.mjs';
import { bundledTests } from './test/support/bundled-tests.mjs';
import { commandsPlugin } from './test/support/commands.mjs';
import { freePort } from './test/support/free-port.mjs';

const { TEST_BROWSER, TEST_ALL, MODEL_RUNS } = process.env;

export default {
  files: ['test/**/*.{unit,browser}.test.js', '!**/node_modules/**'],
  // Spelled in lower case, the runner would listen on every interface and not on loopback alone.
  hostname: 'LOCALHOST',
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Animations and focus only work in the tab at the front.
  concurrency: 1,
  browsers: [launcherFor(TEST_BROWSER || 'chromium')],
  plugins: [
    // Coverage is counted for each module that the browser loads.
    ...(process.argv.includes('--coverage') ? [] : [bundledTests]),
    esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }),
    commandsPlugin,
  ],
  testRunnerHtml: (framework) => `<!doctype html>
    <head>
      <script>var testEnv = ${JSON.stringify({ TEST_ALL, MODEL_RUNS })}</script>
      <script type="module" src="${framework}"></script>
    </head>
    <body></body>`,
  coverageConfig: { include: ['**/src/**'], reporters: ['text', 'html'] },
  // Generous, since they only matter on a busy machine or when something hangs.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 90_000 } },
};
