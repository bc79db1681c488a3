/**
 * The element of this tree that has the focus, or holds it in its own shadow tree.
 * A shadow root is asked only if its host has the focus: happy-dom throws when another tree has it.
 */
export function focusedIn(root: Node | undefined): Element | null {
  if (root instanceof ShadowRoot && focusedIn(root.host.getRootNode()) !== root.host) return null;
  return (root as Document | undefined)?.activeElement ?? null;
}
