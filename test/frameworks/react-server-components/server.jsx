// This file runs only on the server. `Game` is a client component.
import 'game-2048-element';
import { renderToReadableStream } from '@vitejs/plugin-rsc/rsc';
import { Game } from '../react/Game';

const render = (page) => new Response(renderToReadableStream(page)).text();

const payloads = {
  '/alone.rsc': await render(<game-2048 />),
  '/client.rsc': await render(<Game />),
};

console.log(JSON.stringify(payloads));
