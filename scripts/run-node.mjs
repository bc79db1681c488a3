import { spawn } from 'node:child_process';

/** Runs `node` with these arguments until it ends or the signal stops it. Gives whether it passed. */
export function runNode(args, signal) {
  if (signal.aborted) return Promise.resolve(false);
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'inherit', 'inherit'] });
  // As with Ctrl+C, the test runner then closes its browser.
  signal.addEventListener('abort', () => child.kill('SIGINT'));
  return new Promise((resolve) =>
    child.on('close', (status) => resolve(status === 0 && !signal.aborted)),
  );
}
