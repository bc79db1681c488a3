// Runs in Node. The oldest Firefox that package.json's browserslist names, from conda-forge.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findOnPath } from '../../scripts/chromium.mjs';
import { temporaryFolder } from '../support/clean-up.mjs';
import { createPage } from '../support/webdriver/page.mjs';
import { startSession } from '../support/webdriver/session.mjs';

export const VERSION = 110;

const FOLDER = resolve(`node_modules/.cache/firefox-${VERSION}`);
const DRIVER = join(FOLDER, 'bin/geckodriver');

function install() {
  if (!findOnPath('micromamba')) {
    throw new Error(`Firefox ${VERSION} is installed with micromamba, which is not on the PATH.`);
  }
  // A newer geckodriver refuses a Firefox this old.
  const packages = [`firefox=${VERSION}`, 'geckodriver=0.33'];
  execFileSync('micromamba', ['create', '-qy', '-p', FOLDER, '-c', 'conda-forge', ...packages]);
}

/** Gives the browser's one `page`, the folder of its `downloads`, and `close`. */
export async function startOldestFirefox() {
  if (!existsSync(DRIVER)) install();
  const downloads = temporaryFolder();
  const prefs = { 'browser.download.folderList': 2, 'browser.download.dir': downloads };
  const options = { binary: join(FOLDER, 'bin/FirefoxApp/firefox'), args: ['-headless'], prefs };
  const capabilities = { alwaysMatch: { 'moz:firefoxOptions': options } };
  const { send, close } = await startSession(DRIVER, { capabilities });
  return { page: createPage(send), downloads, close };
}
