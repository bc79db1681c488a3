// Replaces addon/load-replay.ts in the chunks.
import { CHUNKS, globals } from './chunks.js';

export function loadReplay(): Promise<void> {
  return globals[CHUNKS].load('game-2048-replay', '');
}
