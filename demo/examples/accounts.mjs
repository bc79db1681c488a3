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
  /* A phone on its side has room for the game only beside the text. */
  @media (orientation: landscape) and (height < 32rem) {
    main { display: grid; grid-template: repeat(3, auto) 1fr / 12rem 1fr; column-gap: 1rem; }
    main { max-width: 52rem; margin: 0 auto; }
    .accounts { flex-direction: column; }
    game-2048 { grid-area: 1 / 2 / -1; width: 100%; height: calc(100svh - 1rem); margin: 0; }
  }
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

  /** A store on the server. Until the server has a write, localStorage keeps it too. */
  function serverStorage() {
    // By name: the server's last text and version, and the unsent text that the game has.
    const saves = {};
    // As the page closes, a write can overtake the one before. These let the server order the two.
    const writer = Math.random();
    let turn = 0;
    let isLeaving = false;

    // A page that is closing cannot wait for a read, so the last answer has to do.
    for (const type of ['pagehide', 'pageshow', 'visibilitychange']) {
      addEventListener(type, () => {
        isLeaving = type === 'pagehide' || (type !== 'pageshow' && document.hidden);
        if (isLeaving) for (const save of Object.values(saves)) save.stopWaiting?.();
      });
    }

    // A failure must reject. If it gave "no save", the game would start afresh.
    async function request(url, options) {
      const response = await fetch(url, options);
      if (!response.ok) throw new Error('The server answered ' + response.status);
      return response.json();
    }

    function withLocal(action) {
      try {
        return action(localStorage);
      } catch {
        return null; // It is blocked or full. The server still gets its writes.
      }
    }

    const unsentOf = (name) => withLocal((local) => local.getItem('unsent ' + name));
    const urlOf = (name) => '/saves/' + encodeURIComponent(name);

    const download = (name, save) =>
      new Promise((resolve, reject) => {
        save.stopWaiting = () => resolve(save);
        if (isLeaving) return resolve(save);
        // The game waits 10 s for a read. This gives up first, so that the game misses no answer.
        request(urlOf(name), { signal: AbortSignal.timeout(9000) }).then(resolve, reject);
      });

    async function getItem(name) {
      const save = (saves[name] ??= {});
      const { text, version } = save.next ?? (await download(name, save));
      const unsent = unsentOf(name);
      if (unsent && unsent !== save.unsent && !save.next) {
        // Another page left moves. The game reads these, and the event makes it read the server's too.
        save.next = { text, version };
        setTimeout(() => delete save.next);
        dispatchEvent(new StorageEvent('storage', { key: name }));
        return unsent;
      }
      Object.assign(save, { text, version, unsent });
      // With no save to merge them into, the game would not write these moves until its next one.
      if (unsent && text === null) setItem(name, unsent).catch(() => {});
      return text;
    }

    async function setItem(name, text) {
      const save = saves[name];
      save.unsent = text;
      withLocal((local) => local.setItem('unsent ' + name, text));
      const query = new URLSearchParams({ version: save.version, writer, turn: ++turn });
      const url = urlOf(name) + '?' + query;
      // A beacon arrives after the page has closed, if it is under 64 kB.
      if (isLeaving) navigator.sendBeacon(url, text);
      const { version } = await request(url, { method: 'POST', body: text });
      Object.assign(save, { text, version });
      if (unsentOf(name) === text) withLocal((local) => local.removeItem('unsent ' + name));
    }

    // The game removes saves only from a store that can list them.
    return { getItem, setItem, removeItem() {} };
  }

  game.storage = serverStorage();

  // The game tries again by itself, so the page only has to say what is going on.
  const say = (text) => (notice.textContent = text);
  game.addEventListener('saveerror', () => say('No answer from the server yet. You can play on.'));
  game.addEventListener('saveresume', () => say(''));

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

/** Renaming is one step, so a crash never leaves half a file. A real site would use a database. */
function writeSaves() {
  writeFileSync(`${DATA_FILE}.new`, JSON.stringify([...saves]));
  renameSync(`${DATA_FILE}.new`, DATA_FILE);
}

/** Gives the status and the fields of the answer. */
async function useSave(request, name, query) {
  if (!['GET', 'POST'].includes(request.method)) return [405];
  if (Number(request.headers['content-length'] ?? 0) > MAX_BYTES) return [413];
  if (request.headers['transfer-encoding']) return [411];
  const body = await text(request);
  await delay(DELAY_MS);
  if (++requests % FAIL_EVERY === 0) return [503];

  const last = saves.get(name) ?? { body: null, version: 'none' };
  if (request.method === 'GET') return [200, { text: last.body, version: last.version }];
  // Another browser has written since this one read. The game will read again, and keep both.
  const { version, writer, turn } = Object.fromEntries(new URLSearchParams(query));
  const followsOwnWrite = writer === last.writer && Number(turn) >= Number(last.turn);
  if (version !== last.version && !followsOwnWrite) return [412];

  if (!saves.has(name) && saves.size >= MAX_SAVES) return [507];
  saves.set(name, { body, version: randomUUID(), writer, turn });
  writeSaves();
  return [200, { version: saves.get(name).version }];
}

const server = createServer(async (request, response) => {
  const send = (status, type, body, headers) =>
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, ...headers }).end(body);
  const [path, query] = request.url.split('?');

  if (path === '/') return send(200, 'text/html', PAGE);
  if (path === '/game-2048.min.js') return send(200, 'text/javascript', SCRIPT);
  if (!path.startsWith('/saves/')) return send(404, 'text/plain');
  const [status, fields = {}] = await useSave(request, path, query).catch((error) => {
    console.error(error);
    return [500];
  });
  send(status, 'application/json', JSON.stringify(fields), { 'cache-control': 'no-store' });
});

server.listen(Number(process.env.PORT ?? 2050), '127.0.0.1', () => {
  console.log(`The accounts example is at http://127.0.0.1:${server.address().port}/`);
});
