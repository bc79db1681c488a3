// Runs in Node. Mocha loads this file first, for its hook.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const jobs = [];

/** Runs `job` when the test that is running ends, whether it passes or not. */
export const afterTest = (job) => void jobs.push(job);

export const mochaHooks = {
  async afterEach() {
    for (const job of jobs.splice(0).reverse()) await job();
  },
};

export const newFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'game-2048-')));

export function removeAtExit(folder) {
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
}

let root;

/** A new folder with these files in it. It is removed when the process ends. */
export function temporaryFolder(files = {}) {
  if (!root) removeAtExit((root = newFolder()));
  const folder = mkdtempSync(join(root, 'files-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
