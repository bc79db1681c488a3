// Runs in Node. Folders outside the checkout that stand in for a user's project.
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import resolve from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { minify } from 'terser';
import { temporaryFolder } from '../support/clean-up.mjs';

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

/** Packs the build that is in dist/, and gives the path of the archive. */
export function pack() {
  const folder = temporaryFolder();
  const output = run(`npm pack --silent --ignore-scripts --pack-destination "${folder}"`);
  return join(folder, output.trim().split('\n').at(-1));
}

export const install = (source, folder) =>
  run(`npm install --prefer-offline --no-audit --no-fund "${source}"`, folder);

/** A production build of a module's source, as if it were a file in `folder`. */
export async function buildApp(source, folder) {
  const input = join(folder, 'app.js');
  const app = {
    name: 'app',
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? source : null),
  };
  const build = await rollup({
    input,
    plugins: [app, resolve({ browser: true })],
    onwarn: ({ message }) => {
      throw new Error(message);
    },
  });
  const { output } = await build.generate({ inlineDynamicImports: true });
  return (await minify(output[0].code, { module: true })).code;
}
