// A launcher for @web/test-runner that runs one test file at a time in WebKitGTK.
import { startWebKit } from './driver.mjs';
import { createPage } from './page.mjs';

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
