// Whatever changes the playground's state says so here, and every view then draws again.

const listeners = new Set<() => void>();

/** Returns a function that stops listening. */
export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function changed(): void {
  for (const listener of listeners) listener();
}
