// Serves the playground on loopback, straight from demo/ and dist/, so an edit shows on reload.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const HOST = '127.0.0.1';
const wanted = Number(process.env.PORT || 2048);
if (!Number.isInteger(wanted) || wanted < 0 || wanted > 65535) {
  console.error(`PORT must be a whole number up to 65535, not "${process.env.PORT}".`);
  process.exit(1);
}

const demo = sirv('demo', { dev: true });
const dist = sirv('dist', { dev: true });
const server = createServer((request, response) => {
  if (request.url === '/favicon.ico') request.url = '/icon.svg';
  if (!request.url.startsWith('/dist/')) return demo(request, response);
  request.url = request.url.slice('/dist'.length);
  dist(request, response);
});

try {
  await once(server.listen(wanted, HOST), 'listening');
} catch (error) {
  if (!['EADDRINUSE', 'EACCES'].includes(error.code)) throw error;
  console.log(`Port ${wanted} is not free, so another is used.`);
  await once(server.listen(0, HOST), 'listening');
}
console.log(`The playground is at http://${HOST}:${server.address().port}/ (Ctrl+C stops it)`);
