// Runs in Node. For tests of whole pages: a server on loopback, and a browser to open them in.
import { once } from 'node:events';
import { createServer } from 'node:http';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { chromiumForTests, chromiumOptions } from '../../scripts/chromium.mjs';
import { newFolder, removeAtExit } from './clean-up.mjs';

/**
 * Serves a folder. `pages` adds documents by path, as HTML or as `{ body, headers }`.
 * Gives the origin, and a function that stops the server.
 */
export async function serve(folder, pages = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const path = request.url.split('?')[0];
    if (path === '/favicon.ico') return response.writeHead(204).end();
    if (!Object.hasOwn(pages, path)) return files(request, response);
    const { body = pages[path], headers } = pages[path];
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Each process starts a browser once, and all its test files use that. */
const browsers = new Map();

/** Debian starts the browser from a shell script, so the whole process group has to end. */
function endGroup(pid) {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

async function launch(options) {
  const userDataDir = newFolder();
  const browser = await puppeteer.launch({ ...options, userDataDir });
  // At exit, Puppeteer can miss one of several browsers. End it here, before its folder goes.
  process.once('exit', () => endGroup(browser.process().pid));
  removeAtExit(userDataDir);
  return browser;
}

function browserWith(options) {
  const key = JSON.stringify(options);
  if (!browsers.has(key)) browsers.set(key, launch(options));
  return browsers.get(key);
}

/**
 * Gives a function that opens an address in a tab of Chromium, for the enclosing suite. A tab's
 * `problems` lists its errors and warnings. The tabs of one test share their storage, and every
 * test starts with none. `needsWindow` is for tests of what the headless shell lacks, such as a
 * tab in the background.
 */
export function useBrowser({ flags = [], needsWindow = false } = {}) {
  let context;
  afterEach(async () => {
    await context?.close();
    context = undefined;
  });

  return async function open(address, prepare) {
    const options = needsWindow ? chromiumOptions() : chromiumForTests();
    const browser = await browserWith({ ...options, args: [...options.args, ...flags] });
    context ??= await browser.createBrowserContext();
    const page = await context.newPage();
    page.problems = [];
    page.on('pageerror', (error) => page.problems.push(error.message));
    page.on('console', (message) => {
      if (['error', 'warn'].includes(message.type())) page.problems.push(message.text());
    });
    await prepare?.(page);
    await page.goto(address);
    return page;
  };
}
