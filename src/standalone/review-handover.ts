import type * as Review from '../review/index.js';

/** The replay's script and the review's share no module, so the review is passed on the global object. */
export const handover = globalThis as unknown as Record<symbol, typeof Review | undefined>;

export const REVIEW = Symbol.for('game-2048.review');
