/**
 * An element and all its ancestors, nearest first, across shadow roots.
 * `throughSlots` also passes through the slots that they are shown in.
 */
export function ancestry(element: Element, { throughSlots = false } = {}): Element[] {
  const chain: Element[] = [];
  for (let next: Element | undefined = element; next;) {
    chain.push(next);
    const slot: Element | null = throughSlots ? next.assignedSlot : null;
    next = slot ?? next.parentElement ?? (next.parentNode as ShadowRoot | null)?.host;
  }
  return chain;
}
