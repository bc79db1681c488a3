// Replaces addon/load-replay.ts in the self-contained scripts.
import { loadSibling } from './siblings.js';

export async function loadReplay(): Promise<void> {
  if (!customElements.get('game-2048-replay')) await loadSibling('game-2048-replay');
}
