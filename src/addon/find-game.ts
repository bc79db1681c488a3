import type { GameSearch } from './game-link.js';
import { ancestry } from '../base/ancestry.js';

/** Looks for the game whose `id` is in `for`. Without `for`, it looks among the add-on's ancestors. */
export function namedOrAround(host: Element): GameSearch {
  const getId = (): string | undefined => host.getAttribute('for')?.trim();
  return {
    area: () => (getId() ? host.getRootNode() : undefined),
    candidates() {
      const id = getId();
      if (!id) return ancestry(host);
      const named = (host.getRootNode() as Document).getElementById(id);
      return named ? [named] : [];
    },
  };
}
