import { expect } from '@open-wc/testing';
import {
  boxOf,
  fastForward,
  isInside,
  mountFocused,
  mountGame,
  overlap,
  part,
  playMoves,
  textOf,
} from '../support/game.js';
import { press } from '../support/input.js';

const WORDS = 'Bun, Roll, Croissant, Pain au chocolat, Schwarzwälder Kirschtorte mit Sahne, 🎂';

const rungsOf = (element) => [...part(element, 'ladder').children];
const seen = (element) => rungsOf(element).map((rung) => textOf(rung.querySelector('bdi')));
const spoken = (element) => rungsOf(element).map((rung) => textOf(rung.querySelector('.unseen')));
const marked = (element) => rungsOf(element).map((rung) => rung.hasAttribute('aria-current'));

describe('the ladder', () => {
  it('lists the tiles up to the target, and says which one wins', async () => {
    const element = await mountGame(
      `target="16" tiles='[{"text": "🌰", "name": "Acorn"}, null, "C"]'`,
    );
    expect(part(element, 'ladder').getAttribute('aria-label')).to.equal('Tiles in order');
    expect(seen(element)).to.eql(['🌰', '4', 'C', '16']);
    expect(spoken(element)).to.eql(['Acorn', '4', 'C', '16 wins']);
    const crowned = rungsOf(element).map((rung) => getComputedStyle(rung, '::after').content);
    expect(crowned).to.eql(['none', 'none', 'none', '""']);
  });

  it('ends at the first tile that wins, or with the list if none does', async () => {
    const tiles = 'tiles="a, b, c, d, e, f"';
    expect(spoken(await mountGame(`${tiles} target="10"`))).to.eql(['a', 'b', 'c', 'd wins']);
    expect(spoken(await mountGame(`${tiles} target="none"`))).to.eql([...'abcdef']);
  });

  it('is absent while the tiles show their numbers, and from a bare game', async () => {
    for (const attributes of [
      '',
      `tiles='[{"color": "#c96"}, {"name": "b"}]'`,
      'tiles="a, b" bare',
    ]) {
      expect(part(await mountGame(attributes), 'ladder'), attributes).to.equal(null);
    }
  });

  it('marks the largest tile, and moves nothing to do so', async () => {
    const element = await mountFocused(`position="4 4 0 / 0 0 2" target="16" tiles="${WORDS}"`);
    const boxes = () => JSON.stringify([part(element, 'ladder'), ...rungsOf(element)].map(boxOf));
    const before = boxes();
    expect(marked(element)).to.eql([false, true, false, false]);
    await press('ArrowLeft');
    await fastForward(element);
    expect(marked(element)).to.eql([false, false, true, false]);
    expect(getComputedStyle(rungsOf(element)[2]).outlineStyle).to.equal('solid');
    expect(boxes()).to.equal(before);
  });

  it('is not touched by an ordinary move', async () => {
    const element = await mountGame(`position="64 0 0 / 0 0 2 / 0 0 0" tiles="${WORDS}"`);
    const changes = [];
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((records) => changes.push(...records)).observe(
      part(element, 'ladder'),
      all,
    );
    playMoves(element, 3);
    await fastForward(element);
    expect(changes).to.have.length(0);
  });

  for (const [width, dir] of [
    [150, 'ltr'],
    [240, 'rtl'],
  ]) {
    it(`wraps inside ${width} px, ${dir}`, async () => {
      const element = await mountGame(`tiles="${WORDS}" dir="${dir}" style="width: ${width}px"`);
      const boxes = rungsOf(element).map(boxOf);
      expect(boxes).to.have.length(11);
      boxes.forEach((box, at) => {
        expect(isInside(box, boxOf(element)), `${at}`).to.equal(true);
        expect(boxes.slice(0, at).some((other) => overlap(box, other))).to.equal(false);
      });
      expect(boxes[0].left < boxes[1].left).to.equal(dir === 'ltr');
    });
  }

  it('has no violation that axe can find, light or dark', async () => {
    const tiles = JSON.stringify([
      'Bun',
      { text: 'Roll', color: '#777' },
      { text: '🎂', name: 'Cake' },
    ]);
    const element = await mountGame(`tiles='${tiles}'`);
    await fastForward(element);
    for (const scheme of ['light', 'dark']) {
      element.parentNode.style.cssText = `color-scheme: ${scheme}; background: Canvas`;
      await expect(element.parentNode).to.be.accessible();
    }
  });
});
