// Whether a player can see an element. Test tools such as jsdom lay nothing out, and there an
// element counts as seen unless a style hides it.
import { ancestry } from './ancestry.js';

/**
 * False when a style hides the element, or when something around it has faded out, as a slide does.
 * It asks the styles because `checkVisibility` is newer than the oldest browsers that we support.
 */
export function isVisible(element: Element): boolean {
  const [own, ...around] = ancestry(element, { throughSlots: true }).map((each) =>
    getComputedStyle(each),
  );
  return (
    own.display !== 'none' &&
    !['hidden', 'collapse'].includes(own.visibility) &&
    around.every(({ display, opacity }) => display !== 'none' && opacity !== '0')
  );
}

/**
 * Reports how much of the element is on the screen: once soon after the call, and then whenever the
 * amount crosses one of the `shares` (0 to 1). Returns a function that stops watching.
 */
export function watchScreen(
  element: Element,
  shares: number[],
  report: (entry: IntersectionObserverEntry) => void,
): () => void {
  if (typeof IntersectionObserver === 'undefined') return () => {};
  const observer = new IntersectionObserver((entries) => report(entries[entries.length - 1]), {
    threshold: shares,
  });
  observer.observe(element);
  return () => observer.disconnect();
}

/**
 * Calls `report` once soon after the call, and then whenever one of the boxes changes its size.
 * Returns a function that stops watching.
 */
export function watchSizes(boxes: Element[], report: () => void): () => void {
  // Chrome reports errors without end if an observer and its boxes are in different frames.
  const Observer = boxes[0]?.ownerDocument.defaultView?.ResizeObserver;
  if (!Observer) return () => {};
  const observer = new Observer(report);
  for (const box of boxes) observer.observe(box);
  return () => observer.disconnect();
}
