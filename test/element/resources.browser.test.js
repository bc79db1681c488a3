import { expect, fixture, nextFrame } from '@open-wc/testing';
import {
  ABOUT_TO_WIN,
  atRest,
  fastForward,
  mountFocused,
  mountGame,
  playMoves,
} from '../support/game.js';
import { devtools, itInChromium, press } from '../support/input.js';
import { spyOnTimers } from '../support/timers.js';
import { until } from '../support/until.js';

function countNodes(element) {
  const walker = document.createTreeWalker(element.shadowRoot);
  let count = 0;
  while (walker.nextNode()) count++;
  return count;
}

async function listenersOn(expression) {
  const { result } = await devtools('Runtime.evaluate', { expression });
  const { listeners } = await devtools('DOMDebugger.getEventListeners', result);
  return listeners.map(({ type }) => type).sort();
}

describe('an idle game', () => {
  beforeEach(() => spyOnTimers());
  afterEach(() => window.timers.restore());

  async function expectIdle(element) {
    await atRest(element);
    await until(() => !window.timers.waiting.size, 'a timer or a frame never ended', 10_000);
    const changes = [];
    const observer = new MutationObserver((records) => changes.push(...records));
    observer.observe(element.shadowRoot, { subtree: true, childList: true, attributes: true });
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    expect([
      window.timers.waiting.size,
      changes.length,
      element.shadowRoot.getAnimations().length,
    ]).to.eql([0, 0, 0]);
  }

  it('runs no frames, timers or animations after its deal, quick play or a win', async () => {
    const element = await mountFocused(
      `${ABOUT_TO_WIN} keyboard="page" style="--game-2048-duration: 10ms"`,
    );
    await expectIdle(element);
    await press('ArrowLeft', 'ArrowUp', 'ArrowUp');
    await expectIdle(element);
    await press('Enter', 'ArrowUp', 'ArrowRight', 'ArrowDown');
    await expectIdle(element);
  });

  it('leaves no timer behind when it is removed in the middle of play', async () => {
    const element = await mountGame('seed="1"');
    playMoves(element, 5);
    expect(window.timers.waiting.size, 'the announcement that waits for a pause').to.be.above(0);
    element.remove();
    expect([...window.timers.waiting]).to.eql([]);
  });
});

describe('the DOM', () => {
  for (const duration of ['100ms', '0s']) {
    it(`has as many nodes after 300 drawn moves as before, with ${duration} slides`, async () => {
      const element = await mountGame(
        `size="8" seed="1" style="--game-2048-duration: ${duration}"`,
      );
      const countAfter = async (moves) => {
        for (let move = 0; move < moves; move++) {
          playMoves(element, 1);
          await element.updateComplete;
        }
        expect(element.shadowRoot.getAnimations().length).to.be.below(130);
        element.restart();
        await fastForward(element);
        return countNodes(element);
      };
      const before = await countAfter(5);
      expect(await countAfter(300)).to.equal(before);
    });
  }

  it('has as many nodes after many panels and sizes as before', async () => {
    const element = await mountGame(ABOUT_TO_WIN);
    const { position } = element;
    const countAfter = async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        element.move('left');
        await element.updateComplete;
        await Object.assign(element, { position: null, size: 8 }).updateComplete;
        await Object.assign(element, { position, size: null }).updateComplete;
      }
      await fastForward(element);
      return countNodes(element);
    };
    const before = await countAfter(1);
    expect(await countAfter(10)).to.equal(before);
  });
});

describe('200 mounts and removals', () => {
  async function mountAndRemove(parent) {
    const element = Object.assign(document.createElement('game-2048'), { keyboard: 'page' });
    parent.append(element);
    await element.updateComplete;
    playMoves(element, 2);
    await element.updateComplete;
    element.remove();
    return new WeakRef(element);
  }

  itInChromium('leave no listener on the page, and every element is collected', async () => {
    const parent = await fixture('<div></div>');
    const listeners = async () => [await listenersOn('window'), await listenersOn('document')];
    const before = await listeners();
    const references = [];
    for (let count = 0; count < 200; count++) references.push(await mountAndRemove(parent));
    expect(await listeners()).to.eql(before);

    let alive;
    const collected = async () => {
      await devtools('HeapProfiler.collectGarbage');
      alive = references.filter((reference) => reference.deref()).length;
      // Lit's shared tree walker rests on the last node that it visited.
      return alive <= 1;
    };
    await until(collected, '', 10_000).catch(() => {});
    expect(alive).to.be.at.most(1);
  });
});
