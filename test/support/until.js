import { waitUntil } from '@open-wc/testing';

/** Waits for a condition. The usual time limit is far more than a busy machine needs. */
export const until = (condition, message = `${condition}`, timeout = 30_000) =>
  waitUntil(condition, message, { timeout, interval: 5 });
