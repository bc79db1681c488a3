// This file runs only on the server. `ServerGame` is a client component.
import 'game-2048-element';
import { renderToReadableStream } from '@vitejs/plugin-rsc/rsc';
import { ServerGame } from '../react/ServerGame';

const render = (page) => new Response(renderToReadableStream(page)).text();

const payloads = {
  '/alone.rsc': await render(<game-2048 />),
  '/client.rsc': await render(<ServerGame />),
};

console.log(JSON.stringify(payloads));
