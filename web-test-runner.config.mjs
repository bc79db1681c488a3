import { esbuildPlugin } from '@web/dev-server-esbuild';
import { launcherFor } from './test/support/browsers.mjs';
import { commandsPlugin } from './test/support/commands.mjs';

export default {
  files: ['test/**/*.{unit,browser}.test.js', '!**/node_modules/**'],
  // Spelled in lower case, the runner would listen on every interface and not on loopback alone.
  hostname: 'LOCALHOST',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Animations and focus only work in the tab at the front.
  concurrency: 1,
  browsers: [launcherFor(process.env.TEST_BROWSER || 'chromium')],
  plugins: [esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }), commandsPlugin],
  coverageConfig: { include: ['**/src/**'], reporters: ['text', 'html'] },
  // Generous, since they only matter on a busy machine or when something hangs.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 90_000 } },
};
