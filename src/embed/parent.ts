// Talks to the page around the frame. docs/publishing.md describes the messages.
import type { Game2048, GameCommand } from '../element.js';

const SOURCE = 'game-2048';

/** Any site may frame the game, so the messages go to the parent whatever its origin. */
function tell(type: string, detail: object): void {
  if (parent !== window) parent.postMessage({ source: SOURCE, type, detail }, '*');
}

/** Passes on the game's events, and says that it is ready. */
export function reportToParent(game: Game2048): void {
  // A replay stops its game's events before they reach the document.
  document.addEventListener('score', (event) => tell('score', (event as CustomEvent).detail));
  for (const type of ['win', 'gameover']) {
    document.addEventListener(type, (event) =>
      tell(type, { ...(event as CustomEvent).detail, record: game.save() }),
    );
  }
  tell('ready', { id: game.gameId, score: game.score, best: game.best });
}

/** Gives the parent's commands to the game. Those that come early wait for it. */
export function obeyParent(game: Promise<Game2048>): void {
  addEventListener('message', async ({ source, data }) => {
    const { source: name, command } = Object(data) as { source?: string; command?: GameCommand };
    if (source === parent && name === SOURCE && command) (await game).press(command);
  });
}
