// Runs in Node. For tests of whole pages: a server on loopback, and a browser to open them in.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, afterEach, before } from 'node:test';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { chromiumOptions } from '../../scripts/chromium.mjs';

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

/**
 * Starts Chromium for the enclosing suite, and gives a function that opens an address in a tab.
 * A tab's `problems` lists its errors and warnings. The tabs of one test share their storage,
 * and every test starts with none.
 */
export function useBrowser(flags = []) {
  let browser;
  let context;
  before(async () => {
    const options = chromiumOptions();
    browser = await puppeteer.launch({ ...options, args: [...options.args, ...flags] });
  });
  afterEach(async () => {
    await context?.close();
    context = undefined;
  });
  after(() => browser?.close());

  return async function open(address, prepare) {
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
