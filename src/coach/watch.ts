import { watchScreen } from '../base/sight.js';
import type { Game2048 } from '../element/index.js';

/** Reports whether the game is on screen in a visible tab: at once, and then on every change. */
export function watchSight(
  game: Game2048,
  report: (inSight: boolean) => void,
  signal: AbortSignal,
): void {
  const page = game.ownerDocument;
  // With no layout, as in a test tool, no report will ever come.
  let onScreen = !game.offsetWidth;
  const update = (): void => report(onScreen && !page.hidden);
  const stop = watchScreen(game, [0], ({ isIntersecting }) => {
    onScreen = isIntersecting;
    if (!signal.aborted) update();
  });
  signal.addEventListener('abort', stop);
  page.addEventListener('visibilitychange', update, { signal });
  update();
}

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
