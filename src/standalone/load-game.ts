// Replaces the main entry in the classic replay script, so that script has no copy of the game.
import { Warnings } from '../base/warnings.js';
import { afterPageScripts, findTag, loadSibling } from './siblings.js';

async function loadGame(): Promise<void> {
  await afterPageScripts();
  // An `async` tag can still be on its way.
  if (!customElements.get('game-2048') && !findTag('game-2048')) await loadSibling('game-2048');
}

loadGame().catch((error: unknown) =>
  new Warnings('game-2048-replay').warnOnce('game-2048.min.js did not load', error),
);
