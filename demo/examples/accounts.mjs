// A game that follows its player from one browser to another, through a store of the site's own.
// The server is slow and unreliable on purpose. It has no passwords: a real one would take the
// account from its session, and never from the address.
//
// Put this file beside game-2048.min.js, or leave it in the repository after `npm install`.
// Run `node accounts.mjs`, and open the address that it prints in two browsers. The games are kept
// in accounts.data.json, in the folder that you run it from.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';

const DATA_FILE = process.env.DATA_FILE ?? 'accounts.data.json';
const DELAY_MS = Number(process.env.DELAY_MS ?? 300);
const FAIL_EVERY = Number(process.env.FAIL_EVERY ?? 7);

/** Room for the longest save, and for a few sizes of board in each account. */
const MAX_BYTES = 1_000_000;
const MAX_SAVES = 100;

const scripts = ['game-2048.min.js', '../../dist/game-2048.min.js'];
const SCRIPT = readFileSync(
  scripts.map((path) => new URL(path, import.meta.url)).find(existsSync) ?? scripts[0],
);

const PAGE = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>Accounts</title>
<link rel="icon" href="data:," />
<script src="game-2048.min.js"></script>
<style>
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
  main { max-width: clamp(20rem, 100svh - 18rem, 440px); margin: 1rem auto; }
  h1 { margin: 0; font-size: 1.5rem; }
  p { margin: 0 0 0.75rem; }
  .accounts { display: flex; gap: 8px; }
  button { flex: 1; min-height: 44px; border: 0; border-radius: 10px; cursor: pointer; }
  button { background: #7f8bb040; font: inherit; font-weight: 600; }
  game-2048 { margin-bottom: 0.5rem; }
  [aria-pressed='true'] { background: var(--colour); color: #fff; }
  [value='red'] { --colour: #c0303f; }
  [value='blue'] { --colour: #2458c8; }
</style>
<main>
  <h1>Accounts</h1>
  <p>Play, then go on in another browser. Each account has its own game.</p>
  <p class="accounts">
    <button value="red">Red account</button> <button value="blue">Blue account</button>
  </p>
  <game-2048 keyboard="page"></game-2048>
  <p role="status"></p>
</main>
<script>
  const game = document.querySelector('game-2048');
  const buttons = document.querySelectorAll('button');
  const notice = document.querySelector('[role=status]');

  /** The version of each save that this page has read. The server refuses a write over another. */
  const versions = new Map();
  /** As the page closes, a write can set out before the last one is answered. These order the two. */
  const writer = Math.random();
  let turn = 0;

  async function request(method, name, body) {
    const response = await fetch('saves/' + encodeURIComponent(name), {
      method,
      body,
      headers: { 'if-match': versions.get(name) ?? '', 'x-writer': writer, 'x-turn': ++turn },
      // This lets the last move arrive after the tab has closed. Browsers allow it up to 64 kB.
      keepalive: (body?.length ?? 0) < 30_000,
    }).catch(() => Response.error());
    // The game tries again by itself, so the page only has to say what is going on.
    notice.textContent = response.ok ? '' : 'No answer from the server yet. You can play on.';
    // Only an answer may mean "no save". A failure must reject, or the save would be written over.
    if (!response.ok) throw new Error('The server answered ' + response.status);
    const text = await response.text();
    versions.set(name, response.headers.get('etag'));
    return text || null;
  }

  game.storage = {
    getItem: (name) => request('GET', name),
    setItem: (name, text) => request('PUT', name, text),
    removeItem: (name) => request('DELETE', name),
  };

  function signIn(account) {
    game.storageKey = account;
    // A reload comes back to this account.
    history.replaceState(account, '');
    for (const button of buttons) button.ariaPressed = button.value === account;
  }

  for (const button of buttons) button.addEventListener('click', () => signIn(button.value));
  signIn(history.state ?? 'red');
</script>
</html>`;

/** By name, which includes the storage key, and so the account. */
const saves = new Map(existsSync(DATA_FILE) ? JSON.parse(readFileSync(DATA_FILE, 'utf8')) : []);
let requests = 0;

const etagOf = (name) => `"${saves.get(name)?.version ?? 0}"`;

/** Renaming is one step, so a crash never leaves half a file. A real site would use a database. */
function writeSaves() {
  writeFileSync(`${DATA_FILE}.new`, JSON.stringify([...saves]));
  renameSync(`${DATA_FILE}.new`, DATA_FILE);
}

/** Gives the status and the body of the answer. */
async function useSave(request, name) {
  if (!['GET', 'PUT', 'DELETE'].includes(request.method)) return [405];
  if (Number(request.headers['content-length'] ?? 0) > MAX_BYTES) return [413];
  if (request.headers['transfer-encoding']) return [411];
  const body = await text(request);
  await delay(DELAY_MS);
  if (++requests % FAIL_EVERY === 0) return [503];

  if (request.method === 'GET') return [200, saves.get(name)?.body];
  // Another browser has written since this one read. The game will read again, and keep both.
  const { 'if-match': read, 'x-writer': writer, 'x-turn': turn } = request.headers;
  const last = saves.get(name);
  const followsOwnWrite = last && last.writer === writer && Number(turn) > Number(last.turn);
  if (read !== etagOf(name) && !followsOwnWrite) return [412];

  if (request.method === 'DELETE') saves.delete(name);
  else if (!last && saves.size >= MAX_SAVES) return [507];
  else saves.set(name, { body, version: randomUUID(), writer, turn });
  writeSaves();
  return [204];
}

const server = createServer(async (request, response) => {
  const send = (status, type, body, headers) =>
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, ...headers }).end(body);

  if (request.url === '/') return send(200, 'text/html', PAGE);
  if (request.url === '/game-2048.min.js') return send(200, 'text/javascript', SCRIPT);
  if (!request.url.startsWith('/saves/')) return send(404, 'text/plain');
  const [status, body] = await useSave(request, request.url).catch((error) => {
    console.error(error);
    return [500];
  });
  send(status, 'text/plain', body, { etag: etagOf(request.url), 'cache-control': 'no-store' });
});

server.listen(Number(process.env.PORT ?? 2050), '127.0.0.1', () => {
  console.log(`The accounts example is at http://127.0.0.1:${server.address().port}/`);
});
