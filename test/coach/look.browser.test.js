import { expect, fixture } from '@open-wc/testing';
import { boxOf, button, heard, part } from '../support/game.js';
import { press } from '../support/input.js';
import { resized } from '../support/layout.js';
import { allOr } from '../support/level.js';
import { until } from '../support/until.js';
import { mountCoach, slider } from './support.js';

describe("the coach's look", () => {
  for (const lang of allOr(['en', 'pl', 'zh'], ['pl'])) {
    it(`fits, and never shifts, from 160 px up in ${lang}`, async () => {
      const { game, coach } = await mountCoach(`lang="${lang}"`, 'pace="60000"');
      const controls = ['hint', 'autoplay', 'pace'].map((name) => part(coach, name));
      async function measure() {
        const boxes = [];
        for (const width of [160, 200, 240, 320, 440, 900]) {
          game.style.cssText = `width: ${width}px; max-width: none`;
          await resized();
          boxes.push([game, ...controls].map((node) => boxOf(node).toJSON()));
        }
        return boxes;
      }

      const atFirst = await measure();
      for (const [outer, ...inner] of atFirst) {
        for (const { left, right, width, height } of inner) {
          expect(left).to.be.at.least(outer.left);
          expect(right).to.be.at.most(outer.right + 0.1);
          expect(Math.min(width, height)).to.be.at.least(44);
        }
      }
      controls[0].click();
      await until(() => heard(coach));
      expect(await measure()).to.eql(atFirst);
      coach.playing = true;
      await coach.updateComplete;
      expect(await measure()).to.eql(atFirst);
    });
  }

  for (const style of ['', 'color-scheme: dark', '--game-2048-board-color: tan']) {
    it(`matches the game's buttons, and is accessible, with ${style || 'no styles'}`, async () => {
      const { game, coach } = await mountCoach(`style="${style}"`);
      const lookOf = (node) => {
        const { color, backgroundColor, borderRadius, font } = getComputedStyle(node);
        return { color, backgroundColor, borderRadius, font };
      };
      expect(lookOf(part(coach, 'hint'))).to.eql(lookOf(button(game, 'Undo')));
      await expect(coach).to.be.accessible();
    });
  }

  it('names its slider', async () => {
    const { coach } = await mountCoach();
    expect(slider(coach).labels[0].innerText.trim()).to.equal('Speed');
  });

  it('shows each speed as the slider comes to it, in a box that keeps its size', async () => {
    const { coach } = await mountCoach('lang="pl" style="width: 340px"', 'pace="2000"');
    const rate = () => part(coach, 'pace').querySelector('b').innerText;
    expect(rate()).to.equal('0,5/s');
    slider(coach).focus();
    const [rates, widths] = [[], new Set()];
    for (const key of ['End', ...Array(5).fill('ArrowLeft')]) {
      await press(key);
      rates.push(rate());
      widths.add(boxOf(part(coach, 'pace')).width);
    }
    expect([rates.join(' '), widths.size]).to.eql(['∞/s 20/s 8/s 4/s 2/s 1/s', 1]);
  });

  it('keeps its styles in another document', async () => {
    const { game, coach } = await mountCoach();
    const { height } = boxOf(part(coach, 'hint'));
    const frame = await fixture('<iframe width="500" height="600"></iframe>');
    await until(() => frame.contentDocument.readyState === 'complete');
    frame.contentDocument.body.append(game);
    expect(boxOf(part(coach, 'hint')).height).to.equal(height);
  });
});
