// Replaces replay/load-review.ts in the self-contained replay scripts.
import type * as Review from '../review/index.js';
import { handover, REVIEW } from './review-handover.js';
import { afterPageScripts, loadSibling } from './siblings.js';

/** Every replay on the page waits for the same request. */
let loading: Promise<typeof Review> | undefined;

export function loadReview(): Promise<typeof Review> {
  // Once it has settled, either the review is there or the next call should try again.
  return (loading ??= load().finally(() => (loading = undefined)));
}

async function load(): Promise<typeof Review> {
  await afterPageScripts();
  if (!handover[REVIEW]) await loadSibling('game-2048-review');
  const review = handover[REVIEW];
  if (!review) throw new Error('game-2048-review.min.js does not hold the review');
  return review;
}
