import { watchScreen } from '../base/sight.js';

/** Reports whether the element is on screen in a visible tab: at once, and then on every change. */
export function watchSight(
  element: HTMLElement,
  report: (inSight: boolean) => void,
  signal: AbortSignal,
): void {
  const page = element.ownerDocument;
  // With no layout, as in a test tool, no report will ever come.
  let onScreen = !page.documentElement.offsetWidth;
  const update = (): void => report(onScreen && !page.hidden);
  const stop = watchScreen(element, [0], ({ isIntersecting }) => {
    onScreen = isIntersecting;
    if (!signal.aborted) update();
  });
  signal.addEventListener('abort', stop);
  page.addEventListener('visibilitychange', update, { signal });
  update();
}

/** Nothing starts to move by itself for somebody who prefers reduced motion. */
export function mayStartUnasked(): boolean {
  return !globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
}

/** No event reports a change of `visibility`, so an element hidden that way is checked this often. */
export const LOOK_AGAIN_MS = 500;
