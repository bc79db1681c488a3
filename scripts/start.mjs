// Serves the playground on loopback, from demo/ and dist/. A change in src/ or demo/ builds
// again, and reloads the open pages.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { buildPlayground } from './build/playground.mjs';
import { onChanges } from './changes.mjs';
import { runNode } from './run-node.mjs';

const HOST = '127.0.0.1';
const wanted = Number(process.env.PORT || 2048);
if (!Number.isInteger(wanted) || wanted < 0 || wanted > 65535) {
  console.error(`PORT must be a whole number up to 65535, not "${process.env.PORT}".`);
  process.exit(1);
}

/** Every page loads this script, so the line that reloads a page is sent at the end of it. */
const SCRIPT = 'dist/game-2048.min.js';
const RELOADER = '\nnew WebSocket(`ws://${location.host}`).onmessage = () => location.reload();';

async function sendScript(response) {
  const script = await readFile(SCRIPT, 'utf8').catch(() => 'console.warn("No build yet.");');
  response.writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-store' });
  response.end(script + RELOADER);
}

const demo = sirv('demo', { dev: true });
const dist = sirv('dist', { dev: true });

/** The playground loads the built files from dist/, and an example loads them from its own folder. */
function sendBuilt(request, response) {
  const [, path] = /^\/(?:dist|examples)(\/.*)/.exec(request.url) ?? [];
  if (!path) return response.writeHead(404).end();
  // A copy that the playground offers for download must not have the extra line.
  const isForPage = request.headers['sec-fetch-dest'] === 'script';
  if (isForPage && `dist${path}` === SCRIPT) return sendScript(response);
  dist(Object.assign(request, { url: path }), response);
}

let playground = await buildPlayground();

const TYPES = { js: 'text/javascript', css: 'text/css' };

const server = createServer((request, response) => {
  if (Object.hasOwn(playground, request.url.slice(1))) {
    const type = TYPES[request.url.split('.').pop()] ?? 'text/plain';
    response.writeHead(200, {
      'content-type': `${type}; charset=utf-8`,
      'cache-control': 'no-store',
    });
    return response.end(playground[request.url.slice(1)]);
  }
  if (request.url === '/favicon.ico') request.url = '/icon.svg';
  demo(request, response, () => sendBuilt(request, response));
});

try {
  await once(server.listen(wanted, HOST), 'listening');
} catch (error) {
  if (!['EADDRINUSE', 'EACCES'].includes(error.code)) throw error;
  console.log(`Port ${wanted} is not free, so another is used.`);
  await once(server.listen(0, HOST), 'listening');
}

const pages = new WebSocketServer({ server });
const watcher = onChanges(['src', 'demo'], async (changed, signal) => {
  const needsBuild = changed.some((path) => path.startsWith('src/'));
  const build = ['node_modules/rollup/dist/bin/rollup', '--config', '--configPlayground'];
  if (needsBuild && !(await runNode(build, signal))) return;
  playground = await buildPlayground();
  for (const page of pages.clients) page.send('reload');
});
await once(watcher, 'ready');
console.log(`The playground is at http://${HOST}:${server.address().port}/ (Ctrl+C stops it)`);
