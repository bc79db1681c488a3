import { expect } from '@open-wc/testing';
import { createSandbox } from 'sinon';
import '../../src/sound/index.ts';
import { BLOCKED, LOSS, mergeSound, playNotes, SLIDE, WIN } from '../../src/sound/sounds.ts';
import { useEmptyStorage } from '../storage/saves.js';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_LOSE, mount, part, playMoves } from '../support/game.js';
import { click, press } from '../support/input.js';
import { until } from '../support/until.js';

const RATE = 44_100;

async function render({ notes }) {
  const context = new OfflineAudioContext(1, RATE * 2, RATE);
  playNotes(context, notes);
  return (await context.startRendering()).getChannelData(0);
}

const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** In hertz, from how often the first tenth of a second rises through zero. */
const pitchOf = (samples) =>
  samples.slice(0, RATE / 10).filter((value, at) => value > 0 && samples[at - 1] <= 0).length * 10;

describe('the sounds, rendered offline', () => {
  for (const [name, sound] of Object.entries({
    SLIDE,
    BLOCKED,
    WIN,
    LOSS,
    merge: mergeSound([4, 8, 8, 64, 2 ** 30]),
  })) {
    it(`${name} is quiet but heard, has no click, and ends`, async () => {
      const samples = await render(sound);
      expect(largest(samples)).to.be.within(0.03, 0.25);
      expect(largest(samples.map((value, at) => value - (samples[at - 1] ?? 0)))).to.be.below(0.05);
      expect(largest(samples.slice(RATE * 1.6))).to.equal(0);
    });
  }

  it('a merge rises with its tile', async () => {
    const pitches = [];
    for (let value = 4; value <= 2 ** 17; value *= 2)
      pitches.push(pitchOf(await render(mergeSound([value]))));
    expect(pitches).to.eql([...new Set(pitches)].sort((a, b) => a - b));
    expect([pitches[0], pitches.at(-1)].map((hertz) => Math.round(hertz / 100))).to.eql([3, 21]);
  });
});

describe('the sound add-on', () => {
  useEmptyStorage();
  const sandbox = createSandbox();
  let pitches, buzzes, now;

  beforeEach(() => {
    [pitches, buzzes, now] = [[], [], 0];
    // A test machine may have no sound device, and its audio clock would then stand still.
    sandbox.stub(BaseAudioContext.prototype, 'currentTime').get(() => now);
    sandbox.stub(AudioScheduledSourceNode.prototype, 'stop');
    sandbox.stub(AudioScheduledSourceNode.prototype, 'start').callsFake(function () {
      pitches.push(Math.round(this.frequency.value));
    });
    Object.defineProperty(navigator, 'vibrate', {
      value: (it) => buzzes.push(it),
      configurable: true,
    });
  });
  afterEach(() => {
    sandbox.restore();
    delete navigator.vibrate;
    delete document.hidden;
  });

  async function mountSound(attributes = '', own = '') {
    const game = await mount(
      `<game-2048 ${attributes}><game-2048-sound slot="actions" ${own}></game-2048-sound></game-2048>`,
    );
    await game.firstChild.updateComplete;
    game.focus();
    return { game, sound: game.firstChild };
  }

  async function assertHears(key, sound) {
    now += 2;
    await press(key);
    expect(pitches.splice(0)).to.eql(sound?.notes.map(({ pitch }) => Math.round(pitch)) ?? []);
    expect(buzzes.splice(0)).to.eql(sound?.vibration ? [sound.vibration] : []);
  }

  it('has a sound for a merge, a blocked move, a slide, a loss and a win', async () => {
    await mountSound('position="8 8 0 / 0 0 0" spawn-tiles="0" target="none"');
    await assertHears('ArrowLeft', mergeSound([16]));
    await assertHears('ArrowLeft', BLOCKED);
    await assertHears('ArrowRight', SLIDE);
    await mountSound(ABOUT_TO_LOSE);
    await assertHears('ArrowLeft', LOSS);
    await mountSound(ABOUT_TO_DO_BOTH);
    await assertHears('ArrowLeft', WIN);
  });

  it('lets the game play where there is no audio', async () => {
    sandbox.stub(window, 'AudioContext').value(undefined);
    const { game } = await mountSound('position="8 8 0 / 0 0 0"');
    await assertHears('ArrowLeft');
    expect(game.score).to.equal(16);
  });

  it('keeps its button’s width inside a theme’s padding', async () => {
    const { sound } = await mountSound();
    sound.removeAttribute('slot');
    sound.style.padding = '16px';
    document.body.append(sound);
    const { width } = part(sound, 'button').getBoundingClientRect();
    sound.remove();
    expect(width).to.equal(44);
  });

  it('is silent until the player acts, and in a hidden tab', async () => {
    const { game } = await mountSound('seed="a"');
    playMoves(game, 5);
    expect(pitches).to.eql([]);
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    await assertHears('ArrowLeft');
  });

  it('thins out a script’s moves, and does not vibrate for them', async () => {
    const { game } = await mountSound('seed="a" size="8"');
    await click(part(game, 'board'));
    const heardAt = new Set();
    for (; now < 1; now += 0.01) {
      playMoves(game, 1);
      if (pitches.splice(0).length > 0) heardAt.add(now);
    }
    expect([heardAt.size, buzzes]).to.eql([3, []]);
  });

  it('remembers the player’s choice over the page’s, and gives the keys back', async () => {
    const first = await mountSound('storage-key="test"');
    await click(part(first.sound, 'button'));
    await press('Space');
    await assertHears('ArrowLeft');
    expect([first.sound.muted, part(first.sound, 'button').getAttribute('aria-pressed')]).to.eql([
      true,
      'true',
    ]);
    await expect(first.sound).to.be.accessible();

    const second = await mountSound('storage-key="test"');
    await until(() => second.sound.muted);
    second.sound.muted = false;
    const third = await mountSound('storage-key="test"', 'muted');
    await until(() => !third.sound.muted);
    expect((await mountSound('', 'muted')).sound.muted).to.equal(true);
  });
});
