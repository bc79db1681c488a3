import type { GameSearch } from '../addon/game-link.js';
import { ancestry } from '../base/ancestry.js';

/** The game whose `id` is in `for`, which the page may add or replace at any time; or else the one around. */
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
