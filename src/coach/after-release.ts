/** Reports when the pointer is lifted, wherever it is by then, and not if it turns into a scroll. */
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
