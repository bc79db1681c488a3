// What a fresh clone checks first. Each search for a browser has a PATH of one folder of its own.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../support/clean-up.mjs';

const SOURCE = `
  import { chromiumOptions } from './scripts/chromium.mjs';
  console.log(chromiumOptions().executablePath);
`;

const find = (env) =>
  spawnSync(process.execPath, ['--input-type=module', '--eval', SOURCE], { env, encoding: 'utf8' });

// On other systems, a browser in its usual place would be found whatever the PATH.
const describeOnLinux = process.platform === 'linux' ? describe : describe.skip;
const itAsRoot = process.getuid?.() === 0 ? it : it.skip;

describeOnLinux('finding Chromium', () => {
  it('takes CHROME_PATH first, then the PATH', () => {
    const PATH = temporaryFolder({ 'google-chrome': '', mine: '' });
    const CHROME_PATH = join(PATH, 'mine');
    assert.equal(find({ PATH, CHROME_PATH }).stdout.trim(), CHROME_PATH);
    assert.equal(find({ PATH }).stdout.trim(), join(PATH, 'google-chrome'));
  });

  it('says so when CHROME_PATH is wrong', () => {
    const PATH = temporaryFolder({ chromium: '' });
    const { status, stderr } = find({ PATH, CHROME_PATH: join(PATH, 'missing') });
    assert.equal(status, 1);
    assert.match(stderr, /CHROME_PATH names no file/);
  });

  it('prints the command to run when there is none', () => {
    const { status, stderr } = find({ PATH: temporaryFolder() });
    assert.equal(status, 1);
    assert.match(stderr, /sudo apt-get install chromium/);
  });

  itAsRoot('installs it as root, and says so', () => {
    const PATH = temporaryFolder();
    const aptGet = '#!/bin/sh\ncase "$*" in install*chromium*) : > "$PATH/chromium" ;; esac\n';
    writeFileSync(join(PATH, 'apt-get'), aptGet, { mode: 0o755 });
    const lines = find({ PATH }).stdout.trim().split('\n');
    assert.match(lines[0], /Installing Debian's chromium/);
    assert.equal(lines[1], join(PATH, 'chromium'));
  });
});

describe('the version of Node', () => {
  function checkAs(version) {
    const source = `
      Object.defineProperty(process.versions, 'node', { value: '${version}' });
      await import('./scripts/check-node.mjs');`;
    const options = { encoding: 'utf8' };
    return spawnSync(process.execPath, ['--input-type=module', '--eval', source], options);
  }

  it('is accepted within the range', () => {
    for (const version of ['20.19.0', '22.13.0', '26.1.0'])
      assert.equal(checkAs(version).status, 0);
  });

  it('is refused in one line outside it', () => {
    for (const version of ['20.18.3', '21.7.3', '22.11.0', '23.20.0']) {
      const { status, stderr } = checkAs(version);
      assert.equal(status, 1);
      assert.match(stderr, new RegExp(`^This project needs Node .+ this is Node ${version}.\n$`));
    }
  });
});
