// What the tests of the demo share. They open the static site from a sub-path, as a host would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { temporaryFolder } from '../support/clean-up.mjs';
import { serve, useBrowser } from '../support/site.mjs';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

let siteFolder;

/** Builds the static site, once for each process. It is in `sub/path` of the folder that this gives. */
export function buildSite() {
  if (!siteFolder) {
    siteFolder = temporaryFolder();
    execFileSync(process.execPath, ['scripts/site.mjs', join(siteFolder, 'sub/path')]);
  }
  return siteFolder;
}

/** Gives a function that opens a page of the site. A request that leaves the site is a problem. */
export function useSite(options) {
  const open = useBrowser(options);
  let server;
  before(async () => (server = await serve(buildSite())));
  after(() => server?.close());

  return function visit(path, prepare) {
    const base = `${server.origin}/sub/path/`;
    return open(new URL(path, base).href, async (page) => {
      await page.setViewport({ width: 1280, height: 1000 });
      page.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(base) && !/^(blob|data):|favicon.ico$/.test(url))
          page.problems.push(url);
      });
      await prepare?.(page);
    });
  };
}

/** Runs a server's script until `stop`, and gives the address that it prints. */
export async function launch(script, env, cwd) {
  const child = spawn(process.execPath, [script], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit');
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address) return { address, stop: () => (child.kill(), exit) };
  }
  throw new Error(`${script} printed no address`);
}

export const gameOf = (page, selector = 'game-2048') => page.$eval(selector, ({ game }) => game);

export const textOf = (page, selector) =>
  page.$eval(selector, ({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

export function untilText(page, selector, text) {
  const has = (selector, text) => document.querySelector(selector).textContent.includes(text);
  return page.waitForFunction(has, {}, selector, text);
}

export async function press(page, directions) {
  for (const direction of directions) await page.keyboard.press(KEYS[direction]);
}

export const clickButton = (page, name) => page.click(`::-p-aria([name="${name}"][role="button"])`);

export const titleOf = (page) => textOf(page, 'game-2048 >>> [part=title]');

/** A panel takes no press until it has been on screen for long enough to be read. */
export async function untilReadable(page) {
  const panel = await page.waitForSelector('game-2048 >>> [part=panel]');
  await panel.evaluate((panel) =>
    Promise.all([
      ...panel.getAnimations().map(({ finished }) => finished),
      new Promise((resolve) => setTimeout(resolve, 300)),
    ]),
  );
}

/** No axe violation, and nothing in the console. */
export async function assertClean(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    const animationsIn = (root) => [
      ...root.getAnimations(),
      ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
        shadowRoot ? animationsIn(shadowRoot) : [],
      ),
    ];
    await Promise.allSettled(animationsIn(document).map(({ finished }) => finished));
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  });
  assert.deepEqual([...violations, ...page.problems], []);
}

export const prefer = (scheme) => (page) =>
  page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
