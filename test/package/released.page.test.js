// The released names, looked for in the built scripts at work rather than in the manifest.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { readJson } from '../support/files.js';
import { serve, useBrowser } from '../support/site.mjs';

const PAGE = `<!doctype html>
  <script src="/game-2048.min.js"></script>
  <script src="/game-2048-coach.min.js"></script>
  <game-2048><game-2048-coach slot="actions"></game-2048-coach></game-2048>`;

/** Runs in the page. Plays to a win and to a loss, and lists the names that it meets on the way. */
async function explore(tag, released) {
  const [element, game, coach] = [tag, 'game-2048', 'game-2048-coach'].map((name) =>
    document.querySelector(name),
  );
  const { shadowRoot } = element;
  const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
  const found = { events: [], slots: [], cssParts: [], cssStates: [] };
  for (const type of released.events) element.addEventListener(type, () => found.events.push(type));

  coach.playing = true;
  await coach.updateComplete;
  for (const position of ['1024 1024 0 / 0 0 0', '4 4 16 / 32 64 128']) {
    Object.assign(game, { position, target: 2048 });
    game.move('left');
    await game.updateComplete;
    found.slots.push(...all('slot').map(({ name }) => name));
    found.cssParts.push(...all('[part]').flatMap(({ part }) => [...part]));
    found.cssStates.push(...released.cssStates.filter((name) => game.matches(`:state(${name})`)));
  }
  const rules = shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
  return {
    ...found,
    cssParts: found.cssParts.map((name) => name.replace(/-\d+$/, '-N')),
    attributes: element.constructor.observedAttributes,
    members: released.members.filter((name) => name in element),
    cssProperties: rules.flatMap(({ cssText }) => cssText.match(/--game-2048[\w-]+/g) ?? []),
  };
}

const releases = await readJson('test/package/golden/surface.json');

describe('the built scripts', () => {
  const open = useBrowser();
  let site;
  before(async () => (site = await serve('dist', { '/': PAGE })));
  after(() => site.close());

  for (const { release, elements } of releases) {
    for (const [tag, released] of Object.entries(elements)) {
      it(`have every name of <${tag}> from release ${release}`, async () => {
        const page = await open(site.origin);
        const found = await page.evaluate(explore, tag, released);
        for (const [list, names] of Object.entries(released)) {
          const lost = names.filter((name) => !found[list].includes(name));
          assert.deepEqual(lost, [], list);
        }
      });
    }
  }
});
