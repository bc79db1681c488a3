/** Defines `<game-2048-replay>`. Few players open one, so a bundler may fetch it only then. */
export function loadReplay(): Promise<unknown> {
  return import('../replay/index.js');
}
