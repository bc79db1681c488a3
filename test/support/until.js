import { waitUntil } from '@open-wc/testing';

/** Waits for a condition. The time limit is far more than a busy machine needs. */
export const until = (condition, message = `${condition}`) =>
  waitUntil(condition, message, { timeout: 30_000, interval: 5 });
