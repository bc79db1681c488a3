/** Calls `report` when the pointer is lifted anywhere on the page, unless the gesture became a scroll. */
export function afterRelease(page: Document, report: () => void): void {
  const listening = new AbortController();
  const onEnd = ({ type }: Event): void => {
    listening.abort();
    if (type === 'pointerup') report();
  };
  for (const type of ['pointerup', 'pointercancel']) {
    page.addEventListener(type, onEnd, { capture: true, signal: listening.signal });
  }
}
