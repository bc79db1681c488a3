// One visit to a page with Orca. Its tests are steps, each of which starts where the last one ended.
import { serve } from '../support/site.mjs';
import { Desktop } from './desktop.mjs';
import { startOrca } from './orca.mjs';

/** Opens a page beside the built scripts for the enclosing suite. Its title must be "By ear". */
export function useVisit(openBrowser, page) {
  const orca = {};
  let site;
  let desktop;
  let isLost = false;

  before(async () => {
    site = await serve('dist', { '/': page });
    desktop = new Desktop();
    await desktop.open();
    Object.assign(orca, await startOrca(desktop));
    openBrowser(desktop, site.origin);
    await desktop.focusWindow('By ear');
  });

  after(async () => {
    if (process.env.ORCA_TRANSCRIPT || isLost) console.log(orca.transcript?.());
    await desktop?.close();
    site?.close();
  });

  /** The steps after a failure are skipped. */
  function step(title, run) {
    it(title, async function () {
      if (isLost) this.skip();
      isLost = true;
      await run();
      isLost = false;
    });
  }

  return { orca, step };
}
