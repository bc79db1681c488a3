/**
 * Keeps `window.timers.waiting`, the set of timers and frames that have yet to run, until
 * `window.timers.restore()`. It leaves out the test's own, which come from its tools.
 * It refers to nothing outside itself, so that Node can send it to a page.
 */
export function spyOnTimers() {
  const stops = {
    setTimeout: 'clearTimeout',
    setInterval: 'clearInterval',
    requestAnimationFrame: 'cancelAnimationFrame',
  };
  const isTool = (stack) => /waitUntil|web-dev-server|pptr:/.test(stack);
  const waiting = new Set();
  const originals = {};
  for (const [start, stop] of Object.entries(stops)) {
    Object.assign(originals, { [start]: window[start], [stop]: window[stop] });
    window[start] = (callback, delay) => {
      const run = (time) => {
        if (start !== 'setInterval') waiting.delete(`${start} ${id}`);
        callback(time);
      };
      const id = originals[start].call(window, run, delay);
      if (!isTool(new Error().stack)) waiting.add(`${start} ${id}`);
      return id;
    };
    window[stop] = (id) => {
      waiting.delete(`${start} ${id}`);
      originals[stop].call(window, id);
    };
  }
  window.timers = { waiting, restore: () => Object.assign(window, originals) };
}
