// A leaderboard that trusts no score: it deals the seed, and replays the moves itself.
// That proves the score can be reached with that deal, not that a person played it unaided.
//
// Put this file in a copy of the dist/ folder, or leave it in the repository after `npm install`.
// Run `node leaderboard.mjs`, and open the address that it prints. The scores are kept in
// leaderboard.data.json, in the folder that you run it from.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';

const isCopy = existsSync(new URL('game-2048.min.js', import.meta.url));
const DIST = new URL(isCopy ? './' : '../../dist/', import.meta.url);
const SCRIPT = readFileSync(new URL('game-2048.min.js', DIST));
// If you have installed the package, import these from 'game-2048-element/engine'.
const { RecordError, verify } = await import(new URL('cjs/engine.cjs', DIST));

const DATA_FILE = process.env.DATA_FILE ?? 'leaderboard.data.json';
/** Room for about 190,000 moves. It also bounds the time that a replay takes. */
const MAX_BYTES = 64_000;
const MAX_SEEDS = 1000;
const MAX_SCORES = 10;

const PAGE = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>Leaderboard</title>
<link rel="icon" href="data:," />
<script src="game-2048.min.js"></script>
<style>
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
  main { max-width: 440px; margin: 1rem auto; }
  h1 { margin: 0; font-size: 1.5rem; }
  h2 { margin: 1rem 0 0.5rem; font-size: 1.125rem; }
  #status { min-height: 2lh; margin: 0 0 0.5rem; }
  button { min-height: 44px; padding: 0 1em; border: 0; border-radius: 10px; font: inherit; }
  button { background: #7f8bb040; font-size: 0.875rem; font-weight: 600; }
  #again { width: 100%; background: CanvasText; color: Canvas; }
  ol { margin: 0; padding: 0; list-style-position: inside; font-variant-numeric: tabular-nums; }
  ol:empty::before { content: 'None yet.'; }
  li { padding: 0.25rem 0.75rem; border-radius: 10px; }
  li::marker { content: counter(list-item) '.\\2003'; font-weight: 700; }
  li:nth-child(odd) { background: #7f8bb020; }
  /* The game's own buttons would deal the same seed again. Only the server may deal. */
  game-2048::part(button) { display: none; }
  @media (width >= 46rem) {
    main { display: grid; grid-template-columns: 440px 1fr; column-gap: 2rem; max-width: 44rem; }
    h1, #status { grid-column: span 2; min-height: 0; }
    h2 { margin-top: 0; }
  }
</style>
<main>
  <h1>Leaderboard</h1>
  <p id="status" role="status"></p>
  <game-2048 target="none" max-undos="0" keyboard="page" stats="score moves" disabled>
    <button id="finish" slot="actions" disabled>Finish</button>
    <button id="again" slot="gameover" autofocus>Play again</button>
  </game-2048>
  <section>
    <h2>Best scores</h2>
    <ol></ol>
  </section>
</main>
<script type="module">
  const $ = (selector) => document.querySelector(selector);
  const game = $('game-2048');

  function say(text) {
    // Writing the same text again would make a screen reader repeat it.
    if ($('#status').textContent !== text) $('#status').textContent = text;
  }

  /** Asks until the server answers, and then shows the best scores that come with the answer. */
  async function ask(method, path, body) {
    for (;;) {
      const answer = await fetch(path, { method, body, signal: AbortSignal.timeout(10_000) })
        .then((response) => (response.status < 500 ? response.json() : null))
        .catch(() => null);
      if (answer?.scores) $('ol').replaceChildren(...answer.scores.map(itemFor));
      if (answer) return answer;
      say('The server does not answer. Your game is kept. Trying again…');
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  }

  function itemFor(score) {
    const item = document.createElement('li');
    item.textContent = score.toLocaleString('en') + ' points';
    return item;
  }

  /** The element saves the moves. The page keeps the seed, so that a reload finds them again. */
  function keptSeed(seed) {
    try {
      if (seed) localStorage.setItem('leaderboard-seed', seed);
      return localStorage.getItem('leaderboard-seed');
    } catch {
      return null;
    }
  }

  async function startGame() {
    // After a reload, or a deal in another tab, a game is already waiting.
    const kept = keptSeed();
    const isWaiting = kept && kept !== game.seed;
    const { seed = kept } = await (isWaiting ? ask('GET', 'scores') : ask('POST', 'deal'));
    keptSeed(seed);
    say('Play to the end, or press Finish. The server counts your score.');
    Object.assign(game, { seed, storageKey: 'leaderboard', disabled: false });
  }

  async function submit() {
    say('Sending your game…');
    const path = 'submit?seed=' + encodeURIComponent(game.seed);
    const { score, refused } = await ask('POST', path, game.save());
    if (refused) say('Not counted. ' + refused + '.');
    else say('The server counted ' + score.toLocaleString('en') + ' points.');
  }

  let submitting;
  let isStarting = false;

  // Not the gameover event, which does not fire when a reload brings back a game that was not sent.
  game.addEventListener('gamechange', () => {
    $('#finish').disabled = game.status === 'over' || game.score === 0;
    if (game.status === 'over') submitting = submit();
  });
  $('#finish').addEventListener('click', () => game.end());

  // A game leaves the board only when the server has answered for it.
  $('#again').addEventListener('click', async () => {
    if (isStarting) return;
    isStarting = true;
    await submitting;
    await startGame();
    isStarting = false;
  });

  await startGame();
</script>
</html>`;

const data = existsSync(DATA_FILE) ? JSON.parse(readFileSync(DATA_FILE, 'utf8')) : {};
/** Each seed that was dealt, oldest first, with its score, or `null` until its game comes back. */
const seeds = new Map(data.seeds);
let scores = data.scores ?? [];

/** Renaming is one step, so a crash never leaves half a file. A real site would use a database. */
function writeData() {
  writeFileSync(`${DATA_FILE}.new`, JSON.stringify({ seeds: [...seeds], scores }));
  renameSync(`${DATA_FILE}.new`, DATA_FILE);
}

function deal() {
  const seed = randomUUID();
  seeds.set(seed, null);
  if (seeds.size > MAX_SEEDS) seeds.delete(seeds.keys().next().value);
  writeData();
  return [200, { seed }];
}

function submit(record, seed) {
  if (record === null) return [413, { refused: `The request is over ${MAX_BYTES} bytes` }];
  if (!seeds.has(seed)) return [403, { refused: 'The seed was not dealt here, or has expired' }];
  // A seed counts once. A page that missed the answer can ask again, and gets the same one.
  if (seeds.get(seed) === null) {
    // Every setting left out must be the default, so a record from an easier board is refused.
    const { score } = verify(record, { seed, target: 'none' });
    seeds.set(seed, score);
    scores = [...scores, score].sort((a, b) => b - a).slice(0, MAX_SCORES);
  }
  writeData();
  return [200, { score: seeds.get(seed) }];
}

/** The body as text, or `null` as soon as it is too long. Nothing past the cap is kept. */
function readBody(request) {
  return new Promise((resolve, reject) => {
    const chunks = [];
    let size = 0;
    request.on('data', (chunk) => {
      size += chunk.length;
      if (size > MAX_BYTES) resolve(null);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', reject);
  });
}

const server = createServer(async (request, response) => {
  const send = (status, type, body) =>
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
  const answer = ([status, fields]) =>
    send(status, 'application/json', JSON.stringify({ ...fields, scores }));
  const [path, query] = request.url.split('?');
  try {
    switch (`${request.method} ${path}`) {
      case 'GET /':
        return send(200, 'text/html', PAGE);
      case 'GET /game-2048.min.js':
        return send(200, 'text/javascript', SCRIPT);
      case 'GET /scores':
        return answer([200]);
      case 'POST /deal':
        return answer(deal());
      case 'POST /submit':
        return answer(submit(await readBody(request), new URLSearchParams(query).get('seed')));
      default:
        return answer([404, { refused: 'There is no such page' }]);
    }
  } catch (error) {
    if (error instanceof RecordError) {
      return answer([422, { refused: error.message, code: error.code }]);
    }
    console.error(error);
    answer([500, { refused: 'The server failed' }]);
  }
});

server.listen(Number(process.env.PORT ?? 2051), '127.0.0.1', () => {
  console.log(`The leaderboard is at http://127.0.0.1:${server.address().port}/`);
});
