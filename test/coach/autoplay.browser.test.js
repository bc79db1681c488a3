import { expect, nextFrame, oneEvent } from '@open-wc/testing';
import { bestMove } from '../../src/solver/index.ts';
import { heard, listen, part } from '../support/game.js';
import { click, emulate, isChromium } from '../support/input.js';
import { until } from '../support/until.js';
import { makesMoves, mountCoach, staysStill, trackWorkers } from './support.js';

const FAST = 'autoplay pace="0"';
const ABOUT_TO_LOSE = 'position="8 16 / 32 0" target="none"';

describe('auto-play', () => {
  const workers = trackWorkers();

  it('starts and stops with its button, tells the page, and writes no attribute', async () => {
    const { root, game, coach } = await mountCoach('', 'pace="0"');
    const button = part(coach, 'autoplay');
    const told = [];
    root.addEventListener('playingchange', () => told.push([coach.playing, button.ariaPressed]));
    await click(button);
    await makesMoves(game);
    expect(coach.getAttributeNames()).to.eql(['slot', 'pace']);
    await click(button);
    expect(told.map(String)).to.eql(['true,true', 'false,false']);
    expect(await staysStill(game)).to.equal(true);
  });

  it("plays the solver's moves", async () => {
    const { game, coach } = await mountCoach('', 'pace="0"');
    const first = game.game;
    const events = listen(game, ['gamechange']);
    coach.playing = true;
    await makesMoves(game, 10);
    const boards = [first, ...events.map((event) => event.game)].slice(0, -1);
    expect(events.map(({ direction }) => direction)).to.eql(boards.map((each) => bestMove(each)));
  });

  it('follows the attribute on and off', async () => {
    const { game, coach } = await mountCoach('', 'pace="0"');
    coach.autoplay = true;
    await makesMoves(game);
    coach.autoplay = false;
    expect([coach.playing, await staysStill(game)]).to.eql([false, true]);
  });

  it('waits for its pace, and takes a new one at once', async () => {
    const { game, coach } = await mountCoach('', 'pace="60000"');
    coach.playing = true;
    await until(() => game.game.moves === 1);
    expect(await staysStill(game)).to.equal(true);
    coach.pace = 0;
    await makesMoves(game);
  });

  it('does not play a move that was meant for an earlier board', async () => {
    const { game, coach } = await mountCoach('', 'pace="60000"');
    coach.playing = true;
    await until(() => workers[0]?.answers === 2);
    game.position = '2 0 0 / 4 0 0 / 8 0 0';
    await oneEvent(game, 'gamechange');
    coach.pace = 0;
    expect((await oneEvent(game, 'gamechange')).detail.direction).to.equal('right');
  });

  for (const [status, settings] of [
    ['won', 'target="16"'],
    ['over', ABOUT_TO_LOSE],
  ]) {
    it(`stops when the game is ${status}`, async () => {
      const { game, coach } = await mountCoach(settings, FAST);
      await until(() => game.status === status);
      expect([coach.playing, coach.autoplay]).to.eql([false, true]);
      expect(await staysStill(game)).to.equal(true);
    });
  }

  it('plays game after game on a bare, disabled board that the page restarts', async () => {
    const { game } = await mountCoach(`bare disabled ${ABOUT_TO_LOSE}`, `hidden ${FAST}`);
    const losses = listen(game, ['gameover']);
    game.addEventListener('gameover', () => game.restart());
    await until(() => losses.length >= 3);
  });

  it('goes past a win when the page keeps playing', async () => {
    const { game } = await mountCoach('target="8"', FAST);
    game.addEventListener('win', () => game.keepPlaying());
    await until(() => game.game.cells.includes(16));
  });

  it('stays paused through a new game, until the attribute is set afresh', async () => {
    const { game, coach } = await mountCoach('', FAST);
    part(coach, 'autoplay').click();
    game.restart();
    expect(coach.playing).to.equal(false);
    coach.autoplay = false;
    coach.autoplay = true;
    await makesMoves(game);
  });

  for (const [name, style] of [
    ['scrolled away', 'margin-top: 300vh'],
    ['not displayed', 'display: none'],
    ['invisible', 'visibility: hidden'],
  ]) {
    it(`rests while the game is ${name}, and then goes on`, async () => {
      const { game, coach } = await mountCoach('', FAST);
      await makesMoves(game);
      game.style.cssText = style;
      await new Promise((resolve) => {
        new IntersectionObserver((_, observer) => resolve(observer.disconnect())).observe(game);
      });
      await nextFrame();
      expect([await staysStill(game), coach.playing]).to.eql([true, true]);
      game.style.cssText = '';
      await makesMoves(game);
    });
  }

  it('stops on removal, even in mid-search, and ends its worker', async () => {
    const { game, coach } = await mountCoach('', 'pace="0"');
    coach.playing = true;
    await oneEvent(game, 'gamechange');
    coach.remove();
    expect([coach.playing, workers.map(({ ended }) => ended)]).to.eql([false, [true]]);
    expect(await staysStill(game)).to.equal(true);
  });

  it('starts again by its attribute when the game is moved on the page', async () => {
    const { root, game } = await mountCoach('', FAST);
    await makesMoves(game);
    root.append(game);
    await makesMoves(game);
    expect(workers.map(({ ended }) => ended)).to.eql([true, false]);
  });

  it('speaks of a whole game in a handful of messages, the win last', async () => {
    const { game, coach } = await mountCoach('target="64"', 'pace="0"');
    const said = new Set();
    game.addEventListener('gamechange', () => said.add(heard(game)).add(heard(coach)));
    coach.playing = true;
    await until(() => heard(game).includes('You win!'));
    expect(said.size).to.be.below(game.game.moves / 5);
  });

  describe('with reduced motion', () => {
    before(async function () {
      if (!isChromium) this.skip();
      await emulate({ 'prefers-reduced-motion': 'reduce' });
    });
    after(() => isChromium && emulate());

    it('does not start by itself, but does when asked', async () => {
      const { game, coach } = await mountCoach('', FAST);
      game.restart();
      expect([coach.playing, await staysStill(game)]).to.eql([false, true]);
      await click(part(coach, 'autoplay'));
      await makesMoves(game);
    });
  });
});
