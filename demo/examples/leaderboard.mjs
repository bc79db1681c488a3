// A leaderboard that trusts no score: it deals the seed, and replays the moves itself.
// That proves the score can be reached with that deal, not that a person played it unaided.
// Run it with `node leaderboard.mjs`, and open the address that it prints.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { RecordError, verify } from 'game-2048-element/engine';

/** Room for about 190,000 moves. It also bounds the time that a replay takes. */
const MAX_BYTES = 64_000;
const MAX_OPEN_SEEDS = 1000;
const MAX_SCORES = 10;

const SCRIPT = readFileSync(
  new URL(import.meta.resolve('game-2048-element/dist/game-2048.min.js')),
);

const PAGE = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>Leaderboard</title>
<link rel="icon" href="data:," />
<script src="game-2048.min.js"></script>
<style>
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
  main { max-width: 440px; margin: auto; }
  h1 { font-size: 1.5rem; }
  button { padding: 0.5em 1em; border: 0; border-radius: 10px; background: #8883; font: inherit; }
</style>
<main>
  <h1>Leaderboard</h1>
  <game-2048 keyboard="page" disabled></game-2048>
  <p><button>Submit this game</button></p>
  <p role="status"></p>
  <h2>Best scores</h2>
  <ol></ol>
</main>
<script type="module">
  const $ = (selector) => document.querySelector(selector);
  const game = $('game-2048');
  const say = (text) => ($('[role=status]').textContent = text);

  async function post(path, body) {
    const answer = await (await fetch(path, { method: 'POST', body })).json();
    if (answer.refused) throw new Error(answer.refused);
    return answer;
  }

  async function deal() {
    const { seed, scores } = await post('deal');
    Object.assign(game, { seed, disabled: false });
    const item = (textContent) => Object.assign(document.createElement('li'), { textContent });
    $('ol').replaceChildren(...scores.map(item));
  }

  $('button').addEventListener('click', async () => {
    if (game.disabled) return;
    game.disabled = true;
    try {
      const { score } = await post('submit?seed=' + game.seed, game.save());
      say('The server counted ' + score + ' points.');
    } catch (error) {
      game.disabled = false;
      return say('Not counted. ' + error.message + '.');
    }
    await deal();
  });
  await deal();
</script>`;

/** Dealt and not yet used, oldest first. */
const openSeeds = new Set();
let scores = [];

function deal() {
  const seed = randomUUID();
  openSeeds.add(seed);
  if (openSeeds.size > MAX_OPEN_SEEDS) openSeeds.delete(openSeeds.values().next().value);
  return [200, { seed, scores }];
}

async function submit(request, seed) {
  const record = await readBody(request);
  if (record === null) return [413, { refused: `The request is over ${MAX_BYTES} bytes` }];
  if (!openSeeds.has(seed)) {
    return [403, { refused: 'The seed was not dealt here, is used, or has expired' }];
  }
  try {
    // Every setting left out must be the default, so a record from an easier board is refused.
    const { score } = verify(record, { seed });
    openSeeds.delete(seed);
    scores = [...scores, score].sort((a, b) => b - a).slice(0, MAX_SCORES);
    return [200, { score }];
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    return [422, { refused: error.message, code: error.code }];
  }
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
  const answer = ([status, data]) => send(status, 'application/json', JSON.stringify(data));
  const [path, query] = request.url.split('?');
  try {
    switch (`${request.method} ${path}`) {
      case 'GET /':
        return send(200, 'text/html', PAGE);
      case 'GET /game-2048.min.js':
        return send(200, 'text/javascript', SCRIPT);
      case 'POST /deal':
        return answer(deal());
      case 'POST /submit':
        return answer(await submit(request, new URLSearchParams(query).get('seed')));
      default:
        return answer([404, { refused: 'There is no such page' }]);
    }
  } catch (error) {
    console.error(error);
    answer([500, { refused: 'The server failed' }]);
  }
});

// Without PORT, the system picks a free one.
server.listen(process.env.PORT ?? 0, '127.0.0.1', () => {
  console.log(`The leaderboard is at http://127.0.0.1:${server.address().port}/`);
});
