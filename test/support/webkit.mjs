// A launcher for @web/test-runner that runs one test file at a time in WebKitGTK.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findOnPath } from '../../scripts/chromium.mjs';
import { createPage } from './webdriver/page.mjs';
import { startSession } from './webdriver/session.mjs';

const [WIDTH, HEIGHT] = [3200, 2400];

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startWebKit() {
  if (!findOnPath('WebKitWebDriver') || !findOnPath('Xvfb')) {
    throw new Error('No WebKit was found. Run:\n  sudo apt-get install webkit2gtk-driver xvfb');
  }
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${WIDTH}x${HEIGHT}x24`], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.once('exit', () => screen.kill());
  const [display] = await once(screen.stdout, 'data');
  const env = { DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: 'x11' };
  // The stand-in for a graphics card takes two fifths of the work, so only a full run draws with it.
  if (!process.env.TEST_ALL) env.WEBKIT_DISABLE_COMPOSITING_MODE = '1';
  const { send, close } = await startSession('WebKitWebDriver', { env });
  // With no window manager, the focus goes to the window under the idle pointer, in mid-screen.
  await send('POST', '/window/rect', { x: WIDTH / 2 - 1, y: HEIGHT / 2 - 1 });
  return { send, close: () => close().finally(() => screen.kill()) };
}

export function webkitLauncher() {
  let webkit;
  let page;
  let active;

  return {
    name: 'WebKit',
    // The stock commands then drive `getPage()`, which can hold keys down and size the viewport.
    type: 'puppeteer',
    concurrency: 1,
    getPage: () => page,
    isActive: (id) => active?.id === id,
    getBrowserUrl: () => active?.url,

    async startSession(id, url) {
      active = { id, url };
      webkit ??= await startWebKit();
      page = createPage(webkit.send);
      await page.setViewport({ width: 800, height: 600 });
      await page.goto(url);
    },

    async stopSession() {
      await page?.mouse.reset();
      await page?.goto('about:blank');
      active = undefined;
      return {};
    },

    stop: async () => webkit?.close(),
  };
}
