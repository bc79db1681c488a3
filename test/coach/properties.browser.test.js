import { expect } from '@open-wc/testing';
import { Game2048Coach } from '../../src/coach/index.ts';
import { collectWarnings, heard, mountGame, part } from '../support/game.js';
import { until } from '../support/until.js';
import { makesMoves, mountCoach, shown, slider } from './support.js';

describe("the coach's attributes", () => {
  const warnings = collectWarnings();

  it('has defaults, and writes none of them', () => {
    const coach = document.createElement('game-2048-coach');
    const values = [coach.for, coach.autoplay, coach.pace, coach.playing, coach.messages];
    expect(values).to.eql([null, false, 250, false, null]);
    expect(coach.getAttributeNames()).to.eql([]);
  });

  it('reads a pace as people type it', () => {
    const coach = new Game2048Coach();
    const paces = { 0: 0, ' 80 ': 80, '1,000': 1000, '120ms': 120, '0.5 S': 500, '２００': 200 };
    for (const [text, pace] of Object.entries(paces)) {
      coach.pace = text;
      expect([coach.pace, coach.getAttribute('pace')]).to.eql([pace, text]);
    }
    for (const nothing of [null, undefined, '']) {
      coach.pace = 5;
      coach.pace = nothing;
      expect([coach.pace, coach.hasAttribute('pace')]).to.eql([250, false]);
    }
    expect(warnings).to.eql([]);
  });

  it('keeps the last good pace, and warns once of each bad one', () => {
    const coach = new Game2048Coach();
    coach.pace = 100;
    const bad = ['fast', -1, Infinity, NaN, 60_001, 's'];
    for (const value of [...bad, ...bad]) {
      coach.pace = value;
      expect(coach.pace).to.equal(100);
    }
    expect(warnings).to.have.length(bad.length);
    expect(warnings[0]).to.match(/pace.*0 to 60000.*"fast"/);
  });

  it('shows any pace on the slider, without changing it', async () => {
    const { coach } = await mountCoach('', 'pace="3000"');
    const { value, ariaValueText } = slider(coach);
    expect([coach.pace, value, ariaValueText]).to.eql([3000, '0', '0.33 moves a second']);
  });

  it('applies properties that were set before the tag was defined', async () => {
    const game = await mountGame('id="early"');
    const coach = document.createElement('later-coach');
    Object.assign(coach, { for: 'early', pace: '0', playing: true, messages: { hint: 'Help' } });
    game.before(coach);
    customElements.define('later-coach', class extends Game2048Coach {});
    await makesMoves(game);
    expect([coach.pace, coach.getAttribute('for')]).to.eql([0, 'early']);
    expect(shown(coach, 'hint')).to.equal('Help');
  });
});

describe("the coach's texts", () => {
  const warnings = collectWarnings();
  const labels = (coach) => ['hint', 'autoplay', 'pace'].map((name) => shown(coach, name));

  it('follows the language, in a hint that is showing too', async () => {
    const { root, coach } = await mountCoach('position="2 4 / 0 0"');
    root.lang = 'pl-PL';
    await until(() => shown(coach, 'hint') !== 'Hint');
    expect(labels(coach)).to.eql(['Podpowiedź', 'Autogra', 'Tempo\n4/s']);
    expect(slider(coach).ariaValueText).to.equal('4 ruchy na sekundę');
    part(coach, 'hint').click();
    await until(() => heard(coach) === 'Podpowiedź: W dół.');
    root.lang = 'zh-Hans';
    await until(() => heard(coach) === '提示：向下。');
    expect(labels(coach)).to.eql(['向下', '自动玩', '速度\n4/s']);
  });

  it('takes messages as text, and warns of those it cannot use', async () => {
    const { coach } = await mountCoach();
    coach.messages = { hint: '<b>Tipp</b>', autoplay: 7, hnit: 'Tipp' };
    coach.messages = 'de';
    coach.messages = 'de';
    await coach.updateComplete;
    expect(labels(coach)).to.eql(['<b>Tipp</b>', 'Auto-play', 'Speed\n4/s']);
    expect(warnings).to.have.length(3);
    coach.messages = undefined;
    await coach.updateComplete;
    expect(shown(coach, 'hint')).to.equal('Hint');
  });
});
