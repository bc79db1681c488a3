// A timed round that a site can give a prize on. The server deals the seed, keeps the time and
// replays every move as it is made. docs/rules.md explains it, and says what it cannot prove.
//
// Put this file in a copy of the dist/ folder, or leave it in the repository after `npm install`.
// Run `node leaderboard.mjs`, and open the address that it prints. The tickets and their scores are
// kept in tickets.data.json, in the folder that you run it from.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';

const isCopy = existsSync(new URL('game-2048.min.js', import.meta.url));
const DIST = new URL(isCopy ? './' : '../../dist/', import.meta.url);
const SCRIPT = readFileSync(new URL('game-2048.min.js', DIST));
// If you have installed the package, import these from 'game-2048-element/engine'.
const { createGame, fromRecord, movesOf, RecordError, reduce, toRecord, verify } = await import(
  new URL('cjs/engine.cjs', DIST)
);

/** The page gets these with the record, so its tag does not repeat them. */
const RULES = { target: 'none' };
const ROUND_MS = 120_000;
/** The time that a round's last move has to arrive. */
const NETWORK_MS = 5000;
const TICKETS_EACH = 3;
const MAX_TICKETS = 1000;
const MAX_SCORES = 10;
/** Room for over 11,000 moves. It also bounds the time that a replay takes. */
const MAX_BYTES = 4000;
const DATA_FILE = process.env.DATA_FILE ?? 'tickets.data.json';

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
  #status { min-height: 2lh; margin: 0 0 0.5rem; white-space: pre-line; }
  button { min-height: 44px; padding: 0 1em; border: 0; border-radius: 10px; font: inherit; }
  button { background: CanvasText; color: Canvas; font-weight: 600; }
  #start { place-self: center; padding: 0.75em 2em; pointer-events: auto; }
  #finish { flex: auto; background: #7f8bb040; color: revert; font-size: 0.875rem; }
  #again { width: 100%; }
  [role='timer'] { display: grid; flex: auto; place-content: center; min-width: 6rem; min-height: 52px; }
  [role='timer'] { border-radius: 10px; background: #7f8bb040; line-height: 1.2; text-align: center; }
  [role='timer'] small { font-size: 0.75rem; }
  game-2048::part(score) { background: #7f8bb040; }
  #clock { font-size: 1.25rem; }
  ol, #clock { font-variant-numeric: tabular-nums; }
  ol { margin: 0; padding: 0; list-style-position: inside; }
  ol:empty::before { content: 'None yet.'; }
  li { padding: 0.25rem 0.75rem; border-radius: 10px; }
  li::marker { content: counter(list-item) '.\\2003'; font-weight: 700; }
  li:nth-child(odd) { background: #7f8bb020; }
  /* Only the server starts a game. */
  game-2048::part(button) { display: none; }
  game-2048:has(#start:not([hidden]))::part(tile),
  game-2048:has(#start:not([hidden]))::part(label) { display: none; }
  @media (width >= 46rem), (orientation: landscape) and (height < 32rem) {
    main { display: grid; grid-template: auto auto 1fr / 15rem 1fr; column-gap: 1rem; }
    main { max-width: 44rem; }
    game-2048 { grid-area: 1 / 2 / -1; }
    #status { min-height: 3lh; }
  }
  @media (orientation: landscape) and (height < 32rem) {
    main { grid-template-columns: 12rem 1fr; max-width: 52rem; margin: 0 auto; }
    game-2048 { width: 100%; height: calc(100svh - 1rem); }
  }
</style>
<main>
  <h1>Leaderboard</h1>
  <p id="status" role="status"></p>
  <game-2048 storage-key="leaderboard" max-undos="0" keyboard="page" stats="score"
    messages='{"recoverOffer": ""}' disabled>
    <button id="start" slot="board" hidden>Start</button>
    <div slot="actions" role="timer"><small>Time left</small><b id="clock">–</b></div>
    <button id="finish" slot="actions" disabled>Finish</button>
    <button id="again" slot="gameover" autofocus hidden>Play again</button>
  </game-2048>
  <section>
    <h2>Best scores</h2>
    <ol></ol>
  </section>
</main>
<script type="module">
  const $ = (selector) => document.querySelector(selector);
  const game = $('game-2048');
  const points = (score) => score.toLocaleString('en') + ' points';
  /** The server's last answer, and when its round ends by this device's clock. */
  let round, ticketsLeft, endsAt;

  async function send(path) {
    const record = game.save();
    const signal = AbortSignal.timeout(5000);
    const answer = await fetch(path, { method: 'POST', body: record, signal })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    // The game has gone on since, so a later answer will tell more.
    if (record !== game.save()) return;
    // The game that the server has is the one that counts.
    if (answer?.round && answer.round.record !== record) game.load(answer.round.record);
    showAnswer(answer);
  }

  game.addEventListener('gamechange', () => send('moves'));
  setInterval(() => send('moves'), 2000);

  function showAnswer(answer) {
    const failure = 'No answer from the server. Moves count only if they arrive in time.';
    if (!answer) return write('#status', failure);
    ({ round, ticketsLeft } = answer);
    endsAt = round && !round.isOver ? Date.now() + round.msLeft : undefined;
    const result = round ? 'The server counted ' + points(round.score) : 'One ticket is one try';
    const between = result + '.\\nTickets left: ' + ticketsLeft + '.';
    write('#status', endsAt ? 'The clock is running. There is no undo.' : between);
    $('ol').replaceChildren(...answer.scores.map(itemFor));
    update();
  }

  function update() {
    const seconds = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
    const clock = Math.floor(seconds / 60) + ':' + String(seconds % 60).padStart(2, '0');
    write('#clock', endsAt ? clock : '–');
    if (seconds === 0 && game.status !== 'over') game.end();

    const isOver = game.status === 'over';
    game.disabled = !round || (isOver && !ticketsLeft);
    $('#start').hidden = !!round || !ticketsLeft;
    $('#again').hidden = !ticketsLeft;
    $('#finish').disabled = !round || isOver || game.game.moves === 0;
  }

  function write(selector, text) {
    // Writing the same text again would make a screen reader repeat it.
    if ($(selector).textContent !== text) $(selector).textContent = text;
  }

  function itemFor({ score, isYours }) {
    const item = document.createElement('li');
    item.textContent = points(score) + (isYours ? ' (you)' : '');
    return item;
  }

  $('#start').addEventListener('click', () => send('start'));
  $('#again').addEventListener('click', () => send('start'));
  $('#finish').addEventListener('click', () => game.end());
  game.addEventListener('gamechange', ({ detail }) => {
    update();
    // Once play goes on, Space and Enter must not press a Finish that has the focus.
    if (detail.cause === 'move') game.focus({ preventScroll: true, focusVisible: false });
  });
  setInterval(update, 200);
  send('moves');
</script>
</html>`;

/** Each is one try: `{ player, seed, endsAt, record, score, isOver }`. The oldest is first. */
const { tickets = [] } = existsSync(DATA_FILE) ? JSON.parse(readFileSync(DATA_FILE, 'utf8')) : {};

/** Put your own login here. This cookie stands in for it, and anyone can get a new one. */
const playerOf = (request) => /(?:^|; )player=([\w-]{36})/.exec(request.headers.cookie)?.[1];

const ticketsOf = (player) => tickets.filter((ticket) => ticket.player === player);
const ticketsLeft = (player) =>
  Math.max(0, Math.min(TICKETS_EACH - ticketsOf(player).length, MAX_TICKETS - tickets.length));

/** Renaming is one step, so a crash never leaves half a file. A real site would use a database. */
function keep(ticket, game) {
  Object.assign(ticket, {
    record: toRecord(game),
    score: game.score,
    isOver: game.status === 'over',
  });
  writeFileSync(`${DATA_FILE}.new`, JSON.stringify({ tickets }));
  renameSync(`${DATA_FILE}.new`, DATA_FILE);
}

function endRoundsOutOfTime() {
  for (const ticket of tickets) {
    if (ticket.isOver || Date.now() < ticket.endsAt + NETWORK_MS) continue;
    keep(ticket, reduce(fromRecord(ticket.record), { type: 'end' }));
  }
}

function takeMoves(ticket, record) {
  if (ticket.isOver || record === ticket.record) return;
  try {
    const game = verify(record, { ...RULES, seed: ticket.seed });
    // An undo or a second try would change a move that the server already has.
    const earlier = movesOf(fromRecord(ticket.record));
    if (movesOf(game).join().startsWith(earlier.join())) keep(ticket, game);
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
  }
}

/** A player has one round at a time, so a double click or a second tab uses no second ticket. */
function start(player) {
  if (!ticketsLeft(player) || ticketsOf(player).some(({ isOver }) => !isOver)) return;
  const ticket = { player, seed: randomUUID(), endsAt: Date.now() + ROUND_MS };
  tickets.push(ticket);
  keep(ticket, createGame({ ...RULES, seed: ticket.seed }));
}

/** Takes the record that is on a player's board, and gives what their page should show. */
function answer(player, record, { wantsTicket }) {
  endRoundsOutOfTime();
  for (const ticket of ticketsOf(player)) takeMoves(ticket, record);
  if (wantsTicket) start(player);

  const last = ticketsOf(player).at(-1);
  return {
    round: last && {
      record: last.record,
      score: last.score,
      isOver: last.isOver,
      msLeft: last.endsAt - Date.now(),
    },
    ticketsLeft: ticketsLeft(player),
    scores: tickets
      .filter(({ isOver }) => isOver)
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_SCORES)
      .map((ticket) => ({ score: ticket.score, isYours: ticket.player === player })),
  };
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
  const send = (status, type = 'text/plain', body, headers) =>
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, ...headers }).end(body);
  const route = `${request.method} ${request.url.split('?')[0]}`;
  const player = playerOf(request);

  if (route === 'GET /') {
    const cookie = `player=${player ?? randomUUID()}; Max-Age=31536000; HttpOnly; SameSite=Lax`;
    return send(200, 'text/html', PAGE, { 'set-cookie': cookie });
  }
  if (route === 'GET /game-2048.min.js') return send(200, 'text/javascript', SCRIPT);
  if (route !== 'POST /moves' && route !== 'POST /start') return send(404);
  if (!player) return send(401);
  try {
    const record = await readBody(request);
    if (record === null) return send(413);
    const fields = answer(player, record, { wantsTicket: route === 'POST /start' });
    send(200, 'application/json', JSON.stringify(fields));
  } catch (error) {
    console.error(error);
    send(500);
  }
});

server.listen(Number(process.env.PORT ?? 2051), '127.0.0.1', () => {
  console.log(`The leaderboard is at http://127.0.0.1:${server.address().port}/`);
});
