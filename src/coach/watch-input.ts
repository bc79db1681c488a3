import type { Game2048 } from '../element.js';

/** Reports the player's input on the game itself: a command, a tap, or a key that reads the board out. */
export function watchInput(game: Game2048, report: () => void, signal: AbortSignal): void {
  const onInput = (event: Event): void => {
    const isOnSlotted = event.composedPath().some((node) => (node as Node).parentNode === game);
    if (!isOnSlotted && !game.disabled) report();
  };
  // The game prevents the default of each key that it uses.
  const onKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented) onInput(event);
  };
  game.addEventListener('gameinput', onInput, { signal });
  game.addEventListener('click', onInput, { signal });
  game.addEventListener('keydown', onKey, { signal });
}
