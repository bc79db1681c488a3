// Minifiers rewrite CSS and templates, and can change what they mean without a word.
import assert from 'node:assert/strict';
import { serve, useBrowser } from '../support/site.mjs';
import { bundle, script } from './bundle.mjs';
import { replayTag } from './replay.mjs';

/** Between them, these games show every part in every state. */
const GAMES = `
  <body style="font: italic 19px/2 serif; color: teal">
  <game-2048 seed="a" arrows position="2 2 8 / 4096 0 0 / 0 0 0"><game-2048-coach slot="actions"></game-2048-coach></game-2048>
  <game-2048 seed="a" target="8" position="4 4 0 / 0 0 0 / 0 0 0" style="height: 300px"></game-2048>
  <game-2048 seed="a" position="0 8 / 16 32" target="none" arrows style="width: 160px"></game-2048>
  <game-2048 seed="a" size="2" bare disabled dir="rtl" style="color-scheme: dark"></game-2048>
  ${replayTag('move="5"')}
`;

/** Runs in the page. Every node's text and computed styles, once each game has made a move. */
async function describeGames() {
  const games = [...document.querySelectorAll('game-2048')];
  for (const game of games) game.move('left');
  games[0].focus();
  const isMoving = ({ shadowRoot }) => shadowRoot.getAnimations().length > 0;
  do {
    await new Promise(requestAnimationFrame);
    for (const game of games) game.shadowRoot.getAnimations().forEach((each) => each.finish());
    await new Promise(requestAnimationFrame);
  } while (games.some(isMoving));

  // Of like siblings, such as cells or confetti, the first few tell as much as all.
  const nodes = [
    ...games,
    ...document.querySelectorAll('game-2048-coach, game-2048-replay'),
  ].flatMap((host) => [
    host,
    ...host.shadowRoot.querySelectorAll(':not(i:nth-of-type(n + 4), td:nth-of-type(n + 2))'),
  ]);
  const styles = nodes.flatMap((node, index) =>
    ['', '::before', '::after'].flatMap((pseudo) => {
      const style = getComputedStyle(node, pseudo);
      if (pseudo && style.content === 'none') return [];
      // A custom property keeps its spelling, which a minifier may change. Its uses are compared.
      const names = [...style].filter((name) => !name.startsWith('--'));
      const label = `${index} ${node.localName}.${node.getAttribute('class') ?? ''}${pseudo}`;
      return names.map((name) => `${label} ${name}: ${style.getPropertyValue(name)}`);
    }),
  );
  const texts = nodes.map((node) => (node.innerText ?? '').replace(/\s+/g, ' ').trim());
  return [...styles, ...texts].join('\n');
}

describe('the minified script', () => {
  const open = useBrowser();
  let site;

  before(async () => {
    site = await serve('.', {
      '/modules.js': script(
        await bundle("import 'game-2048-element/replay'; import 'game-2048-element/coach';"),
      ),
      '/plain': `<!doctype html><script type="module" src="/modules.js"></script>${GAMES}`,
      '/minified': `<!doctype html><script src="/dist/game-2048.min.js"></script><script src="/dist/game-2048-coach.min.js"></script><script src="/dist/game-2048-replay.min.js"></script>${GAMES}`,
    });
  });
  after(() => site.close());

  async function linesOf(path, features) {
    const page = await open(site.origin + path, async (tab) => {
      const devtools = await tab.createCDPSession();
      await devtools.send('Emulation.setEmulatedMedia', { features });
    });
    // `background: none` is shortened to `0 0`, which is the same place in other units.
    return (await page.evaluate(describeGames)).replaceAll('0% 0%', '0px 0px').split('\n');
  }

  for (const [name, features] of Object.entries({
    'by default': [],
    'with forced colours and reduced motion': [
      { name: 'forced-colors', value: 'active' },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ],
  })) {
    it(`computes the same styles and texts as the modules, ${name}`, async () => {
      const plain = await linesOf('/plain', features);
      const minified = await linesOf('/minified', features);
      const differences = plain.flatMap((line, at) =>
        line === minified[at] ? [] : `${line} became ${minified[at]}`,
      );
      assert.ok(plain.some((line) => /button.* font-family: serif$/.test(line)));
      assert.deepEqual(differences.slice(0, 10), []);
      assert.equal(minified.length, plain.length);
    });
  }
});
