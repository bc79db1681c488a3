import type { Game2048 } from '../element/index.js';

/** Reports each command from the player. A tap and a read-out key are none, but count too. */
export function watchInput(game: Game2048, report: () => void, signal: AbortSignal): void {
  const onInput = (event: Event): void => {
    const isOnSlotted = event.composedPath().some((node) => (node as Node).parentNode === game);
    if (!isOnSlotted && !game.disabled) report();
  };
  game.addEventListener('gameinput', onInput, { signal });
  game.addEventListener('click', onInput, { signal });
  game.addEventListener('keydown', (key) => key.defaultPrevented && onInput(key), { signal });
}
