import type * as Review from '../review/index.js';

/** The review holds the solver, so it is fetched only by a replay that asks for one. */
export function loadReview(): Promise<typeof Review> {
  return import('../review/index.js');
}
