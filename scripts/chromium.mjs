// Finds Chrome or Chromium, for the tests, the benchmark and the README's picture.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installPackages } from './debian.mjs';

const isRoot = process.getuid?.() === 0;

const INSTALL_COMMANDS = {
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
  linux: 'sudo apt-get install chromium chromium-headless-shell',
};

/** The full path of the first of these programs that is on the PATH. */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findInstalled() {
  const {
    HOME = '',
    PROGRAMFILES,
    'PROGRAMFILES(X86)': PROGRAMFILES_X86,
    LOCALAPPDATA,
  } = process.env;
  const mac = ['/Applications', join(HOME, 'Applications')].flatMap((folder) =>
    ['Google Chrome', 'Chromium'].map((app) => `${folder}/${app}.app/Contents/MacOS/${app}`),
  );
  const windows = [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((folder) =>
      ['Google/Chrome', 'Chromium'].map((app) => join(folder, app, 'Application/chrome.exe')),
    );
  return (
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome') ??
    [...mac, ...windows].find(existsSync)
  );
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    return existsSync(CHROME_PATH)
      ? CHROME_PATH
      : fail(`CHROME_PATH names no file: ${CHROME_PATH}`);
  }
  if (!findInstalled()) installPackages(['chromium', 'chromium-headless-shell']);
  const command = INSTALL_COMMANDS[process.platform] ?? INSTALL_COMMANDS.linux;
  return (
    findInstalled() ??
    fail(`No Chrome or Chromium was found. Set CHROME_PATH, or run:\n  ${command}`)
  );
}

/** Options for Puppeteer's `launch`. */
export function chromiumOptions() {
  return {
    executablePath: findChromium(),
    headless: true,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      // Each new window would start processes for these, which doubles the cost of a short test.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
      // Chromium refuses to start as root with its sandbox on.
      ...(isRoot ? ['--no-sandbox'] : []),
    ],
  };
}

/**
 * The headless shell is Chromium without windows, tabs and menus, and opens a page in half the time.
 * The tests take it if it is installed, unless `CHROME_PATH` or a full run asks for the whole browser.
 */
export function chromiumForTests() {
  const { args, ...whole } = chromiumOptions();
  const { CHROME_PATH, TEST_ALL } = process.env;
  const shell =
    !CHROME_PATH && !TEST_ALL && findOnPath('chromium-headless-shell', 'chrome-headless-shell');
  return {
    ...(shell ? { executablePath: shell, headless: 'shell' } : whole),
    // On a machine with no graphics card, the stand-in for one is slower than drawing without.
    args: [...args, '--disable-gpu'],
  };
}
