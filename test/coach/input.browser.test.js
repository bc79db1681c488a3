import { aTimeout, expect } from '@open-wc/testing';
import { button, fastForward, part } from '../support/game.js';
import { click, drag, hasTouch, press, touch } from '../support/input.js';
import { until } from '../support/until.js';
import { mountCoach, mountPage, slider, staysStill } from './support.js';

/** Auto-play is on but waiting, on a board where only Down moves anything. */
async function mountWaiting(attributes = '') {
  const { root, game, coach } = await mountCoach(attributes, 'pace="60000"');
  coach.playing = true;
  game.position = '2 4 8 / 0 0 0 / 0 0 0';
  await game.updateComplete;
  expect(coach.playing).to.equal(true);
  return { root, game, coach };
}

async function pressInGame(game, key) {
  game.focus();
  await press(key);
}

describe("auto-play and the player's input", () => {
  const inputs = {
    'a key': (game) => pressInGame(game, 'ArrowDown'),
    'a blocked key': (game) => pressInGame(game, 'ArrowUp'),
    'a read-out key': (game) => pressInGame(game, 'b'),
    'a blocked press()': (game) => game.press('up'),
    'a blocked swipe': (game) => drag(part(game, 'board'), [0, -60]),
    'a blocked arrow button': (game) => click(button(game, 'Up')),
    'New game': (game) => click(button(game, 'New game')),
    ...(hasTouch && { 'a tap': (game) => touch(part(game, 'board')) }),
  };
  for (const [name, give] of Object.entries(inputs)) {
    it(`stops on ${name}`, async () => {
      const { game, coach } = await mountWaiting('arrows style="width: 300px"');
      await give(game);
      expect(coach.playing).to.equal(false);
    });
  }

  it('stops on a blocked key from the page, when the game takes those', async () => {
    const { coach } = await mountWaiting('keyboard="page"');
    await press('ArrowUp');
    expect(coach.playing).to.equal(false);
  });

  it('leaves the question before a restart standing', async () => {
    const { game } = await mountCoach('', 'autoplay pace="0"');
    await until(() => game.game.moves > 10);
    await click(button(game, 'New game'));
    expect(await staysStill(game)).to.equal(true);
    expect(button(game, 'Cancel')).to.exist;
  });

  it('goes on through keys that are not for the game', async () => {
    const { root, game, coach } = await mountWaiting('keyboard="page"');
    const field = document.createElement('input');
    root.append(field);
    field.addEventListener('keydown', (event) => event.key === 'a' && event.preventDefault());
    await pressInGame(game, 'Tab');
    await press('w', 'a', 'ArrowUp');
    expect([field.value, coach.playing]).to.eql(['w', true]);
  });

  it('goes on through clicks on a disabled game, where its own button still works', async () => {
    const { game, coach } = await mountWaiting('disabled');
    await click(part(game, 'board'));
    expect(coach.playing).to.equal(true);
    await click(part(coach, 'autoplay'));
    expect(coach.playing).to.equal(false);
  });

  it('goes on while the slider sets the pace, by key or by pointer', async () => {
    const { game, coach } = await mountCoach('', 'autoplay pace="1000"');
    const sources = new Set();
    game.addEventListener('gamechange', ({ detail }) => sources.add(detail.source));
    slider(coach).focus();
    await press('ArrowRight');
    expect([coach.pace, slider(coach).ariaValueText]).to.eql([500, '2 moves a second']);
    await drag(slider(coach), [200, 0]);
    expect([coach.getAttribute('pace'), slider(coach).ariaValueText]).to.eql(['0', 'Fastest']);
    expect([coach.playing, sources.has('user')]).to.eql([true, false]);
  });

  const pointers = {
    'a click': (input) => drag(input, [0, 0]),
    'a drag': (input) => drag(input, [-30, 0]),
    'a drag that ends far from it': (input) => drag(input, [-30, 0], [-60, 200]),
    ...(hasTouch && { 'a tap': (input) => touch(input) }),
  };
  for (const [name, use] of Object.entries(pointers)) {
    it(`gives the keys back to the game after ${name} on the slider`, async () => {
      const { game, coach } = await mountCoach('position="2 4 8 / 0 0 0 / 0 0 0"', 'pace="0"');
      await use(slider(coach));
      const { pace } = coach;
      expect(pace).to.be.above(0);
      await press('ArrowDown');
      expect([game.game.moves, coach.pace]).to.eql([1, pace]);
    });
  }

  it('leaves the keys with a slider that was reached by Tab', async () => {
    const { game, coach } = await mountCoach();
    await click(slider(coach));
    coach.pace = 250;
    part(coach, 'autoplay').focus();
    await press('Tab', 'ArrowRight', 'ArrowRight');
    expect([game.game.moves, coach.pace]).to.eql([0, 50]);
  });

  it('sends the keys to the game after a click, but leaves a keyboard where it is', async () => {
    const { game, coach } = await mountPage(`
      <game-2048-coach for="apart" pace="60000"></game-2048-coach>
      <game-2048 id="apart"></game-2048>
    `);
    part(coach, 'autoplay').focus();
    await press('Space');
    expect([coach.playing, document.activeElement === coach]).to.eql([true, true]);
    await click(part(coach, 'hint'));
    expect(document.activeElement === game).to.equal(true);
  });
});

describe('Enter, after auto-play has won', () => {
  const ONE_MOVE_WINS = 'id="near" position="4 4 / 4 4" target="8"';
  const COACH = '<game-2048-coach slot="actions" for="near" pace="0"></game-2048-coach>';
  const places = {
    inside: (attributes) => `<game-2048 ${ONE_MOVE_WINS} ${attributes}>${COACH}</game-2048>`,
    beside: (attributes) => `${COACH}<game-2048 ${ONE_MOVE_WINS} ${attributes}></game-2048>`,
  };
  const starts = {
    'a click': (coach) => click(part(coach, 'autoplay')),
    'a key': (coach) => {
      part(coach, 'autoplay').focus();
      return press('Enter');
    },
    'Tab to the slider': async (coach) => {
      part(coach, 'autoplay').focus();
      await press('Tab');
      coach.playing = true;
    },
  };

  async function win(markup, start) {
    const { game, coach } = await mountPage(markup);
    await start(coach);
    await until(() => game.status === 'won');
    await aTimeout(0);
    await fastForward(game);
    return { game, coach };
  }

  for (const [place, markup] of Object.entries(places)) {
    for (const [name, start] of Object.entries(starts)) {
      it(`keeps going after ${name}, with the coach ${place} the game`, async () => {
        const { game, coach } = await win(markup(''), start);
        await press('Enter');
        expect([game.status, coach.playing]).to.eql(['playing', false]);
      });
    }
  }

  it('leaves the arrows with the slider', async () => {
    const { coach } = await win(places.inside(''), starts['Tab to the slider']);
    await press('ArrowLeft', 'Enter', 'ArrowLeft');
    expect(coach.pace).to.equal(125);
  });

  for (const attribute of ['disabled', 'keyboard="none"', 'panels="none"']) {
    it(`does nothing to a game with ${attribute}`, async () => {
      const { game } = await win(places.beside(attribute), starts['a key']);
      await press('Enter');
      expect(game.status).to.equal('won');
    });
  }
});
