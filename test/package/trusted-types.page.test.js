// All the elements on one page, under the policy that the manual gives.
import assert from 'node:assert/strict';
import { snippetAt } from '../docs/support.mjs';
import { allOr } from '../support/level.js';
import { serve, useBrowser } from '../support/site.mjs';
import { bundle, script } from './bundle.mjs';
import { assertReplays, replayTag, untilReviewed } from './replay.mjs';

const [HEADER, POLICY] = snippetAt('docs/embedding.md#content-security-policy').trim().split(': ');

const TAGS = `
  <game-2048><game-2048-coach slot="actions"></game-2048-coach></game-2048>${replayTag('review')}`;

const plain = (...names) =>
  names.map((name) => `<script src="/game-2048${name}.min.js"></script>`).join('');
const module = (src) => `<script type="module" src="${src}"></script>`;

const FORMS = {
  'plain scripts that load the game and the review': plain('-coach', '-replay'),
  'a plain script for each': plain('', '-coach', '-replay', '-review'),
  modules: module('/game-2048-coach.esm.min.js') + module('/game-2048-replay.esm.min.js'),
  'a bundle': module('/app.js'),
};

describe('a page with Trusted Types', () => {
  const open = useBrowser();
  const pageWith = (head, policy = POLICY) => ({
    body: `<!doctype html>${head}${TAGS}`,
    headers: { [HEADER]: policy },
  });
  let site;

  before(async () => {
    const app = "import 'game-2048-element/coach'; import 'game-2048-element/replay';";
    const pages = Object.entries(FORMS).map(([name, head]) => [
      encodeURI(`/${name}`),
      pageWith(head),
    ]);
    site = await serve('dist', {
      ...Object.fromEntries(pages),
      '/app.js': script(await bundle(app)),
      '/unnamed': pageWith(FORMS['a plain script for each'], POLICY.replace('game-2048', '')),
      '/named-pictures': pageWith(
        ['currentScript', 'scripts']
          .map((name) => `<img name="${name}" src="/uploads/game-2048-replay.min.js" />`)
          .join('') + plain('-coach', '-replay'),
      ),
    });
  });
  after(() => site.close());

  /** Reviews the replay, steps through it and asks for a hint. `workers` counts those started. */
  async function useEverything(path) {
    let workers = 0;
    const page = await open(site.origin + path, (tab) => tab.on('workercreated', () => workers++));
    await (await page.waitForSelector('game-2048-replay >>> game-2048:defined')).scrollIntoView();
    await untilReviewed(page);
    await assertReplays(page);
    await page.locator('game-2048-coach >>> [part~="hint"]').click();
    await page.waitForSelector('game-2048 > [slot="board"]');
    return { workers, problems: page.problems };
  }

  for (const name of allOr(Object.keys(FORMS), Object.keys(FORMS).slice(0, 1))) {
    it(`gets hints, a replay and its review, with both workers, from ${name}`, async () => {
      assert.deepEqual(await useEverything(`/${name}`), { workers: 2, problems: [] });
    });
  }

  it('gets them without workers if it does not allow the name game-2048', async () => {
    assert.equal((await useEverything('/unnamed')).workers, 0);
  });

  it('loads the scripts from their own folder, whatever names its markup uses', async () => {
    assert.equal((await useEverything('/named-pictures')).workers, 2);
  });
});
