// Runs in Node. Folders outside the checkout that stand in for a user's project.
import { execSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import resolve from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';

/** A new folder with these files in it. It is removed when the test file ends. */
export function temporaryFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'game-2048-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Gives a command's output. A failure's message has it too, since compilers report there. */
export function run(command, cwd, variables) {
  try {
    return execSync(command, {
      cwd,
      env: { ...process.env, ...variables },
      encoding: 'utf8',
      stdio: 'pipe',
    });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Runs `npm pack`, which builds afresh, and gives the path of the archive. */
export function pack() {
  const folder = temporaryFolder();
  const output = run(`npm pack --silent --pack-destination "${folder}"`);
  return join(folder, output.trim().split('\n').at(-1));
}

export const install = (source, folder) =>
  run(`npm install --prefer-offline --no-audit --no-fund "${source}"`, folder);

/** Bundles a module's source for the browser, as if it were a file in `folder`. */
export async function bundle(source, { folder = '.', minify = false } = {}) {
  const input = join(realpathSync(folder), 'app.js');
  const app = {
    name: 'app',
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? source : null),
  };
  const build = await rollup({
    input,
    plugins: [app, resolve({ browser: true }), minify && terser()],
    onwarn: ({ message }) => {
      throw new Error(message);
    },
  });
  const { output } = await build.generate({ inlineDynamicImports: true });
  return output[0].code;
}

/** A script, as one of the pages that `serve` takes. */
export const script = (body) => ({ body, headers: { 'content-type': 'text/javascript' } });
