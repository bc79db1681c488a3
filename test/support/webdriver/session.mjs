// Speaks WebDriver, for the browsers that Puppeteer cannot drive: WebKitGTK and an old Firefox.
import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../free-port.mjs';

async function request(method, url, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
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

/** Starts a driver program on loopback. Gives `send`, for the commands of one session, and `close`. */
export async function startSession(program, { capabilities = {}, env }) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    env: { ...process.env, ...env },
  });
  const stop = () => driver.kill();
  process.once('exit', stop);

  const origin = `http://127.0.0.1:${port}`;
  await untilListening(origin);
  const { sessionId } = await request('POST', `${origin}/session`, { capabilities });
  const send = (method, path, body) =>
    request(method, `${origin}/session/${sessionId}${path}`, body);
  return { send, close: () => send('DELETE', '').finally(stop) };
}
