import { expect, nextFrame } from '@open-wc/testing';
import { button, hear, heard, part } from '../support/game.js';
import { click, emulate, itInChromium, press } from '../support/input.js';
import { spyOnTimers } from '../support/timers.js';
import { until } from '../support/until.js';
import { LOST, SHORT } from './records.js';
import {
  drawn,
  eventsAt,
  menuOf,
  mountReplay,
  pressButtons,
  sliderOf,
  staysStill,
} from './support.js';

const playsOn = (replay) => {
  const from = replay.currentMove;
  return until(() => replay.currentMove > from, 'it did not play');
};

describe('a replay that plays', () => {
  it('shows every move in turn, stops at the end, and says so', async () => {
    const replay = await mountReplay(SHORT, 'pace="20"');
    const moves = [];
    replay.addEventListener('seek', () => moves.push(replay.currentMove));
    const changes = eventsAt(replay.parentNode, ['playingchange']);
    await click(button(replay, 'Play'));
    await hear(replay, /Move 5 of 5 .* Not finished$/);
    expect(moves).to.eql([1, 2, 3, 4, 5]);
    expect(replay.playing).to.equal(false);
    expect(changes).to.have.length(2);
  });

  it('starts again from the end', async () => {
    const replay = await mountReplay(LOST, 'move="9999" pace="60s"');
    await pressButtons(replay, 'Play');
    expect([replay.currentMove, replay.playing]).to.eql([0, true]);
  });

  it('loops, after showing the end for a while', async () => {
    const replay = await mountReplay(SHORT, 'autoplay loop pace="0"');
    await until(() => replay.currentMove === 5);
    await nextFrame();
    expect([replay.currentMove, replay.playing]).to.eql([5, true]);
    const seeks = eventsAt(replay, ['seek']);
    await until(() => seeks.length > 2, 'it did not start again');
    expect(heard(replay), 'nobody has used it').to.equal('');
  });

  const pauses = {
    'its button': (replay) => click(button(replay, 'Pause')),
    'a step': (replay) => click(button(replay, 'Next move')),
    'a step that has nowhere to go': (replay) => click(button(replay, 'Go to the start')),
    'the slider': (replay) => click(sliderOf(replay)),
    Space: (replay) => (replay.focus(), press('Space')),
    '"Play from here"': (replay) => click(button(replay, 'Play from here')),
    'its property': (replay) => (replay.playing = false),
    'the loss of autoplay': (replay) => replay.removeAttribute('autoplay'),
  };
  for (const [name, pause] of Object.entries(pauses)) {
    it(`is paused by ${name}, and stays so when it is moved in the page`, async () => {
      const replay = await mountReplay(LOST, 'autoplay pace="60s"');
      expect(replay.playing).to.equal(true);
      await pause(replay);
      replay.parentNode.append(replay);
      replay.pace = 0;
      expect(replay.playing).to.equal(false);
      expect(await staysStill(replay)).to.equal(true);
    });
  }

  it('goes on when a script seeks, and when it is moved in the page', async () => {
    const replay = await mountReplay(LOST, 'autoplay pace="30"');
    replay.currentMove = 50;
    await playsOn(replay);
    replay.parentNode.append(replay);
    await playsOn(replay);
    expect(replay.currentMove).to.be.above(51);
  });

  it('changes speed from its menu at once, and shows it', async () => {
    const replay = await mountReplay(LOST, 'autoplay pace="60s"');
    expect(part(replay, 'pace').querySelector('span').textContent).to.equal('0.017/s');
    menuOf(replay).focus();
    await press('End');
    await playsOn(replay);
    expect(replay.pace).to.equal(0);
    expect(menuOf(replay).selectedOptions[0].text).to.equal('Fastest');
    replay.pace = 500;
    await drawn(replay);
    expect(menuOf(replay).selectedOptions[0].text).to.equal('2 moves a second');
  });

  const hidings = {
    'off the screen': (replay) => (replay.style.marginTop = '300vh'),
    'hidden by a style': (replay) => (replay.style.visibility = 'hidden'),
    'in a hidden tab': () => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };
  for (const [where, hide] of Object.entries(hidings)) {
    it(`rests while it is ${where}, and then goes on`, async () => {
      const replay = await mountReplay(LOST, 'autoplay pace="60s"');
      hide(replay);
      for (let frame = 0; frame < 3; frame++) await nextFrame();
      delete document.hidden;
      replay.pace = 20;
      expect(await staysStill(replay)).to.equal(true);
      expect(replay.playing).to.equal(true);
      replay.removeAttribute('style');
      document.dispatchEvent(new Event('visibilitychange'));
      await playsOn(replay);
    });
  }

  itInChromium('starts only when asked, under reduced motion', async () => {
    await emulate({ 'prefers-reduced-motion': 'reduce' });
    try {
      const replay = await mountReplay(LOST, 'autoplay pace="20"');
      expect(replay.playing).to.equal(false);
      await click(button(replay, 'Play'));
      await playsOn(replay);
    } finally {
      await emulate();
    }
  });

  it('leaves no timer when it is paused or removed', async () => {
    spyOnTimers();
    try {
      const replay = await mountReplay(LOST, 'autoplay pace="60s"');
      await until(() => window.timers.waiting.size === 1);
      replay.playing = false;
      expect(window.timers.waiting.size).to.equal(0);
      replay.playing = true;
      await until(() => window.timers.waiting.size === 1);
      replay.remove();
      expect(window.timers.waiting.size).to.equal(0);
    } finally {
      window.timers.restore();
    }
  });
});
