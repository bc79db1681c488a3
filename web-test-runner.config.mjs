import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { chromiumOptions } from './scripts/chromium.mjs';
import { commandsPlugin } from './test/support/commands.mjs';

export default {
  files: 'test/**/*.test.js',
  // Spelled in lower case, the runner would listen on every interface and not on loopback alone.
  hostname: 'LOCALHOST',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Animations and focus only work in the tab at the front.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: chromiumOptions() })],
  plugins: [esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }), commandsPlugin],
  testFramework: { config: { timeout: 30_000 } },
};
