// Runs in Node. The browsers that the suite runs in, chosen by `TEST_BROWSER`.
import { chromeLauncher } from '@web/test-runner';
import { chromiumOptions, findOnPath } from '../../scripts/chromium.mjs';
import { webkitLauncher } from './webkit/launcher.mjs';

function firefoxLauncher() {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');
  if (!executablePath) {
    throw new Error(
      'No Firefox was found. Set FIREFOX_PATH, or run:\n  sudo apt-get install firefox-esr',
    );
  }
  const launcher = chromeLauncher({ launchOptions: { browser: 'firefox', executablePath } });
  return Object.assign(launcher, { name: 'Firefox' });
}

const LAUNCHERS = {
  chromium: () => chromeLauncher({ launchOptions: chromiumOptions() }),
  firefox: firefoxLauncher,
  webkit: webkitLauncher,
};

export function launcherFor(name) {
  if (Object.hasOwn(LAUNCHERS, name)) return LAUNCHERS[name]();
  throw new Error(`TEST_BROWSER must be chromium, firefox or webkit, not ${name}`);
}
