// Opens a page in a browser's own window, with a new profile and no remote control.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumOptions } from '../../scripts/chromium.mjs';
import { findFirefox } from '../support/browsers.mjs';

/** No welcome page or notice takes the focus, and the browser calls no server of its own. */
const FIREFOX_PREFERENCES = {
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'termsofuse.bypassNotification': true,
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

function openChromium(desktop, address) {
  const { executablePath, args } = chromiumOptions();
  desktop.env.ACCESSIBILITY_ENABLED = '1';
  desktop.start(
    executablePath,
    ...args,
    `--user-data-dir=${join(desktop.home, 'chromium')}`,
    '--force-renderer-accessibility',
    '--no-first-run',
    '--disable-gpu',
    '--disable-dev-shm-usage',
    // This hides the warning about --no-sandbox, which Orca would read out.
    '--test-type',
    address,
  );
}

function openFirefox(desktop, address) {
  const profile = join(desktop.home, 'firefox');
  const lines = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  mkdirSync(profile);
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  desktop.env.GNOME_ACCESSIBILITY = '1';
  desktop.start(findFirefox(), '--no-remote', '--profile', profile, address);
}

export const BROWSERS = { Chromium: openChromium, Firefox: openFirefox };
