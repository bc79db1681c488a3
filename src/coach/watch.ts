import type { Game2048 } from '../element/index.js';

/** Reports whether the game is on screen in a visible tab: soon, and then on every change. */
export function watchSight(
  game: Game2048,
  report: (inSight: boolean) => void,
  signal: AbortSignal,
): void {
  const page = game.ownerDocument;
  let onScreen = false;
  const update = (): void => report(onScreen && !page.hidden);
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    if (!signal.aborted) update();
  });
  observer.observe(game);
  signal.addEventListener('abort', () => observer.disconnect());
  page.addEventListener('visibilitychange', update, { signal });
}

/**
 * Reports the player's keys, touches and clicks on the game. `gamechange` is not enough: a blocked
 * move fires none, and neither does the question before a restart.
 */
export function watchInput(game: Game2048, report: () => void, signal: AbortSignal): void {
  const onPart = (name: string) => (event: Event) => {
    const path = event.composedPath() as Element[];
    const hit = path.some((node) => node.part?.contains(name) && game.shadowRoot?.contains(node));
    if (hit && !game.disabled) report();
  };
  game.addEventListener('pointerdown', onPart('board'), { signal, capture: true });
  game.addEventListener('click', onPart('button'), { signal, capture: true });

  // The game cancels each key that it uses: at its own element, or at the document when it
  // listens to the whole page. So a key that is cancelled on its way through there was the game's.
  const takes = (): boolean => !game.disabled && game.keyboard !== 'none';
  const onOwnKey = (event: Event): void => {
    if (event.defaultPrevented && takes()) report();
  };
  game.addEventListener('keydown', onOwnKey, { signal });

  const { documentElement, defaultView } = game.ownerDocument;
  let unclaimed = false;
  const beforeDocument = (event: Event): void => {
    unclaimed = !event.defaultPrevented;
  };
  const afterDocument = (event: Event): void => {
    if (unclaimed && game.keyboard === 'page') onOwnKey(event);
  };
  documentElement.addEventListener('keydown', beforeDocument, { signal });
  defaultView?.addEventListener('keydown', afterDocument, { signal });
}
