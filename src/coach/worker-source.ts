import type { WorkerSource } from '../addon/start-worker.js';

/** This is for the tests. The build replaces this module with one that holds all of worker.ts. */
export const workerSource: WorkerSource = {
  text: `import ${JSON.stringify(new URL('worker.ts', import.meta.url))};`,
  type: 'module',
};
