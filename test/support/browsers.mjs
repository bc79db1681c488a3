// Runs in Node. The browsers that the suite runs in, chosen by `TEST_BROWSER`.
import { chromeLauncher } from '@web/test-runner';
import { chromiumOptions, findOnPath } from '../../scripts/chromium.mjs';
import { webkitLauncher } from './webkit/launcher.mjs';

function chromiumLauncher() {
  const launcher = chromeLauncher({ launchOptions: chromiumOptions() });
  const initialize = launcher.initialize.bind(launcher);
  // Coverage counts a script only if its address has this host name, and an address is lower case.
  launcher.initialize = (config, files) =>
    initialize({ ...config, hostname: config.hostname.toLowerCase() }, files);
  return launcher;
}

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
  chromium: chromiumLauncher,
  firefox: firefoxLauncher,
  webkit: webkitLauncher,
};

export function launcherFor(name) {
  if (Object.hasOwn(LAUNCHERS, name)) return LAUNCHERS[name]();
  throw new Error(`TEST_BROWSER must be chromium, firefox or webkit, not ${name}`);
}
