// The released names, looked for in the built scripts at work rather than in the manifest.
import assert from 'node:assert/strict';
import { readJson } from '../support/files.js';
import { serve, useBrowser } from '../support/site.mjs';

const PAGE = `<!doctype html>
  <script src="/game-2048.min.js"></script>
  <script src="/game-2048-coach.min.js"></script>
  <script src="/game-2048-replay.min.js"></script>
  <game-2048><game-2048-coach slot="actions"></game-2048-coach></game-2048>
  <game-2048-replay></game-2048-replay>`;

const PICTURE = {
  body: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
  headers: { 'content-type': 'image/svg+xml' },
};

/** Runs in the page. Goes through the scenes of one element, and lists the names that it meets. */
async function explore(tag, released) {
  const [element, game, coach, replay] = [
    tag,
    'game-2048',
    'game-2048-coach',
    'game-2048-replay',
  ].map((name) => document.querySelector(name));
  const next = (type) => new Promise((resolve) => element.addEventListener(type, resolve));
  const play = (properties) => Object.assign(game, properties).press('left');
  function playAWhile() {
    Object.assign(game, { position: null, size: 5 });
    for (let turn = 0; turn < 20; turn++) game.move(['left', 'down', 'right', 'up'][turn % 4]);
  }
  const full = {
    getItem: () => null,
    removeItem() {},
    setItem() {
      throw new Error('The store is full');
    },
  };

  const scenes = {
    'game-2048': [
      () => Object.assign(game, { stats: 'score best target moves time', arrows: true }),
      () => Object.assign(game, { position: '2 # / 0 0', tiles: [{ image: '/tile.svg' }] }),
      async () => {
        while (!game.shadowRoot.querySelector('image')) await new Promise(requestAnimationFrame);
      },
      () => play({ position: '1024 1024 0 / 0 0 0', target: 2048, tiles: null }),
      () => play({ position: '4 4 16 / 32 64 128' }),
      () => (playAWhile(), game.restart()),
      () => (Object.assign(game, { storageKey: 'a', storage: full }), playAWhile()),
      () => (game.storage = { ...full, getItem: () => new Promise(() => {}) }),
    ],
    'game-2048-coach': [
      () => {},
      () => (coach.shadowRoot.querySelector('[part~=hint]').click(), next('hint')),
      () => (coach.playing = true),
    ],
    'game-2048-replay': [
      () => (playAWhile(), (replay.record = game.save())),
      () => replay.append(document.createElement('game-2048')),
      () => Object.assign(replay, { currentMove: 1, playing: true }),
      () => ((replay.record = 'damaged'), next('error')),
    ],
  };

  const { shadowRoot } = element;
  const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
  const found = { events: [], slots: [], cssParts: [], cssStates: [] };
  for (const type of released.events) element.addEventListener(type, () => found.events.push(type));
  for (const scene of scenes[tag]) {
    await scene();
    await new Promise(requestAnimationFrame);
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
  before(async () => (site = await serve('dist', { '/': PAGE, '/tile.svg': PICTURE })));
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
