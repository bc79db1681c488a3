// Fake clocks, so that no test has to wait for real seconds.
import { useFakeTimers } from 'sinon';

/** Lets every promise that can go on do so. It uses no timer, so it works under a fake clock. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/**
 * Moves a fake clock on, and lets promises settle after each of its timers. Sinon's `tickAsync`
 * does the same, but waits 4 real milliseconds for each.
 */
export async function advance(clock, ms) {
  let hasArrived = false;
  await nextTask();
  clock.setTimeout(() => (hasArrived = true), ms);
  while (!hasArrived) {
    clock.next();
    await nextTask();
  }
  clock.tick(0);
  await nextTask();
}

/**
 * Gives a function that starts a fake clock, for the rest of one test in the enclosing `describe`.
 * That clock also runs by itself, so the helpers that poll still work.
 */
export function useFakeClock() {
  let clock;
  afterEach(() => {
    clock?.restore();
    clock = undefined;
  });
  const toFake = ['Date', 'setTimeout', 'clearTimeout'];
  const options = { toFake, shouldAdvanceTime: true, shouldClearNativeTimers: true };
  return () => (clock = useFakeTimers({ ...options, now: Date.now() }));
}
