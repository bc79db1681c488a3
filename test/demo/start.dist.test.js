import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { afterTest } from '../support/clean-up.mjs';
import { launch } from './support.mjs';

describe('the server behind npm start', () => {
  it('serves the playground, the script and the engine on loopback, and nothing else', async () => {
    const { address, stop } = await launch('scripts/start.mjs', { PORT: '0' });
    afterTest(stop);
    assert.equal(new URL(address).hostname, '127.0.0.1');
    assert.match(await (await fetch(address)).text(), /playground\/index\.js/);
    for (const path of ['playground/index.js', 'dist/game-2048.min.js', 'dist/engine/index.js']) {
      assert.match((await fetch(address + path)).headers.get('content-type'), /javascript/);
    }
    assert.equal((await fetch(`${address}package.json`)).status, 404);
  });

  it('serves the built files beside the examples, with the line that reloads a page', async () => {
    const { address, stop } = await launch('scripts/start.mjs', { PORT: '0' });
    afterTest(stop);
    const read = async (path, headers) => (await fetch(address + path, { headers })).text();
    assert.match(await read('examples/bakery.html'), /<script src="game-2048.min.js">/);
    assert.match(await read('examples/bakery/cake.svg'), /<svg/);
    assert.match(await read('examples/themes/classic.css'), /\.classic/);
    assert.match(await read('examples/locales/de.js'), /Neues Spiel/);
    for (const folder of ['dist', 'examples']) {
      const path = `${folder}/game-2048.min.js`;
      assert.match(await read(path, { 'sec-fetch-dest': 'script' }), /location\.reload\(\);$/);
      assert.doesNotMatch(await read(path), /WebSocket/);
    }
    assert.equal((await fetch(`${address}examples/missing.html`)).status, 404);
  });

  it('finds another port when its own is taken', async () => {
    const first = await launch('scripts/start.mjs', { PORT: '0' });
    afterTest(first.stop);
    const second = await launch('scripts/start.mjs', { PORT: new URL(first.address).port });
    afterTest(second.stop);
    assert.notEqual(second.address, first.address);
    assert.equal((await fetch(second.address)).status, 200);
  });

  it('says what is wrong with a bad PORT', () => {
    const env = { ...process.env, PORT: 'eighty' };
    const { status, stderr } = spawnSync(process.execPath, ['scripts/start.mjs'], { env });
    assert.equal(status, 1);
    assert.match(`${stderr}`, /PORT must be a whole number.*"eighty"/);
  });
});
