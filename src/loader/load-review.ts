// In the chunks, this replaces replay/load-review.ts and coach/load-solver.ts.
import type * as Review from '../review/index.js';
import { handover, REVIEW } from '../standalone/review-handover.js';
import { CHUNKS, globals } from './chunks.js';

export async function loadReview(): Promise<typeof Review> {
  if (!handover[REVIEW]) await globals[CHUNKS].fetch('game-2048-review');
  const review = handover[REVIEW];
  if (!review) throw new Error('The chunk does not hold the review');
  return review;
}

/** The review holds the solver. */
export { loadReview as loadSolver };
