import { watch } from 'chokidar';

/** An editor can write several files, or one file twice, for one save. */
const SETTLE_MS = 100;

/**
 * Calls `work` with the paths that changed. Changes that come during the work abort its signal,
 * and the next call, which waits for it to end, then has the earlier paths too.
 */
export function onChanges(folders, work) {
  const paths = new Set();
  let running = Promise.resolve();
  let latest = new AbortController();
  const watcher = watch(folders, { ignoreInitial: true, ignored: /node_modules/ });
  return watcher.on('all', (_, path) => {
    paths.add(path.replaceAll('\\', '/'));
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    const run = async () => {
      if (!signal.aborted)
        await work([...paths], signal).catch(({ message }) => console.error(message));
      if (!signal.aborted) paths.clear();
    };
    setTimeout(() => (running = running.then(run)), SETTLE_MS);
  });
}
