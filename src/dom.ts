/** An element and all its ancestors, nearest first, across shadow roots. */
export function ancestry(element: Element): Element[] {
  const chain: Element[] = [];
  for (let next: Element | undefined = element; next;) {
    chain.push(next);
    next = next.parentElement ?? (next.parentNode as ShadowRoot | null)?.host;
  }
  return chain;
}
