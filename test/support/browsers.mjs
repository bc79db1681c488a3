// Runs in Node. The browsers that the suite runs in, chosen by `TEST_BROWSER`.
import { chromeLauncher } from '@web/test-runner';
import { chromiumForTests, findOnPath } from '../../scripts/chromium.mjs';
import { webkitLauncher } from './webkit.mjs';

function chromiumLauncher() {
  const launcher = chromeLauncher({ launchOptions: chromiumForTests() });
  const initialize = launcher.initialize.bind(launcher);
  // Coverage counts a script only if its address has this host name, and an address is lower case.
  launcher.initialize = (config, files) =>
    initialize({ ...config, hostname: config.hostname.toLowerCase() }, files);
  // Each file gets a new tab. After two fingers and then a navigation, a tab's touches reach no page.
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    await launcher.inactivePages.pop().puppeteerPage.close();
    return result;
  };
  return launcher;
}

export function findFirefox() {
  const path = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');
  if (!path) {
    throw new Error(
      'No Firefox was found. Set FIREFOX_PATH, or run:\n  sudo apt-get install firefox-esr',
    );
  }
  return path;
}

function firefoxLauncher() {
  // A finger that stays down for 300 ms is no tap to Firefox. On a busy machine, the driver can
  // take that long to lift it.
  const extraPrefsFirefox = { 'apz.max_tap_time': 60_000 };
  const launchOptions = { browser: 'firefox', executablePath: findFirefox(), extraPrefsFirefox };
  const launcher = chromeLauncher({ launchOptions });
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
