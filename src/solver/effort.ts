/** With this few cells left over, after one for each size of tile, a board gets the whole budget. */
const TIGHT_ROOM = 6;

/** Even an empty board gets this share of the budget, and this much work if the budget allows. */
const LEAST_SHARE = 1 / 16;
const LEAST_WORK = 20_000;

/**
 * How much of the budget a position deserves. Tiles of different sizes cannot merge, so each size
 * takes up a cell for now, and games are lost when few others remain. Each spare cell halves the work.
 */
export function effort(ranks: readonly number[], budget: number): number {
  const sizes = new Set(ranks.filter((rank) => rank > 0)).size;
  const spare = Math.max(0, ranks.length - sizes - TIGHT_ROOM);
  const share = Math.max(LEAST_SHARE, 2 ** -spare);
  return Math.min(budget, Math.max(LEAST_WORK, budget * share));
}
