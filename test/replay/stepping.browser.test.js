import { expect } from '@open-wc/testing';
import { button, drawnCells, hear, heard, mountGame, part, parts } from '../support/game.js';
import {
  click,
  drag,
  itInChromium,
  itWithTouch,
  keysTakenDuring,
  press,
  pressWith,
  touch,
} from '../support/input.js';
import { until } from '../support/until.js';
import { endedBy, LOST, playGame, SHORT } from './records.js';
import {
  chooseNextSpeed,
  drawn,
  gameOf,
  isIdle,
  menuOf,
  mountReplay,
  pressButtons,
  sliderOf,
  statusOf,
} from './support.js';

async function expectAt(replay, move, { states } = LOST) {
  await drawn(replay);
  expect(replay.currentMove).to.equal(move);
  expect(sliderOf(replay).valueAsNumber).to.equal(move);
  expect(drawnCells(gameOf(replay))).to.eql(states[move].cells);
  expect(gameOf(replay).score).to.equal(states[move].score);
}

describe('stepping through a replay', () => {
  it('goes either way, and to either end, by its buttons', async () => {
    const replay = await mountReplay(LOST);
    await expectAt(replay, 0);
    await pressButtons(replay, 'Next move', 'Next move', 'Next move', 'Previous move');
    await expectAt(replay, 2);
    expect(statusOf(replay)).to.equal(`Move 2 of ${LOST.length}`);
    await pressButtons(replay, 'Go to the end');
    await expectAt(replay, LOST.length);
    await pressButtons(replay, 'Go to the start');
    await expectAt(replay, 0);
  });

  it('stays at an end, and keeps the focus, under one press too many', async () => {
    const replay = await mountReplay(SHORT, 'move="4"');
    button(replay, 'Next move').focus();
    await press('Enter', 'Enter', 'Space');
    await expectAt(replay, 5, SHORT);
    expect(isIdle(replay, 'Next move')).to.equal(true);
    expect(replay.shadowRoot.activeElement === button(replay, 'Next move')).to.equal(true);
    expect(replay.playing).to.equal(false);
  });

  const places = {
    'the slider': (replay) => replay.focus(),
    'a button': (replay) => button(replay, 'Play').focus(),
    'a click on the board': (replay) => click(part(gameOf(replay), 'board')),
  };
  for (const [place, focus] of Object.entries(places)) {
    for (const inside of ['', '<game-2048 keyboard="page"></game-2048>']) {
      it(`takes the keys from ${place}, on ${inside ? "the page's" : 'its own'} game`, async () => {
        const replay = await mountReplay(LOST, '', inside);
        await focus(replay);
        const keys = ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'];
        expect(await keysTakenDuring(() => press(...keys))).to.eql(keys);
        await expectAt(replay, 2);
        await press('End', 'ArrowRight');
        await expectAt(replay, LOST.length);
        await press('Home', 'ArrowLeft');
        await expectAt(replay, 0);
      });
    }
  }

  it('takes the keys from a click on the board of a game that is over', async () => {
    const replay = await mountReplay(LOST, `move="${LOST.length}"`);
    await click(part(gameOf(replay), 'board'));
    await press('ArrowLeft');
    await expectAt(replay, LOST.length - 1);
  });

  itInChromium('takes the keys again once a pointer has opened the speed menu', async () => {
    const replay = await mountReplay(LOST);
    await chooseNextSpeed(replay);
    await press('ArrowRight');
    await expectAt(replay, 1);
    expect(replay.pace).to.equal(125);
  });

  it('leaves the keys with a speed menu that was reached by Tab', async () => {
    const replay = await mountReplay(LOST);
    await pressButtons(replay, 'Go to the end');
    button(replay, 'Go to the end').focus();
    await press('Tab', 'ArrowDown', 'ArrowDown');
    expect(replay.pace).to.equal(50);
    expect(replay.shadowRoot.activeElement === menuOf(replay)).to.equal(true);
  });

  it("gives no key to a game that takes the page's keys", async () => {
    const replay = await mountReplay(LOST);
    const other = await mountGame(
      'keyboard="page" style="position: fixed; top: 0; right: 0; width: 160px"',
    );
    await pressButtons(replay, 'Next move');
    await press('ArrowDown', 'ArrowUp', 'a', 'd');
    expect(other.game.moves).to.equal(0);
  });

  it('leaves other keys, shortcuts and a slotted field to the page', async () => {
    const replay = await mountReplay(LOST, 'move="9"', '<game-2048></game-2048><input value="ab">');
    await click(part(gameOf(replay), 'board'));
    const taken = await keysTakenDuring(async () => {
      await press('a', 'ArrowDown');
      await pressWith('Control', 'ArrowRight');
    });
    expect(taken).to.eql([]);
    replay.querySelector('input').focus();
    await press('End', 'ArrowLeft', 'Space');
    expect(replay.querySelector('input').value).to.equal('a b');
    await expectAt(replay, 9);
  });

  it('follows a drag on the slider, also past its end', async () => {
    const replay = await mountReplay(LOST);
    await drag(sliderOf(replay), [20, 0], [40, 0]);
    expect(replay.currentMove).to.be.within(LOST.length * 0.55, LOST.length * 0.7);
    await expectAt(replay, replay.currentMove);
    await drag(sliderOf(replay), [50, 0], [300, -60]);
    await expectAt(replay, LOST.length);
  });

  itWithTouch('follows a finger on the slider and the buttons', async () => {
    const middle = Math.round(LOST.length / 2);
    const replay = await mountReplay(LOST, `move="${middle}"`);
    await touch(button(replay, 'Next move'));
    await until(() => replay.currentMove === middle + 1);
    await touch(sliderOf(replay), [-30, 0], [-60, 2], [-80, 3]);
    expect(replay.currentMove).to.be.within(LOST.length * 0.1, LOST.length * 0.4);
    await expectAt(replay, replay.currentMove);
  });

  it('cannot be played on by a swipe or a key', async () => {
    const replay = await mountReplay(LOST, 'move="9"');
    await drag(part(gameOf(replay), 'board'), [0, -80]);
    await press('w', 's', 'd');
    await expectAt(replay, 9);
  });

  it('animates a step either way, in a timed game too, but not a jump', async () => {
    const timed = playGame({ seed: 'timed', timeLimit: 1 }, 40, endedBy('time'));
    const replay = await mountReplay(timed, 'move="20"');
    const game = gameOf(replay);
    const slidingTo = async (move) => {
      replay.currentMove = move;
      await game.updateComplete;
      const count = game.shadowRoot.querySelector('.tiles').getAnimations({ subtree: true }).length;
      await expectAt(replay, move, timed);
      return count;
    };
    expect(await slidingTo(21)).to.be.above(0);
    expect(await slidingTo(20)).to.be.above(0);
    expect(await slidingTo(39)).to.equal(0);
    expect(await slidingTo(40)).to.be.above(0);
    expect(await slidingTo(39)).to.be.above(0);
    expect(await slidingTo(10)).to.equal(0);
  });
});

describe('the end of a replay', () => {
  const endings = {
    'No tile can move': LOST,
    'Not finished': SHORT,
    'Out of moves': playGame({ seed: 'a', maxMoves: 7 }),
    'Target reached': playGame({ seed: 'a', maxMoves: 70, target: 16 }),
    'Target reached · No tile can move': playGame({ seed: 'a', target: 16 }),
    'Time is up': playGame({ seed: 'a', timeLimit: 90 }, 9, endedBy('time')),
    'Game ended': playGame({ seed: 'a' }, 9, endedBy('ended')),
  };
  for (const [words, game] of Object.entries(endings)) {
    it(`says "${words}", with nothing over the board`, async () => {
      const replay = await mountReplay(game);
      await pressButtons(replay, 'Go to the end');
      expect(statusOf(replay)).to.equal(`Move ${game.length} of ${game.length} / ${words}`);
      await hear(replay, new RegExp(`${words}$`));
      expect(parts(gameOf(replay), 'panel')).to.have.length(0);
      await expectAt(replay, game.length, game);
    });
  }

  it('is not said too early, and a win on the way holds nothing up', async () => {
    const game = endings['Target reached · No tile can move'];
    const winning = game.states.findIndex(({ won }) => won);
    const replay = await mountReplay(game, `move="${winning}"`);
    expect(statusOf(replay)).to.match(/Target reached$/);
    await pressButtons(replay, 'Next move');
    expect(statusOf(replay)).to.equal(`Move ${winning + 1} of ${game.length}`);
  });

  it('gives the time limit until then', async () => {
    expect(statusOf(await mountReplay(endings['Time is up']))).to.match(
      /Time limit: 1 minute 30 seconds$/,
    );
  });
});

describe('a replay for a screen reader', () => {
  it('speaks a step, and leaves the slider to speak for itself', async () => {
    const replay = await mountReplay(SHORT);
    expect(heard(replay)).to.equal('');
    await pressButtons(replay, 'Next move');
    const said = await hear(replay, /^(Left|Down)\. Move 1 of 5 – \d+ points\.$/);
    replay.focus();
    await press('ArrowRight');
    await drawn(replay);
    expect(sliderOf(replay).getAttribute('aria-valuetext')).to.match(/Move 2 of 5 – \d+ points\.$/);
    expect(heard(replay)).to.equal(said);
    expect(heard(gameOf(replay))).to.equal('');
  });

  it('passes axe, with a record and with a bad one', async () => {
    await expect(await mountReplay(LOST, 'move="30"')).to.be.accessible();
    await expect(await mountReplay({ record: 'v1.x' })).to.be.accessible();
  });
});
