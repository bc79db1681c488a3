/**
 * The worker's script as text, for the same reasons as the coach's. The build swaps this module for
 * one that holds worker.ts bundled as a classic script. As written here, it serves the development
 * server.
 */
export const workerSource: { text: string; type: WorkerType } = {
  text: `import ${JSON.stringify(new URL('worker.ts', import.meta.url))};`,
  type: 'module',
};
