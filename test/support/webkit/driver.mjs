// Starts WebKitGTK on a display of its own, and speaks WebDriver to it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { findOnPath } from '../../../scripts/chromium.mjs';

const [WIDTH, HEIGHT] = [3200, 2400];

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

async function untilListening(origin) {
  for (let tries = 1; ; tries++) {
    try {
      return await request('GET', `${origin}/status`);
    } catch (error) {
      if (tries === 300) throw error;
      await setTimeout(100);
    }
  }
}

/** Gives `send`, for the commands of one WebDriver session, and `close`. */
export async function startWebKit() {
  if (!findOnPath('WebKitWebDriver') || !findOnPath('Xvfb')) {
    throw new Error('No WebKit was found. Run:\n  sudo apt-get install webkit2gtk-driver xvfb');
  }
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${WIDTH}x${HEIGHT}x24`], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    env: { ...process.env, DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: 'x11' },
  });
  const stop = () => [driver, screen].forEach((child) => child.kill());
  process.once('exit', stop);

  const origin = `http://127.0.0.1:${port}`;
  await untilListening(origin);
  const { sessionId } = await request('POST', `${origin}/session`, { capabilities: {} });
  const send = (method, path, body) =>
    request(method, `${origin}/session/${sessionId}${path}`, body);
  // With no window manager, the focus goes to the window under the idle pointer, in mid-screen.
  await send('POST', '/window/rect', { x: WIDTH / 2 - 1, y: HEIGHT / 2 - 1 });
  return { send, close: () => send('DELETE', '').finally(stop) };
}
